"""Rules and checklist files to test with."""

from tests.checks.running import make_pair
from tmclean_gui.checks.checklists.inheritance import with_inherited
from tmclean_gui.checks.checklists.matcher import Matcher
from tmclean_gui.checks.checklists.rulebook import Rulebook
from tmclean_gui.checks.references import References
from tmclean_gui.formats.xbckl import Checklist, Rule, Term, write_checklist
from tmclean_gui.workspace.settings import Rules, Settings


def rule(source="", target="", replacement=None, name="rule", **options):
    return Rule(name, Term(source, **options), Term(target, **options), replacement=replacement)


def match_of(rule, source, target):
    """Through a rulebook, so that the rule's clues are tested with it."""
    pair = make_pair("en-de", source, target)
    found = [match for _, match in Rulebook([Matcher(rule)]).matches(pair.source, pair.target)]
    return pair, found[0] if found else None


def marked(rule, source, target):
    """The highlighted texts, or None where the rule does not match."""
    pair, match = match_of(rule, source, target)
    return match and [getattr(pair, span.side).text[span.start : span.end] for span in match.spans]


def write_rules(path, *rules, inherits=()):
    path.write_bytes(write_checklist(Checklist(path.stem, rules, inherits)))
    return path


def settings_with(*paths):
    return Settings(rules=Rules.named("", References().plus((), with_inherited(paths))), meaning=False)
