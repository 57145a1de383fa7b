from collections.abc import Iterable, Iterator
from itertools import pairwise

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.widths import SCRIPTS_WITH_WIDTHS, WidthRun, width_runs

_FULL_WIDTH = lazy_pattern("[！-～]")
_IDEOGRAPH = lazy_pattern("[\u3041-\u30ff\u3400-\u9fff]")
_BRACKET = lazy_pattern("[()（）]")


class CharacterWidth(CorrectingCheck):
    """Full-width or half-width characters where the rest of the memory has the other width.

    Chinese and Japanese style guides choose one width for digits, letters, brackets and other marks: “３個” or “3個”.
    The choice is learned from the targets, for each kind of character. In other languages the check finds any
    full-width character, which is usually left over from the source.

    It leaves alone links, placeholders, the marks inside Latin text and numbers, and kinds with no clear habit.

    The fix changes the width, and is never applied unattended.
    """

    id = "character-width"
    title = "Unusual character width"
    severity = Severity.MINOR
    on_by_default = False

    def run(self, unit: Analysis) -> Iterable[Finding]:
        target = unit.target
        if target.language.script in SCRIPTS_WITH_WIDTHS:
            return self.report(_corrections(unit, unit.conventions.style.widths))
        # Between two Western languages, a full-width character in the source is an example to keep.
        is_example = unit.source.language.script not in SCRIPTS_WITH_WIDTHS and _FULL_WIDTH.search(unit.source.text)
        if _FULL_WIDTH.search(target.text) and not (is_example or _IDEOGRAPH.search(target.text)):
            return self.report(_corrections(unit, [(run.kind, False) for run in width_runs(target.text)]))
        return ()


def _corrections(unit: Analysis, usual_widths: Iterable[tuple[str, bool]]) -> Iterator[Correction]:
    target, usual = unit.target, dict(usual_widths)
    runs = list(width_runs(target.prose))
    for run in sorted({*runs, *_partners(target.prose, runs)}, key=lambda run: run.start):
        if usual.get(run.kind, run.full) != run.full and run.other_width:
            found, wanted = ("full", "half") if run.full else ("half", "full")
            message = (
                f"Target has {found}-width “{run.text[:30]}”, where {wanted}-width “{run.other_width[:30]}” is usual."
            )
            yield Correction(message, target.edit(run.start, run.start + len(run.text), run.other_width))


def _partners(text: str, runs: list[WidthRun]) -> Iterator[WidthRun]:
    """Both brackets of a pair change together, though only one may touch Chinese or Japanese text."""
    counted = {run.start for run in runs if run.kind == "brackets"}
    for opening, closing in pairwise(_BRACKET.finditer(text)):
        if opening[0] in "(（" and closing[0] in ")）" and counted & {opening.start(), closing.start()}:
            yield from (WidthRun("brackets", not end[0].isascii(), end.start(), end[0]) for end in (opening, closing))
