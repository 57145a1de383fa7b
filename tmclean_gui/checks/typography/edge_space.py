from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.text.punctuation import punctuation_of
from tmclean_gui.text.segment import TAG, TagKind

# A piece of a sentence that has one of these at its edge joins its neighbour without a space; its translation may not.
_JOINS_BACKWARDS = ",.;:!?'’-–—/)]%»"
_JOINS_FORWARDS = "'’-–—/([$«"
_SHORTEST_INDENT = 3


class EdgeSpace(CorrectingCheck):
    """Spaces or line breaks at the start or end of the target that differ from the source's.

    A stray space comes back with every match, and a lost one joins two words when a program puts strings together.
    For “Open the valve.”, the target “Öffnen Sie das Ventil. ” has a space too many.

    It leaves alone a space that only moved past a tag, the space that French puts before a leading colon, and the
    spaces between sentences that Chinese or Japanese do without.

    Removing ordinary spaces is safe where the source has none. The fix is not safe beside a tag or placeholder, for
    indents, line breaks and no-break spaces, or where it adds a space.
    """

    id = "edge-space"
    title = "Space at start or end"
    severity = Severity.MINOR

    def run(self, unit: Analysis) -> Iterable[Finding]:
        source, target = unit.source.text, unit.target.text
        if source.strip() == source and target.strip() == target:
            return ()
        return self.report(_corrections(unit))


def _corrections(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    if not all(side.segment.plain.strip() for side in unit.sides):
        return
    for at_end in (False, True):
        # The end is read backwards, so that one set of rules serves both edges.
        step = -1 if at_end else 1
        source_text, target_text = source.prose[::step], target.prose[::step]
        wanted, found = _leading_space(source_text), _leading_space(target_text)
        if len(wanted) == len(found) or _is_explained(unit, at_end):
            continue
        start = len(target_text) - len(found) if at_end else 0
        safe = (
            not wanted
            and not found.strip(" ")
            and TAG not in (source_text[0], target_text[len(found)])
            and (at_end or (len(found) < _SHORTEST_INDENT and "\n" not in target_text))
            and punctuation_of(source.language).known
        )
        message = f"At the {'end' if at_end else 'start'}, source has {_named(wanted)}, target has {_named(found)}."
        yield Correction(message, target.edit(start, start + len(found), wanted[::step]), safe)


def _is_explained(unit: Analysis, at_end: bool) -> bool:
    source, target = (_without_formatting(side)[:: -1 if at_end else 1] for side in unit.sides)
    wanted, found = _leading_space(source), _leading_space(target)
    if len(wanted) == len(found):
        return True
    if wanted and found:
        return False
    bare_side, bare_text = (unit.target, target) if wanted else (unit.source, source)
    spaced_side = unit.source if wanted else unit.target
    if "\n" in wanted + found:
        return False
    if not punctuation_of(bare_side.language).spaces_words and punctuation_of(spaced_side.language).spaces_words:
        return True
    return bare_text[:1] in (_JOINS_FORWARDS if at_end else _JOINS_BACKWARDS)


def _without_formatting(side: Side) -> str:
    """A standalone tag stays, since it may stand for a word."""
    pieces = side.segment.pieces()
    return "".join(piece if isinstance(piece, str) else TAG * (piece.kind is TagKind.STANDALONE) for piece in pieces)


def _leading_space(text: str) -> str:
    return text[: len(text) - len(text.lstrip())]


def _named(space: str) -> str:
    if "\n" in space:
        count, name = space.count("\n"), "line break"
    else:
        count, name = len(space), "tab" if set(space) == {"\t"} else "space"
    return {0: f"no {name}", 1: f"a {name}"}.get(count, f"{count} {name}s")
