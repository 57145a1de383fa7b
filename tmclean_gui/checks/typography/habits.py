"""How the targets of one memory are usually typed. A clear habit beats the rule of the locale."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tmclean_gui.checks.side import Side
from tmclean_gui.checks.typography.ending import ending_of
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import NO_BREAK_SPACE, Mark, Punctuation, punctuation_of

# Fewer cases than this show no habit.
_ENOUGH = 12
# What is done this often is a choice, not a slip.
_ACCEPTED = 0.4
# What is done this often may be right for one kind of unit.
_RECURRING, _SEVERAL = 0.08, 4
# What is done this often is the rule, and the rest are slips.
_RULE = 0.8

_MARK_AFTER_WORD = lazy_pattern(r"([,.:;?!»،؛؟])(?:(?<=\w.)|(?<=\w([ \xa0\u202f]).))(?!\S)")
# Marks that a writer spaces alike, so the rarer ones are judged with the commoner.
_SPACED_ALIKE = (",،", ".", ":", ";?!؛؟", "»")
# Canadian French and legal texts go without these spaces, and even a long document may have few of the marks.
_SPACED_BY_REGION = _SPACED_ALIKE[3:]
_SENTENCE_GAP = lazy_pattern(r"[.?!]( {1,2})(?=\w)")
_BREAK_HINTS = "\xad\u200b\u2060"


class TypographyHabits(NamedTuple):
    always_spaced: str = ""
    """Marks that nearly always have a space before them."""
    often_spaced: str = ""
    often_unspaced: str = ""
    no_break_space: str = NO_BREAK_SPACE
    two_spaces_after_sentence: bool = False
    usual_endings: tuple[tuple[Mark | None, Mark | None], ...] = ()
    """Final marks of source and target that differ as a matter of course."""
    omitted_openings: str = ""
    starts_in_lower_case: bool = False
    often_in_lower_case: bool = False
    """As where list items continue their heading's sentence."""
    break_hints: str = ""
    """Invisible characters that this memory uses to steer line breaks."""

    def spaced_marks(self, rules: Punctuation) -> set[str]:
        """The marks that must have a space before them."""
        required = set(rules.space_required) - set(self.often_unspaced)
        return required | (set(self.always_spaced) & set(rules.space_allowed)) if rules.space_required else required


def survey_typography(sample: Sequence[tuple[Side, Side]]) -> TypographyHabits:
    if not sample:
        return TypographyHabits()
    text = "\n".join(target.text for _, target in sample)
    marks = Counter(_MARK_AFTER_WORD.findall(text))
    spaced = {alike: share for alike in _SPACED_ALIKE if (share := _share_spaced(marks, alike)) is not None}
    gaps = Counter(_SENTENCE_GAP.findall(text))
    openings = punctuation_of(sample[0][1].language).opening_marks
    capitalized = [target.text[:1] for source, target in sample if source.text[:1].isupper()]
    lowered = sum(first.islower() for first in capitalized)
    return TypographyHabits(
        always_spaced="".join(alike for alike, share in spaced.items() if share >= _RULE),
        often_spaced="".join(
            alike for alike, share in spaced.items() if share >= (_RULE if alike[0] in ",." else _ACCEPTED)
        ),
        often_unspaced="".join(alike for alike, share in spaced.items() if 1 - share >= _ACCEPTED)
        + "".join(alike for alike in _SPACED_BY_REGION if _is_never_spaced(marks, alike)),
        no_break_space=max(NO_BREAK_SPACE + "\u202f", key=lambda space: sum(marks[mark, space] for mark in ":;?!")),
        two_spaces_after_sentence=_is_accepted(gaps["  "], gaps.total()),
        usual_endings=_usual_endings(sample),
        omitted_openings="".join(
            opening
            for closing, opening in openings.items()
            if _is_accepted(text.count(closing) - text.count(opening), text.count(closing), share=_RULE)
        ),
        starts_in_lower_case=_is_accepted(lowered, len(capitalized), _RULE),
        often_in_lower_case=lowered >= max(_SEVERAL, _RECURRING * len(capitalized)),
        break_hints="".join(
            hint for hint in _BREAK_HINTS if _is_accepted(sum(hint in target.text for _, target in sample), len(sample))
        ),
    )


def _is_accepted(count: int, total: int, share: float = _ACCEPTED) -> bool:
    return count >= _ENOUGH and count >= share * total


def _share_spaced(marks: Counter[tuple[str, str]], alike: str) -> float | None:
    total = sum(count for (mark, _), count in marks.items() if mark in alike)
    return 1 - sum(marks[mark, ""] for mark in alike) / total if total >= _ENOUGH else None


def _is_never_spaced(marks: Counter[tuple[str, str]], alike: str) -> bool:
    spaces = [space for mark, space in marks.elements() if mark in alike]
    return len(spaces) > _SEVERAL and not any(spaces)


def _usual_endings(sample: Sequence[tuple[Side, Side]]) -> tuple[tuple[Mark | None, Mark | None], ...]:
    endings = Counter((ending_of(source).mark, ending_of(target).mark) for source, target in sample if target.text)
    totals = Counter(wanted for wanted, _ in endings.elements())
    return tuple(
        (wanted, found)
        for (wanted, found), count in endings.items()
        # Sources often lack a stop that the target needs; to drop every stop takes a rule, as in subtitles.
        if wanted != found and _is_accepted(count, totals[wanted], _RULE if found is None else _ACCEPTED / 2)
    )
