"""Which words in capitals a memory keeps, and which it translates."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tmclean_gui.checks.side import Side
from tmclean_gui.text.patterns import lazy_pattern

IN_CAPITALS = lazy_pattern(r"(?<![A-Za-zÀ-ɏ0-9])(?![IVX]+e?\b)[A-Z]{3,30}+(?![A-ZÀ-ɏ0-9]|[a-z]{2}|-\d)")
_FEWEST_USES = 2
_KEPT_FROM = 0.75
_FEWEST_WORDS = 12
_FREE_FROM = 0.2


class Acronyms(NamedTuple):
    kept: frozenset[str] = frozenset()
    translated: frozenset[str] = frozenset()
    """Those that are on one side only, time and again: UN in the sources, ONU in the targets."""
    freely_translated: bool = False
    """True where so many are translated that the loss of an unknown one says little."""


def survey_acronyms(sample: Sequence[tuple[Side, Side]]) -> Acronyms:
    uses: Counter[str] = Counter()
    lone: Counter[str] = Counter()
    # Repeats of one pair would vouch for each other.
    for source, target in dict.fromkeys((one.prose, other.prose) for one, other in sample):
        if not (source.isupper() or target.isupper()):
            words = {*IN_CAPITALS.findall(source), *IN_CAPITALS.findall(target)}
            uses.update(words)
            lone.update(word for word in words if word not in source or word not in target)
    kept = frozenset(word for word, count in uses.items() if count - lone[word] >= _KEPT_FROM * count)
    return Acronyms(
        kept,
        frozenset(word for word, count in lone.items() if count >= _FEWEST_USES and word not in kept),
        len(uses) >= _FEWEST_WORDS and len(uses) - len(kept) >= _FREE_FROM * len(uses),
    )
