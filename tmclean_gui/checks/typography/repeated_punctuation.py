import re
from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction, excerpt
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.text.abbreviations import ends_in_abbreviation
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import Mark, punctuation_of

_MARK = "[.,;:!?。，、；：！？،؛؟।۔]"
_RUN = lazy_pattern(f"{_MARK}(?:[ \xa0]?{_MARK})+")
# A spreadsheet's #NUM! or #NAME?, whose mark is part of it.
_ERROR_CODE = lazy_pattern(r"#[\w/]+[!?]\Z")
_ASKING = {Mark.QUESTION, Mark.EXCLAMATION}


class RepeatedPunctuation(CorrectingCheck):
    """A punctuation mark typed twice, or two marks that clash, such as “..” or “,.”.

    It is the usual trace of an edit at the end of a match: “L'aggiornamento è completato..”

    It leaves alone ellipses, “?!”, a mark after the dot of an abbreviation, paths such as “../”, ranges such as
    “1..9”, and what the source has too.

    The fix keeps one mark. It is never applied unattended, since two dots may be an ellipsis that lacks one.
    """

    id = "repeated-punctuation"
    title = "Doubled punctuation"
    severity = Severity.MINOR
    explains = frozenset({"end-punctuation", "punctuation-space"})

    def run(self, unit: Analysis) -> Iterable[Finding]:
        return self.report(_corrections(unit)) if _RUN.search(unit.target.text) else ()


def _corrections(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    runs = [run for run in _RUN.finditer(target.prose) if _is_slip(target, run)]
    if not runs:
        return
    in_source = {frozenset(_marks(source, run[0])) for run in _RUN.finditer(source.text)}
    last_of_source = punctuation_of(source.language).mark_of(source.text[-1:])
    for run in runs:
        marks = _marks(target, run[0])
        if any(others.issuperset(marks) for others in in_source):
            continue
        keeps_last = run.end() == len(target.text) and marks[-1] in (last_of_source, Mark.STOP)
        kept = run[0][-1] if keeps_last and marks[0] not in {last_of_source, *_ASKING} else run[0][0]
        message = f"Target has “{run[0]}” in {excerpt(target, *run.span())}."
        yield Correction(message, target.edit(*run.span(), kept))


def _marks(side: Side, run: str) -> list[Mark]:
    return [mark for mark in map(punctuation_of(side.language).mark_of, run) if mark]


def _is_slip(side: Side, run: re.Match[str]) -> bool:
    text, marks = run.string, _marks(side, run[0])
    before, after = text[run.start() - 1 : run.start()], text[run.end() : run.end() + 1]
    # Code, a file extension, a smiley, or two commas typed for a low quote.
    if not before or (after.isascii() and after.isalnum()) or (after and after in "/\\=-()*"):
        return False
    if (
        marks.count(Mark.STOP) > 2
        or set(marks) == _ASKING
        or run[0] in ("?..", "!..")
        or (run[0].endswith(",,") and after.isalpha())
    ):
        return False
    if run[0][0] in punctuation_of(side.language).stand_ins and run[0][0] != ";":
        return False
    if marks[0] is marks[1]:
        return True
    if run[0][0] == ".":
        # Before another mark, a dot is nearly always an abbreviation's, listed or not.
        at_end = not after and marks[1] is Mark.COMMA
        return len(marks) > 2 or (at_end and not ends_in_abbreviation(text[: run.start()], side.language))
    if _ERROR_CODE.search(text, max(0, run.start() - 12), run.start() + 1):
        return False
    # "Why?, she asked" is how several languages go on after a question.
    return marks[0] not in _ASKING or (marks[1] is Mark.STOP and not after and len(run[0]) == 2)
