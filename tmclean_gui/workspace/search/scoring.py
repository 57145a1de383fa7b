"""How well each text of a block answers a query, and which part of a text does."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from tmclean_gui.workspace.search.block import Block, Mask
from tmclean_gui.workspace.search.query import SECONDS_A_UNIT, Mode, Query, TooSlowError, pattern_of
from tmclean_gui.workspace.search.searchable import folded, range_in_segment, searchable
from tmclean_gui.workspace.search.sense import Sense

Scores = NDArray[np.uint8]
"""0 for no hit. A ranked search gives percentages, and the others FOUND."""
FOUND = 100
LEAST_PERCENT = {Mode.FUZZY: 70, Mode.MEANING: 45}

# A segment that only contains the phrase ranks below one that is the phrase.
_WORTH_OF_A_PART = 0.9
_COMPARED_CHARACTERS, _SECONDS_TO_HIGHLIGHT = 5000, 0.003


def scores_in(block: Block, query: Query, wanted: Mask, sense: Sense | None) -> Scores:
    """A search by meaning needs its `sense`. Raises TooSlowError."""
    scores = np.zeros(len(block.ids), np.uint8)
    if not wanted.any():
        return scores
    if query.mode is Mode.PLAIN:
        scores[wanted & block.containing(query.needle, query.whole_word)] = FOUND
        return scores
    places, all_texts = np.flatnonzero(wanted), block.texts()
    texts = [all_texts[place] for place in places.tolist()]
    if query.mode is Mode.REGEX:
        scores[places[_matched(query, block.ids[places].tolist(), texts)]] = FOUND
        return scores
    least = LEAST_PERCENT[query.mode] if query.least_percent is None else query.least_percent
    percents = sense.percents(texts) if sense else _fuzzy(query.needle, texts, least)
    scores[places] = np.where(percents >= least, percents, 0)
    return scores


def found_ranges(query: Query, text: str, seconds: float = _SECONDS_TO_HIGHLIGHT) -> list[tuple[int, int]]:
    """What to highlight in a segment's text. With the usual time limit, it may be asked while painting."""
    compared, ranges = searchable(text[:_COMPARED_CHARACTERS]), []
    if query.text and query.mode is Mode.FUZZY:
        compared = folded(compared) if query.is_folded else compared
        if part := fuzz.partial_ratio_alignment(query.needle, compared, score_cutoff=LEAST_PERCENT[Mode.FUZZY]):
            ranges = [(part.dest_start, part.dest_end)]
    elif query.text and not query.is_ranked:
        try:
            ranges = [match.span() for match in query.matches(compared, seconds)]
        except TimeoutError:
            return []
    return [range_in_segment(text, start, end) for start, end in ranges if start < end]


def _matched(query: Query, ids: Sequence[int], texts: Sequence[str]) -> list[bool]:
    search, matched = pattern_of(query).search, []
    for pair_id, text in zip(ids, texts, strict=True):
        try:
            matched.append(search(text, concurrent=True, timeout=SECONDS_A_UNIT) is not None)
        except TimeoutError:
            raise TooSlowError(pair_id) from None
    return matched


def _fuzzy(needle: str, texts: Sequence[str], least: int) -> NDArray[np.floating]:
    (percents,) = process.cdist([needle], texts, scorer=fuzz.ratio, score_cutoff=least)
    longer = [place for place, text in enumerate(texts) if len(text) > len(needle)]
    if longer and (cutoff := least / _WORTH_OF_A_PART) <= 100:
        (parts,) = process.cdist([needle], [texts[at] for at in longer], scorer=fuzz.partial_ratio, score_cutoff=cutoff)
        percents[longer] = np.maximum(percents[longer], parts * _WORTH_OF_A_PART)
    whole: NDArray[np.floating] = np.floor(percents + 1e-3)
    return whole
