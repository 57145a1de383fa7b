"""Giving one unit the translation of another that has the same source."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from tmclean_gui.checks.check import Member
from tmclean_gui.checks.finding import Finding, Fix
from tmclean_gui.checks.memory.identity import name_of
from tmclean_gui.checks.memory.ranking import best, is_sound, is_translation
from tmclean_gui.text.edit import Edit, Role
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG, Segment, Tag, TagKind, compose

_MOST_LENDERS_TRIED = 5
_TRACKED = lazy_pattern(r"x-sdl-(?:feedback-)?(?:added|deleted)|x-mq-tc")
_MARKER = lazy_pattern(r"</?(?:[\w-]+:)?(mrk|sm|em|hi|cp)[\s/>]")


def with_suggestions(check: str, group: Sequence[Member]) -> Iterator[tuple[int, Finding]]:
    """The findings of `check` again, each with the group's best translation as its fix."""
    wanting = [(member, finding) for member in group for finding in member.findings if finding.check == check]
    if not wanting or not group[0].pair.source.plain.strip():
        return
    lenders = best([member for member in group if _can_lend(member)])
    for member, finding in wanting:
        if loan := borrow(lenders, member):
            lender, fix = loan
            # The lender is not `related`: the fault remains if the lender is rejected.
            message = f"{finding.message} The same source is translated in {name_of(lender, member)}."
            yield member.id, finding._replace(message=message, fix=fix)


def borrow(lenders: Sequence[Member], borrower: Member) -> tuple[Member, Fix] | None:
    """The first lender whose target can take the borrower's tags, and the fix that puts it in."""
    old = borrower.pair.target
    # A code that has moved here from another segment has no known place in the new text.
    if has_tracked_changes(old) or any(not (tag.compared or _MARKER.match(tag.markup)) for tag in old.tags):
        return None
    for lender in lenders[:_MOST_LENDERS_TRIED]:
        if target := _refitted(lender.pair, borrower.pair.source):
            return lender, Fix((Edit(Role.TARGET, 0, len(old.text), _within_markers(target, old)),))
    return None


def has_tracked_changes(segment: Segment) -> bool:
    return any(_TRACKED.fullmatch(tag.type) for tag in segment.tags)


def _within_markers(new: Segment, old: Segment) -> Segment:
    """The comments and bookmarks of `old` around all of `new`. Marks of terms go with the words that they marked."""
    before, after = list[Tag](), list[Tag]()
    closings = {tag.pair: tag for tag in old.tags if tag.kind is TagKind.CLOSE}
    for tag in old.tags:
        marker = None if tag.compared else _MARKER.match(tag.markup)
        if not marker or marker[1] in ("hi", "cp"):
            continue
        if tag.kind is TagKind.STANDALONE:
            (after if marker[1] == "em" else before).append(tag)
        elif tag.kind is TagKind.OPEN and "comment" in tag.markup:
            # The tags of the new text are numbered by the source, and may have the same number.
            before.append(tag._replace(pair=f"comment{tag.pair}"))
            after.insert(0, closings[tag.pair]._replace(pair=f"comment{tag.pair}"))
    return compose([*before, new, *after])


def _can_lend(member: Member) -> bool:
    pair = member.pair
    return is_translation(member) and is_sound(member) and pair.target.plain.strip() != pair.source.plain.strip()


def _refitted(lender: Pair, source: Segment) -> Segment | None:
    """The lender's target with the tags and the outer spaces of `source`. None where their places are unknown."""
    wanted, lent_source, lent = (_without_annotations(segment) for segment in (source, lender.source, lender.target))
    target: Segment | None
    if wanted.tags and _shape(wanted) == _shape(lent_source):
        target = _with_counterparts(lent, lent_source.tags, wanted.tags)
    elif any(tag.kind is TagKind.STANDALONE for tag in (*wanted.tags, *lent.tags)):
        return None  # such a tag may stand for a word, so the sentences differ
    else:
        target = _wrapped_like(wanted, lent.plain.strip())
    if target is None:
        return None
    before = wanted.text[: len(wanted.text) - len(wanted.text.lstrip())]
    after = wanted.text[len(wanted.text.rstrip()) :]
    return Segment(before + target.text.strip() + after, target.tags)


def _without_annotations(segment: Segment) -> Segment:
    return compose(piece for piece in segment.pieces() if isinstance(piece, str) or piece.compared)


def _shape(segment: Segment) -> tuple[list[str], list[TagKind]]:
    return segment.text.split(), [tag.kind for tag in segment.tags]


def _with_counterparts(target: Segment, old: Sequence[Tag], new: Sequence[Tag]) -> Segment | None:
    replacements: defaultdict[tuple[TagKind, str], deque[Tag]] = defaultdict(deque)
    for old_tag, new_tag in zip(old, new, strict=True):
        replacements[_identity(old_tag)].append(new_tag)
    if sorted(map(_identity, target.tags)) != sorted(map(_identity, old)):
        return None
    return Segment(target.text, tuple(replacements[_identity(tag)].popleft() for tag in target.tags))


def _identity(tag: Tag) -> tuple[TagKind, str]:
    return tag.kind, tag.link or tag.code or tag.pair


def _wrapped_like(source: Segment, text: str) -> Segment | None:
    whole = source.text.strip()
    inner = whole.strip(TAG)
    if not inner or TAG in inner:
        return None
    start = whole.index(inner)
    return Segment(whole[:start] + text + whole[start + len(inner) :], source.tags)
