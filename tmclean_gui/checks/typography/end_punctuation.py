import re
from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction, excerpt
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.checks.typography.ending import Ending, ending_of, introduces_value, may_be_abbreviation
from tmclean_gui.text.length import word_count
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import QUOTES, SPACES, Mark, is_word_character, punctuation_of
from tmclean_gui.text.segment import TAG

_STOPS = (".", "。", "।")
_CLOSING = QUOTES + SPACES
_MUST_STAY = {Mark.STOP, Mark.QUESTION, Mark.EXCLAMATION, Mark.COLON, Mark.ELLIPSIS}
_MUST_NOT_APPEAR = {Mark.STOP, Mark.COLON}
# Other changes are a matter of style: German, for one, ends many instructions in "!" and many lead-ins in ":".
_WRONG_CHANGES = {
    (Mark.QUESTION, Mark.STOP),
    (Mark.STOP, Mark.QUESTION),
    (Mark.COLON, Mark.STOP),
    (Mark.STOP, Mark.COMMA),
    (Mark.QUESTION, Mark.COMMA),
}
_QUESTION_MARK = lazy_pattern("[?？؟]")
_CLAUSE_START = lazy_pattern(r"(?:[.?!:…]\s++|\A|[“«]|(?<!\S)\")[^\w%{$\ufffc]*+")
_LONGEST_CLAUSE = 600
_LONGEST_LABEL = 3
_SHORTEST_SENTENCE = 7


class EndPunctuation(CorrectingCheck):
    """A final mark that was lost, added or changed, or a Spanish question or exclamation without its ¿ or ¡.

    A lost full stop shows wherever the match is reused, and can be the sign of a target that was cut short. For “The
    door must stay closed.”, the fix adds “.” in German, “。” in Chinese and “।” in Hindi.

    It looks through closing quotes, brackets and tags. It leaves alone the dots of abbreviations and ordinals,
    languages without full stops such as Thai, a colon that becomes a full stop after a whole sentence or in Japanese
    or Korean, the stop that those two add to a long headline, an exclamation mark exchanged with a full stop, and any
    difference that is the rule in this memory. A full stop added to a whole sentence whose source has none is often
    right, and gets only a note.

    The fix is never applied unattended.
    """

    id = "end-punctuation"
    title = "End punctuation differs"
    severity = Severity.MINOR

    def run(self, unit: Analysis) -> Iterable[Finding]:
        findings = [] if _plainly_end_alike(unit.source.text, unit.target.text) else self.report(_wrong_ending(unit))
        if findings and _completes_a_sentence(unit):
            findings = [finding._replace(severity=Severity.NOTE) for finding in findings]
        if "?" in unit.target.signs or "!" in unit.target.signs:
            findings += self.report(_unopened(unit))
        return findings


def _plainly_end_alike(source: str, target: str) -> bool:
    if source[-1:].isalnum() and target[-1:].isalnum():
        return True
    source, target = source.rstrip(_CLOSING), target.rstrip(_CLOSING)
    return (source.endswith(_STOPS) and target.endswith(_STOPS)) or (source.endswith("?") and target.endswith("?"))


