"""The translations of word pieces that a memory itself shows: its terms, and languages that the lexicon lacks.

Two pieces are linked in a unit when, of all that the other side offers, one goes most often with the other in the
memory at large. The more of its units link them, the surer the translation. A unit that was learned from is left out
of its own evidence, or every bad one would vouch for itself.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.batch import Batch, Roll
from tmclean_gui.classifier.meaning.lexicon import VECTOR_LENGTH, vectors
from tmclean_gui.classifier.meaning.tokens import ROW_BITS, ROW_MASK, Tokens, Values

Indices = NDArray[np.intp]
# A piece of a source meets each piece of its target. Counting that is most of the time that learning takes.
_MOST_MEETINGS = 2_500_000
_MOST_ENTRIES = 120_000
_IMAGINED_UNITS = 5
_LEAST_ASSOCIATION, _LEAST_STRENGTH = 0.05, 0.06
# How far the lexicon's opinion counts in choosing a link.
_LEXICON_SAY = 0.5
# The pieces of one word are about equally good links.
_NEAR_TIE = 0.9
# A piece that a target has more often is left to the lexicon, or a table of zeros would cost the square of its length.
_MOST_REPEATS = 24
_SIEVE_SIZE = 1_000_003  # a prime


class Links(NamedTuple):
    """Tokens that are known translations of each other, by their indices."""

    sources: Indices
    targets: Indices
    similarity: Values


@dataclass(frozen=True)
class Translations:
    """One entry for each two pieces that translate each other, in rising order of the source's row."""

    source_rows: NDArray[np.int32]
    target_rows: NDArray[np.int32]
    links: NDArray[np.int16]  # in how many units they are linked
    occasions: Values  # in how many they could have been: the geometric mean of the units that have each
    in_lexicon: Values  # the similarity of their vectors
    learned_from: Roll

    @classmethod
    def learn(cls, sample: Batch) -> "Translations":
        units = _shorter_units(sample)
        source, target = _Presence.of(sample.sources, units), _Presence.of(sample.targets, units)
        firsts = target.units.searchsorted(np.arange(len(sample.pairs) + 1))
        here, there = _ranges(firsts[source.units], np.diff(firsts)[source.units])
        keys, order = _sorted_with_order(source.rows[here] << ROW_BITS | target.rows[there])
        starts = np.flatnonzero(np.diff(keys, prepend=-1))
        together = np.diff(starts, append=len(keys))
        occasions = np.sqrt(source.frequencies[here[order[starts]]] * target.frequencies[there[order[starts]]])
        # What common pieces share by chance says nothing.
        association = (together - occasions**2 / max(len(units), 1)) / (occasions + _IMAGINED_UNITS)
        likely = np.flatnonzero(association >= _LEAST_ASSOCIATION)
        starts, occasions = starts[likely], occasions[likely].astype(np.float16)
        source_rows, target_rows = (rows.astype(np.int32) for rows in np.divmod(keys[starts], ROW_MASK + 1))
        in_lexicon = _lexicon_similarity(source_rows, target_rows)

        entries, meetings = _ranges(starts, together[likely])
        appeal = (association[likely] + _LEXICON_SAY * in_lexicon**2)[entries]
        linked = _is_near_best(appeal, here[order[meetings]]) | _is_near_best(appeal, there[order[meetings]])
        links = np.bincount(entries[linked], minlength=len(starts)).astype(np.int16)
        strength = _strength(links, occasions)
        kept = np.flatnonzero(strength)
        kept = np.sort(kept[np.argsort(-(strength + in_lexicon)[kept], kind="stable")[:_MOST_ENTRIES]])
        in_lexicon, roll = in_lexicon.astype(np.float16), Roll.of(sample.fingerprints[units])
        return cls(source_rows[kept], target_rows[kept], links[kept], occasions[kept], in_lexicon[kept], roll)

    def in_batch(self, batch: Batch) -> Links:
        sources, targets = batch.sources, batch.targets
        # A binary search is several times quicker for values that come in order.
        rows, order = _sorted_with_order(sources.rows.astype(np.intp))
        firsts, counts = np.empty((2, len(rows)), np.intp)
        firsts[order], counts[order] = _find(self.source_rows, rows.astype(np.int32))
        here, entries = _ranges(firsts, counts)
        keys, order = _sorted_with_order(targets.owners << ROW_BITS | targets.rows)
        wanted = sources.owners[here] << ROW_BITS | self.target_rows[entries]
        # Few candidates are there, and a sieve spares the search for most of the others.
        sieve = np.zeros(_SIEVE_SIZE, np.bool_)
        sieve[keys % _SIEVE_SIZE] = True
        likely = np.flatnonzero(sieve[wanted % _SIEVE_SIZE])
        hits, there = _occurrences(keys, wanted[likely])
        here, entries = here[likely[hits]], entries[likely[hits]]
        own = self.learned_from.has(batch.fingerprints)[sources.owners[here]]
        return Links(here, order[there], self._similarity(entries, own))

    def in_pair(self, source_rows: NDArray[np.int32], target_rows: NDArray[np.int32], own: NDArray[np.bool_]) -> Links:
        here, entries = _ranges(*_find(self.source_rows, source_rows))
        order = target_rows.argsort()
        hits, there = _occurrences(target_rows[order], self.target_rows[entries])
        return Links(here[hits], order[there], self._similarity(entries[hits], own))

    def _similarity(self, entries: Indices, own: NDArray[np.bool_]) -> Values:
        strength = _strength(self.links[entries] - own, self.occasions[entries].astype(np.float32) - own)
        in_lexicon = self.in_lexicon[entries].astype(np.float32)
        return in_lexicon + (1 - in_lexicon) * np.sqrt(strength)


