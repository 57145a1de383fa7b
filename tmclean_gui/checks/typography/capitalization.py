import re
from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.checks.typography.ending import ending_of
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import Mark
from tmclean_gui.text.quotations import QUOTE
from tmclean_gui.text.segment import TAG, TagKind
from tmclean_gui.text.spelling_habits import CAPITALIZES_NOUNS, SCRIPTS_WITH_CAPITALS, always_capitalized

_FIRST_WORD = lazy_pattern(rf"[\s\"“„«¿¡(&_{TAG}]{{0,8}}+([^\W\d_]++)")
_LIST_LABEL = lazy_pattern(r"(?:\w|[ivx]{2,4})[.)]")
_WORD = lazy_pattern(r"[^\W\d_]+")
_SENTENCE_ENDS = (Mark.STOP, Mark.QUESTION, Mark.EXCLAMATION)
# Shorter runs of capitals are acronyms, which may be spelled out in translation.
_FEWEST_CAPITALS = 7


class Capitalization(CorrectingCheck):
    """A target that starts in another case than its source, or is in capitals when the source is not, or the reverse.

    “la stampante è offline.” looks careless wherever it is reused, and a warning in capitals loses its force without
    them.

    It leaves alone names such as “iPhone”, words kept from the source, acronyms, German nouns, days, months and
    languages, texts that start with a number or placeholder, list items that end in a comma or semicolon, and scripts
    without capitals. In a memory that often starts a target in lower case, only whole sentences need a capital. A
    label or a fragment may continue a sentence around it, so its first letter gets only a note.

    The fix is never applied unattended.
    """

    id = "capitalization"
    title = "Capitalization differs"
    severity = Severity.MINOR

    def run(self, unit: Analysis) -> Iterable[Finding]:
        source, target = unit.sides
        if target.language.script not in SCRIPTS_WITH_CAPITALS:
            return ()
        if source.text.isupper() != target.text.isupper():
            return self.report(_all_capitals(unit))
        first = _FIRST_WORD.match(target.prose)
        if not first or (first[1][0].isupper() and not source.text.islower()):
            return ()
        findings = self.report(_first_letter(unit))
        if findings and ending_of(source).mark not in _SENTENCE_ENDS:
            return [finding._replace(severity=Severity.NOTE) for finding in findings]
        return findings


def _all_capitals(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    shouting, other = (source, target) if source.text.isupper() else (target, source)
    kept = set(_WORD.findall(other.text))
    own_words = [word for word in _WORD.findall(shouting.prose) if word not in kept]
    is_text = sum(map(len, own_words)) >= _FEWEST_CAPITALS and max(map(len, own_words)) > 3
    # "ß" and the "º" of an ordinal have no everyday capital.
    lower_letters = sum(map(str.islower, other.prose.replace("ß", "")))
    # A name in capitals may be translated, as those of spreadsheet functions are.
    if len(own_words) == 1 and any(len(word) > 2 and word.isupper() for word in kept):
        return
    if not is_text or lower_letters < 4 or source.language.script not in SCRIPTS_WITH_CAPITALS:
        return
    words = [word for word in _WORD.finditer(target.prose) if shouting is source or word[0] not in kept]
    message = f"{shouting.role.capitalize()} is in capitals, {other.role} is not."
    start, end = words[0].start(), words[-1].end()
    source_word = _first_word(source)
    starts_low = source_word is not None and source_word[1][0].islower()
    letters = list(target.text)
    for word in reversed(words):
        first = word.start() == start and not starts_low
        letters[word.start() : word.end()] = _recased(word[0], target, capitals=shouting is source, first=first)
    new = target.segment.slice(start, end)._replace(
        text="".join(letters[start : len(letters) - len(target.text) + end])
    )
    yield Correction(message, target.edit(start, end, new))


def _recased(word: str, side: Side, capitals: bool, first: bool) -> str:
    if side.language.primary in ("tr", "az"):
        kept = word[:1] if first and not capitals else ""
        return (
            word.replace("i", "İ").upper()
            if capitals
            else kept + word[len(kept) :].replace("I", "ı").replace("İ", "i").lower()
        )
    return word.upper() if capitals else word.capitalize() if first else word.lower()


def _first_letter(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    found = _first_word(target)
    if not found or (not found[1][1:].islower() and len(found[1]) > 1):
        return
    word, wanted = found[1], _first_word(source)
    # A quoted word keeps its own case when word order brings it to the front.
    if QUOTE.match(target.text) and not QUOTE.match(source.text) and QUOTE.search(source.text):
        return
    if word[0].islower() and _needs_capital(unit, wanted) and not _is_kept(word, source):
        new, message = _recased(word[0], target, capitals=True, first=True), "Target starts in lower case"
    elif word[0].isupper() and wanted and _needs_lower_case(unit, wanted[1], word):
        new, message = _recased(word[0], target, capitals=False, first=False), "Target starts with a capital"
    else:
        return
    compared = f", source has “{wanted[1]}”" if wanted and wanted[1].lower() != wanted[1].upper() else ""
    yield Correction(f"{message}: “{word}”{compared}.", target.edit(found.start(1), found.start(1) + 1, new))


def _first_word(side: Side) -> re.Match[str] | None:
    """None where the text starts with something else that could be its first word, such as a placeholder."""
    word = _FIRST_WORD.match(side.prose)
    if not word or _LIST_LABEL.match(side.text, word.start(1)):
        return None
    lead = side.segment.slice(0, word.start(1))
    formatting_only = lead.text == word[0][: word.start(1)] and all(tag.kind is TagKind.OPEN for tag in lead.tags)
    return word if formatting_only else None


def _needs_capital(unit: Analysis, wanted: re.Match[str] | None) -> bool:
    source, target = unit.sides
    is_sentence = ending_of(source).mark in _SENTENCE_ENDS
    if source.language.script not in SCRIPTS_WITH_CAPITALS:
        return is_sentence and ending_of(target).mark in _SENTENCE_ENDS and target.text.count(" ") > 2
    if not wanted or not wanted[1][0].isupper() or unit.conventions.typography.starts_in_lower_case:
        return False
    # An item of a list, or a recital, continues a sentence that began before it.
    if target.text.rstrip().endswith((";", ",")):
        return False
    if is_sentence:
        return True
    if unit.conventions.typography.often_in_lower_case:
        return False
    # In a label or a fragment, the capital may belong to the word and not to its place.
    word = wanted[1]
    return not (
        not word[1:].islower()
        or source.language.primary in CAPITALIZES_NOUNS
        or word[:4] in target.text
        or word in always_capitalized(source.language.primary)
    )


def _needs_lower_case(unit: Analysis, wanted: str, word: str) -> bool:
    source, target = unit.sides
    # A source with any capital may hold the name that the target starts with; a sentence is right to have one.
    return (
        source.text.islower()
        and source.language.script in SCRIPTS_WITH_CAPITALS
        and min(len(word), len(wanted)) > 1
        and target.language.primary not in CAPITALIZES_NOUNS
        and word not in always_capitalized(target.language.primary)
        and wanted[:4] != word[:4].lower()
        and wanted not in target.text
        and ending_of(target).mark not in _SENTENCE_ENDS
    )


def _is_kept(word: str, source: Side) -> bool:
    """A command or a brand that the source has in lower case too. Short words are alike by chance."""
    return len(word) > 2 and word in _WORD.findall(source.text)
