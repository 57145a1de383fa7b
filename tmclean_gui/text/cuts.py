"""Cutting a pair into parts, and joining two segments into one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex
from more_itertools import intersperse
from rapidfuzz.distance import Indel

from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import TAG, Segment, Tag, TagKind, compose

_START_TAG = re.compile(r"<[^/!?](?:[^>\"']|\"[^\"]*\"|'[^']*')*>")
_TAG_NUMBER = re.compile(r"""(\s(?:i|x|id)\s*=\s*["'])([0-9]{1,9})(?=["'])""")
_NEEDS_NO_SPACE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\u3000-\u303f\uff00-\uff65ー]")
BOUNDARY = Tag(TagKind.STANDALONE, markup="", code="new unit", compared=False)
"""Stands between units, or the parts of one, where they are shown as one text. It is never written to a file."""


class Cut(NamedTuple):
    """Where the next part starts, on each side."""

    source: int
    target: int


def sound_cuts(pair: Pair, cuts: Iterable[Cut]) -> tuple[Cut, ...]:
    """In order, and only those that leave some text in every part on both sides."""
    sound = [Cut(0, 0)]
    for cut in sorted(Cut(_settled(pair.source, cut.source), _settled(pair.target, cut.target)) for cut in cuts):
        sides = zip((pair.source.text, pair.target.text), sound[-1], cut, strict=True)
        if all(_has_text(text[start:end]) and _has_text(text[end:]) for text, start, end in sides):
            sound.append(cut)
    return tuple(sound[1:])


def parts_of(pair: Pair, cuts: Iterable[Cut]) -> list[Pair]:
    """White space at a cut goes. A pair of tags that spans one is closed before it and opened again after it."""
    if not (sound := sound_cuts(pair, cuts)):
        return [pair]
    sources = _parts(pair.source, [cut.source for cut in sound])
    targets = _parts(pair.target, [cut.target for cut in sound])
    return [pair._replace(source=source, target=target) for source, target in zip(sources, targets, strict=True)]


def in_a_row(pairs: Sequence[Pair]) -> tuple[Segment, Segment]:
    """The sources and the targets, to be shown with a boundary between each two."""
    between = compose([" ", BOUNDARY])
    sources, targets = [pair.source for pair in pairs], [pair.target for pair in pairs]
    return compose(intersperse(between, sources)), compose(intersperse(between, targets))


def moved_cuts(cuts: Sequence[Cut], before: Pair, after: Pair) -> tuple[Cut, ...]:
    """The same places in a pair whose text has changed."""
    moved = (
        Cut(
            _moved(source, before.source.text, after.source.text), _moved(target, before.target.text, after.target.text)
        )
        for source, target in cuts
    )
    return sound_cuts(after, moved)


def joined(first: Segment, second: Segment) -> Segment:
    """With a space between them, unless there is one or the script has none."""
    end, start = first.plain[-1:], second.plain[:1]
    is_close = not (end.strip() and start.strip()) or _NEEDS_NO_SPACE.match(end)
    return compose([first, "" if is_close else " ", second])


def highest_tag_number(segments: Iterable[Segment]) -> int:
    starts = (start for segment in segments for tag in segment.tags for start in _START_TAG.findall(tag.markup))
    return max((int(number) for start in starts for _, number in _TAG_NUMBER.findall(start)), default=-1)


def renumbered(segment: Segment, by: int) -> Segment:
    """Tag numbers must be unique in a segment, and every unit counts from the start."""

    def in_start_tag(start: re.Match[str]) -> str:
        return _TAG_NUMBER.sub(lambda found: f"{found[1]}{int(found[2]) + by}", start[0])

    def raised(number: str) -> str:
        return str(int(number) + by) if re.fullmatch("[0-9]{1,9}", number) else number

    tags = (
        tag._replace(markup=_START_TAG.sub(in_start_tag, tag.markup), link=raised(tag.link), pair=raised(tag.pair))
        for tag in segment.tags
    )
    return segment._replace(tags=tuple(tags)) if by else segment


def _has_text(text: str) -> bool:
    return bool(text.replace(TAG, "").strip())


def _settled(segment: Segment, at: int) -> int:
    """Closing tags and spaces stay with the part before, and opening tags go with the part after."""
    text, kinds = segment.text, {place: tag.kind for place, tag in segment.placed_tags()}
    at = min(max(at, 0), len(text))
    while at and (kinds.get(at - 1) is TagKind.OPEN or text[at - 1].isspace()):
        at -= 1
    while at < len(text) and (kinds.get(at) is TagKind.CLOSE or text[at].isspace()):
        at += 1
    return at


def _parts(segment: Segment, places: Sequence[int]) -> Iterator[Segment]:
    spanning = list(_tag_pairs(segment))
    for start, end in pairwise([0, *places, len(segment.text)]):
        reopened = [opening for left, right, opening, _ in spanning if left < start <= right]
        closed = [closing for left, right, _, closing in reversed(spanning) if left < end <= right]
        last = end if end == len(segment.text) else len(segment.text[:end].rstrip())
        yield compose([*reopened, segment.slice(start, last), *closed])


def _tag_pairs(segment: Segment) -> list[tuple[int, int, Tag, Tag]]:
    """The places of each opening and its closing, and the two tags, in the order of the openings."""
    unclosed: dict[str, tuple[int, Tag]] = {}
    pairs = []
    for at, tag in segment.placed_tags():
        if tag.kind is TagKind.OPEN:
            unclosed[tag.pair] = at, tag
        elif tag.kind is TagKind.CLOSE and (opened := unclosed.pop(tag.pair, None)):
            pairs.append((opened[0], at, opened[1], tag))
    return sorted(pairs)


def _moved(at: int, before: str, after: str) -> int:
    """Text that takes the place of a part's first word belongs to that part."""
    if before == after:
        return at
    moved = 0
    for old, new, size in Indel.editops(before, after).as_matching_blocks():
        if old < at:
            moved = new + min(size, at - old)
    return moved