class _Presence(NamedTuple):
    """Each piece once for each unit that has it, in the units' order."""

    units: Indices
    rows: Indices
    frequencies: Indices

    @classmethod
    def of(cls, tokens: Tokens, units: Indices) -> "_Presence":
        keys = tokens.once_a_text()
        keys = keys[np.isin(keys >> ROW_BITS, units, kind="table") & (keys & ROW_MASK > 0)]
        rows = keys & ROW_MASK
        return cls(keys >> ROW_BITS, rows, np.bincount(rows)[rows])


def _shorter_units(sample: Batch) -> Indices:
    """They teach most, and cost least."""
    units = sample.distinct_units
    meetings = (sample.sources.counts * sample.targets.counts)[units]
    order = meetings.argsort(kind="stable")
    return units[order[np.cumsum(meetings[order]) <= _MOST_MEETINGS]]


def _lexicon_similarity(rows: NDArray[np.int32], other_rows: NDArray[np.int32]) -> Values:
    products = np.einsum("ij,ij->i", vectors().take(rows, 0), vectors().take(other_rows, 0), dtype=np.int32)
    return np.asarray(products / VECTOR_LENGTH**2).clip(0, 1)


def _is_near_best(appeal: Values, pieces: Indices) -> NDArray[np.bool_]:
    best = np.zeros(pieces.max(initial=0) + 1)
    np.maximum.at(best, pieces, appeal)
    return appeal >= _NEAR_TIE * best[pieces]


def _strength(links: NDArray[np.int16], occasions: Values) -> Values:
    strength: Values = links / (occasions + np.float32(_IMAGINED_UNITS))
    return strength * (strength >= _LEAST_STRENGTH)


def _sorted_with_order(keys: Indices) -> tuple[Indices, Indices]:
    """Sorting numbers that carry their own index is several times quicker than `argsort`."""
    index_bits = len(keys).bit_length()
    tagged = np.sort(keys << index_bits | np.arange(len(keys)))
    return tagged >> index_bits, tagged & ((1 << index_bits) - 1)


def _find(rising: NDArray[np.integer], wanted: NDArray[np.integer]) -> tuple[Indices, Indices]:
    """For each wanted value, its first place and how often it is there."""
    firsts = rising.searchsorted(wanted)
    return firsts, rising.searchsorted(wanted, "right") - firsts


def _occurrences(rising: NDArray[np.integer], wanted: NDArray[np.integer]) -> tuple[Indices, Indices]:
    """The places among the wanted values and among the rising ones at which the two are equal."""
    firsts, counts = _find(rising, wanted)
    return _ranges(firsts, counts * (counts <= _MOST_REPEATS))


def _ranges(starts: Indices, counts: Indices) -> tuple[Indices, Indices]:
    """Spells out many ranges end to end: for each member, the index of its range and its own value."""
    owners = np.arange(len(starts)).repeat(counts)
    return owners, np.arange(len(owners)) + (starts - counts.cumsum() + counts)[owners]
