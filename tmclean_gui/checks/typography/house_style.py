"""The choices of style that nearly all targets of one memory share."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from tmclean_gui.checks.side import Side
from tmclean_gui.text.address import address_pattern
from tmclean_gui.text.quotations import outer_quotations
from tmclean_gui.text.widths import SCRIPTS_WITH_WIDTHS, width_runs

_FEWEST_TARGETS = 5
_LEAST_SHARE = 0.8

Choice = TypeVar("Choice", str, bool)


class HouseStyle(NamedTuple):
    """Each is empty where the memory has no clear habit."""

    quotes: str = ""
    """The opening and the closing mark."""
    widths: tuple[tuple[str, bool], ...] = ()
    """Kinds of character, each with whether it is full-width."""
    address: str = ""


def survey_style(targets: Sequence[Side]) -> HouseStyle:
    quotes: Counter[str] = Counter()
    address: Counter[str] = Counter()
    widths: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    # Each target has one vote, so that a single long one cannot set the style.
    for target in targets:
        text = target.prose
        quotes.update({text[start] + text[end] for start, end in outer_quotations(text)})
        if pattern := address_pattern(target.language.primary):
            address.update({str(word.lastgroup) for word in pattern.finditer(text)})
        if target.language.script in SCRIPTS_WITH_WIDTHS:
            for kind, full in {(run.kind, run.full) for run in width_runs(text)}:
                widths[kind][full] += 1
    usual_widths = ((kind, _usual(votes)) for kind, votes in sorted(widths.items()))
    return HouseStyle(
        quotes=_usual(quotes) or "",
        widths=tuple((kind, full) for kind, full in usual_widths if full is not None),
        address=_usual(address) or "",
    )


def _usual(votes: Counter[Choice]) -> Choice | None:
    needed = max(_FEWEST_TARGETS, _LEAST_SHARE * votes.total())
    return next((choice for choice, count in votes.items() if count >= needed), None)
