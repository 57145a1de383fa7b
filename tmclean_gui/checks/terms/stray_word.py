"""The word that stands in a target where the usual translation of a term is missing."""

from collections.abc import Iterator, Sequence
from math import log1p
from typing import NamedTuple

import numpy as np

from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.likeness import likenesses
from tmclean_gui.checks.terms.usual_terms import Token, UsualTerm, tokens_of
from tmclean_gui.checks.terms.words import folded, word_pattern

_LEAST_LINK = 0.2
_SURE_LINK = 0.4
_SHORTEST_ANCHOR = 4
_LETTERS_IN_A_STEP = 6
_COST_OF_DISTANT_LINK = 0.25
_COST_OF_OTHER_MEANING = 0.75
_COST_OF_DISTANCE = 0.2


class Stray(NamedTuple):
    token: Token
    fit: float
    """Near 1 for a synonym in the term's place, near 0 for an unknown word there, and negative for any other."""


class _Link(NamedTuple):
    source: Token
    target: Token
    likeness: float


def strays(source: Side, target: Side, token: Token, term: UsualTerm) -> list[Stray]:
    """The target's words, best first, by their meaning, their place, and having nothing else to translate."""
    if not (candidates := tokens_of(target)):
        return []
    own = folded(token.written_in(source))
    others = [word for word in _words_of(source) if word.stem != own and not word.overlaps(token)]
    short = [word for word in _words_of(target) if not any(map(word.overlaps, candidates))]
    links = list(_links(source, target, others, [*candidates, *short]))
    start, end = _expected_place(source, target, token, links)
    step = _LETTERS_IN_A_STEP * len(target.text) / len(source.text)
    meanings = likenesses((word.written_in(target) for word in candidates), (term.source, term.target)).max(axis=1)
    found = []
    for word, meaning in zip(candidates, meanings.tolist(), strict=True):
        elsewhere = max((link.likeness for link in links if link.target.overlaps(word)), default=0)
        steps = min(abs(word.start - start), abs(word.end - end)) / step
        found.append(Stray(word, meaning - _COST_OF_OTHER_MEANING * elsewhere - _COST_OF_DISTANCE * log1p(steps)))
    return sorted(found, key=lambda stray: -stray.fit)


def _words_of(side: Side) -> list[Token]:
    return [Token(folded(match[0]), *match.span()) for match in word_pattern().finditer(side.prose)]


def _links(source: Side, target: Side, originals: Sequence[Token], words: Sequence[Token]) -> Iterator[_Link]:
    """Pairs words off, the most alike first, so that each accounts for only one on the other side."""
    if not originals:
        return
    table = likenesses((word.written_in(target) for word in words), (word.written_in(source) for word in originals))
    starts, ends = np.array([(word.start, word.end) for word in words]).T
    apart = np.subtract.outer(starts / len(target.text), [word.start / len(source.text) for word in originals])
    unpaired = table - _COST_OF_DISTANT_LINK * abs(apart)
    while unpaired.max() >= _LEAST_LINK:
        row, column = divmod(int(unpaired.argmax()), len(originals))
        yield _Link(originals[column], words[row], float(table[row, column]))
        unpaired[(starts < ends[row]) & (starts[row] < ends)] = unpaired[:, column] = 0


def _expected_place(source: Side, target: Side, token: Token, links: Sequence[_Link]) -> tuple[float, float]:
    """Its start is reckoned from the nearest well-linked word before the term, and its end from the nearest after."""
    sure = [link for link in links if link.likeness >= _SURE_LINK and len(link.source.stem) >= _SHORTEST_ANCHOR]
    before = ((link.source.end, link.target.end) for link in sure if link.source.start < token.start)
    after = ((link.source.start, link.target.start) for link in sure if link.source.start > token.start)
    left, right = max(before, default=(0, 0)), min(after, default=(len(source.text), len(target.text)))
    scale = len(target.text) / len(source.text)
    return left[1] + (token.start - left[0]) * scale, right[1] - (right[0] - token.end) * scale