def _wrong_ending(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    wanted, found = ending_of(source), ending_of(target)
    if wanted.mark == found.mark or not wanted.start or not found.start or not _is_fault(unit, wanted, found):
        return
    new = ""
    if wanted.mark:
        rules = punctuation_of(target.language)
        new = source.text[wanted.start : wanted.end]
        new = new if new == "..." else rules.form_of(wanted.mark)
        if new in unit.conventions.typography.spaced_marks(rules):
            new = unit.conventions.typography.no_break_space + new
    message = f"Source ends with {wanted.mark or 'no mark'}, target with {found.mark or 'no mark'}."
    yield Correction(message, target.edit(len(target.text[: found.start].rstrip(SPACES)), found.end, new))
    opening = punctuation_of(target.language).opening_marks.get(new)
    if opening and opening not in target.text:
        yield _opening(target, 0, found.start, opening)


def _is_fault(unit: Analysis, wanted: Ending, found: Ending) -> bool:
    source, target = unit.sides
    source_rules, target_rules = punctuation_of(source.language), punctuation_of(target.language)
    if not (source_rules.ends_sentences and target_rules.ends_sentences):
        return False
    if (wanted.mark, found.mark) in unit.conventions.typography.usual_endings:
        return False
    # Two marks together are for the check of repeated punctuation.
    if found.mark and target_rules.mark_of(target.text[found.start - 1]):
        return False
    if introduces_value(source, wanted) or introduces_value(target, found):
        return False
    if wanted.mark is Mark.COLON and target_rules.verb_last:
        return found.mark is None and source.text.count(" ") < _LONGEST_LABEL
    if found.mark is None:
        # A quotation may carry its own end, and a stop after a link would be taken for part of it.
        closed = (found.enclosed and wanted.enclosed) or _ends_in_link(unit)
        return wanted.mark in _MUST_STAY and not closed and not may_be_abbreviation(source, wanted)
    if may_be_abbreviation(target, found):
        return False
    if wanted.mark is None:
        finished = is_word_character(source.text[wanted.start - 1]) or source.text[wanted.start - 1] in TAG + "%)）"
        # A headline or a list item may become a whole sentence, whose last verb needs its stop.
        is_clause = target_rules.verb_last and found.mark is Mark.STOP and _is_sentence(source)
        return found.mark in _MUST_NOT_APPEAR and finished and not found.enclosed and not is_clause
    if (wanted.mark, found.mark) == (Mark.COLON, Mark.STOP) and _is_sentence(source):
        return False
    if Mark.QUESTION in (wanted.mark, found.mark):
        # Word order can move a quoted question away from the end.
        asking, telling = (source, target) if wanted.mark is Mark.QUESTION else (target, source)
        if punctuation_of(telling.language).asks_with_words or _QUESTION_MARK.search(telling.text):
            return False
        if ending_of(asking).enclosed:
            return False
    return (wanted.mark, found.mark) in _WRONG_CHANGES and not may_be_abbreviation(source, wanted)


def _completes_a_sentence(unit: Analysis) -> bool:
    marks = ending_of(unit.source).mark, ending_of(unit.target).mark
    return marks == (None, Mark.STOP) and _is_sentence(unit.source)


def _is_sentence(side: Side) -> bool:
    return word_count(side.prose) >= _SHORTEST_SENTENCE


def _ends_in_link(unit: Analysis) -> bool:
    literals = unit.target.literals
    return bool(literals) and literals[-1].kind == "link" and literals[-1].end == len(unit.target.text)


def _unopened(unit: Analysis) -> Iterator[Correction]:
    target = unit.target
    for closing, opening in punctuation_of(target.language).opening_marks.items():
        if closing not in target.text or opening in unit.conventions.typography.omitted_openings:
            continue
        text = target.prose
        done = 0
        # Only a mark that closes words; in code it stands alone or has more code after it.
        for mark in re.finditer(rf"(?<=[\w)”»\ufffc])\{closing}++(?=[\"”»)\ufffc]*+(?:[\s.,]|\Z))", text):
            start, done = max(done, mark.start() - _LONGEST_CLAUSE), mark.end()
            if opening in text[start:done] or _is_part_of_name(unit, mark):
                continue
            yield _opening(target, start, mark.start(), opening)


def _opening(target: Side, start: int, end: int, opening: str) -> Correction:
    """The opening mark for the last clause of a range."""
    clauses = _CLAUSE_START.finditer(target.prose, start, end)
    at = max((clause.end() for clause in clauses if clause.end() < end), default=start)
    at = end - len(target.text[at:end].lstrip(" ,"))
    return Correction(
        f"Target lacks the opening “{opening}” at {excerpt(target, at, at)}.", target.edit(at, at, opening)
    )


def _is_part_of_name(unit: Analysis, mark: re.Match[str]) -> bool:
    """As in "Yahoo! Mail": the source has the same word and mark, and a sentence that goes on."""
    word = mark.string[max(mark.start() - 20, 0) : mark.end()].rpartition(" ")[2]
    return mark.end() < len(mark.string) and word in unit.source.text[:_LONGEST_CLAUSE]
