from collections import Counter
from collections.abc import Callable, Hashable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.literals.differences import difference, take_couples
from tmclean_gui.checks.literals.marks import Mark, is_tool_tag, nesting_of, real_marks, text_marks
from tmclean_gui.checks.literals.tag_placing import placing
from tmclean_gui.checks.side import Side
from tmclean_gui.text.edit import Edit, apply_edits
from tmclean_gui.text.segment import TagKind

_TRACKED = ("x-mq-tc", "x-sdl-deleted")


class TagDiffers(UnitCheck):
    """Inline tags that are lost, added, badly nested or numbered twice.

    A lost tag can drop a picture, a link or a variable, and a badly nested or repeated one can make a CAT tool refuse
    the unit. Tags written as text count too: OmegaT's `<g1>`, Phrase's `{1>`, and HTML that both sides use.

    Tags may stand in any order. Comments and tracked changes need no counterpart. In a memory, a difference in
    formatting alone (bold, fonts, line breaks) is only a note.

    The fix drops an added tag, and places a lost one where the place is plain: at an edge of the segment, or around
    words that the target has unchanged. It is never safe.
    """

    id = "tag"
    title = "Tags differ"
    severity = Severity.MAJOR
    risk = 0.2

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if not (source.segment.tags or target.segment.tags or source.literals or target.literals):
            return
        in_source, in_target = _marks(source, target)
        if not (in_source or in_target):
            return
        missing, added = _unmatched(in_source, in_target, unit.working_file)
        faults = _new_faults(in_source, in_target, target)
        if not (missing or added or faults):
            return
        sentences = [f"In the target, {mark.shown} {fault}." for fault, mark in faults.items()][:1]
        if missing or added:
            sentences.insert(0, difference([mark.shown for mark in missing], [mark.shown for mark in added]))
        harmless = not (faults or unit.working_file) and all(mark.is_formatting for mark in (*missing, *added))
        edits = placing(missing, added, in_source, in_target, unit)
        yield self.finding(
            " ".join(sentences),
            [
                *(source.span(mark.start, mark.end) for mark in missing),
                *(target.span(mark.start, mark.end) for mark in (*added, *faults.values())),
            ],
            Fix(edits) if edits and _mends(edits, unit) else None,
            severity=Severity.NOTE if harmless else None,
        )


def _marks(source: Side, target: Side) -> tuple[list[Mark], list[Mark]]:
    written = text_marks(source), text_marks(target)
    if not all(written):
        # Markup in the text of one side alone is for `stray-markup`.
        written = [*filter(is_tool_tag, written[0])], [*filter(is_tool_tag, written[1])]
    return sorted(real_marks(source) + written[0]), sorted(real_marks(target) + written[1])


def _new_faults(in_source: list[Mark], in_target: list[Mark], target: Side) -> dict[str, Mark]:
    """Nesting cannot be judged where the source is faulty too, or where a tracked change hides half of a pair."""
    faults = nesting_of(in_target).faults
    if faults and (nesting_of(in_source).faults or any(tag.type in _TRACKED for tag in target.segment.tags)):
        return {}
    return faults


def _unmatched(in_source: list[Mark], in_target: list[Mark], working_file: bool) -> tuple[list[Mark], list[Mark]]:
    """Openings and lone tags with no counterpart. Tools fill in `link` and `code` unevenly, so any clue counts."""
    missing, added = (
        [mark for mark in marks if mark.tag.kind is not TagKind.CLOSE] for marks in (in_source, in_target)
    )
    clues: tuple[Callable[[Mark], Hashable], ...] = (
        lambda mark: (mark.tag.kind, mark.tag.code, mark.tag.link, mark.tag.type),
        lambda mark: mark.tag.code,
        lambda mark: mark.tag.link and (mark.name, mark.tag.link),
        lambda mark: mark.name,
    )
    for clue in clues:
        counts = Counter(map(clue, missing)) & Counter(map(clue, added))
        missing, added = _beyond(missing, counts, clue), _beyond(added, counts, clue)
        if not (missing and added):
            return missing, added

    def may_correspond(one: Mark, other: Mark) -> bool:
        # In a working file an id names one tag, except that Trados gives locked content a new id on each side.
        has_other_id = working_file and one.tag.link and other.tag.link and not one.tag.link.startswith("locked")
        if one.name and other.name:
            return False
        return one.tag.link == other.tag.link != "" or (one.tag.kind is other.tag.kind and not has_other_id)

    take_couples(
        missing,
        added,
        lambda one, other: (one.tag.link != other.tag.link) + (one.tag.type != other.tag.type),
        may_correspond,
    )
    return missing, added


def _beyond(marks: list[Mark], counts: Counter[Hashable], clue: Callable[[Mark], Hashable]) -> list[Mark]:
    seen: Counter[Hashable] = Counter()
    left = []
    for mark in marks:
        key = clue(mark)
        seen[key] += 1
        if not key or seen[key] > counts[key]:
            left.append(mark)
    return left


def _mends(edits: tuple[Edit, ...], unit: Analysis) -> bool:
    target = unit.target
    fixed = Side(target.role, apply_edits(target.segment, target.role, edits), target.language.code)
    in_source, in_target = _marks(unit.source, fixed)
    return not nesting_of(in_target).faults and not any(_unmatched(in_source, in_target, unit.working_file))
