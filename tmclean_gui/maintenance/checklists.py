"""What the fronts do with checklists: save one, try a rule, and learn what could not run."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from more_itertools import chunked

from tmclean_gui.checks.checker import is_analysed
from tmclean_gui.checks.checklists.matcher import Matcher
from tmclean_gui.checks.checklists.rulebook import Omission, Rulebook, omissions_in
from tmclean_gui.errors import UserError
from tmclean_gui.formats.xbckl import Checklist, Rule, write_checklist
from tmclean_gui.text.edit import Span
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.atomic import stage
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.settings import Settings
from tmclean_gui.workspace.store import Store

MOST_SHOWN = 200
_BETWEEN_REPORTS = 500


class TrialMatch(NamedTuple):
    pair_id: int
    number: str
    pair: Pair
    spans: tuple[Span, ...]
    replaced: Segment | None
    """The target after the rule's replacement, where it has one that applies."""


class Trial(NamedTuple):
    total: int
    matches: list[TrialMatch]
    """The first ones, in file order."""


def save_checklist(checklist: Checklist, path: Path) -> None:
    stage(path, lambda write: write(write_checklist(checklist)), like=path.parent).commit()


def checklist_omissions(settings: Settings) -> list[Omission]:
    """What cannot run in any checklist of these settings, the clients' own included."""
    all_rules = filter(None, [settings.rules, *settings.client_rules.values()])
    return list(dict.fromkeys(found for rules in all_rules for found in omissions_in(rules.references.checklists)))


def trial_work(document: Document, rule: Rule) -> Work[Trial]:
    """Tries a rule on the pairs read so far, as they stand. Raises UserError at once for a rule that cannot run."""
    Matcher(rule)
    return partial(_try, document.cache.path, document.index.size, dict(document.history.decisions), rule)


def _try(folder: Path, size: int, decisions: Mapping[int, Decision], rule: Rule, report: Report) -> Trial:
    rulebook, total = Rulebook([Matcher(rule)]), 0
    shown: list[TrialMatch] = []
    with Store(folder) as store:
        for ids in chunked(range(1, size + 1), _BETWEEN_REPORTS):
            report("Trying the rule", (ids[0] - 1) / size)
            for record in store.records(ids):
                decision = decisions.get(record.id)
                pair = decision.applied_to(record.pair) if decision else record.pair
                if (decision and decision.change.rejection) or not is_analysed(pair):
                    continue
                for _, match in rulebook.matches(pair.source, pair.target):
                    number = Entry(record, decision, pair, (), (), 0).number
                    if match is None:
                        raise UserError(f"The rule took more than a second on unit {number}. Simplify its expression.")
                    total += 1
                    if len(shown) < MOST_SHOWN:
                        replaced = match.fix.applied_to(pair).target if match.fix else None
                        shown.append(TrialMatch(record.id, number, pair, match.spans, replaced))
    return Trial(total, shown)
