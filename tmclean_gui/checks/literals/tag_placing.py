"""Works out the edits that give a target the tags of its source."""

import re

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.literals.differences import MOST_WEIGHED
from tmclean_gui.checks.literals.marks import Mark, nesting_of
from tmclean_gui.text.edit import Edit
from tmclean_gui.text.segment import TAG, Segment, compose

_CLOSING_PUNCTUATION = ".!?:。！？： " + TAG


def placing(
    missing: list[Mark], added: list[Mark], in_source: list[Mark], in_target: list[Mark], unit: Analysis
) -> tuple[Edit, ...]:
    """Empty where some tag has no plain place. The caller must still see that the result is well nested."""
    if len(missing) + len(added) > MOST_WEIGHED:
        return ()
    target = unit.target
    source_closings, target_closings = nesting_of(in_source).closings, nesting_of(in_target).closings
    dropped = [(mark, target_closings.get(mark.start)) for mark in added]
    edits = [target.edit(mark.start, mark.end) for halves in dropped for mark in halves if mark]
    placed: list[tuple[Mark, int]] = []
    for mark in missing:
        closing = source_closings.get(mark.start)
        # One tag in the place of one other was picked wrongly, and shows where the right one goes.
        if len(missing) == len(added) == 1 and mark.tag.kind is added[0].tag.kind:
            places = [half.start for half in dropped[0] if half]
        else:
            places = _places_around(mark, closing, unit) if closing else _place_of(mark, unit)
        if not places:
            return ()
        placed += zip((mark, closing) if closing else (mark,), places, strict=False)
    if any(mark.start < at < mark.end for mark in in_target for _, at in placed):
        return ()
    return (*edits, *(target.edit(at, at, _copy(mark)) for mark, at in sorted(placed)))


def _places_around(opening: Mark, closing: Mark, unit: Analysis) -> list[int]:
    source, target = unit.source.prose, unit.target.prose
    if not source[: opening.start].strip(TAG + " "):
        rest = source[closing.end :]
        if not rest.strip(TAG + " "):
            return [0, len(target)]
        if not rest.strip(_CLOSING_PUNCTUATION):
            return [0, len(target.rstrip(_CLOSING_PUNCTUATION))]
    words = unit.source.segment.slice(opening.end, closing.start).plain.strip()
    found = (
        list(re.finditer(rf"(?<![A-Za-z0-9]){re.escape(words)}(?![A-Za-z0-9])", unit.target.text))
        if 0 < len(words) < 200
        else []
    )
    return list(found[0].span()) if len(found) == 1 else []


def _place_of(mark: Mark, unit: Analysis) -> list[int]:
    if not unit.source.prose[: mark.start].strip(TAG + " "):
        return [0]
    return [] if unit.source.prose[mark.end :].strip(TAG + " ") else [len(unit.target.text)]


def _copy(mark: Mark) -> Segment:
    tag = mark.tag
    if mark.is_text:
        return compose([tag.code])
    # The reader numbers enclosing elements within each segment, so the target may already use this number.
    return compose([tag._replace(pair=f"#source{tag.pair}") if tag.pair.startswith("#") else tag])
