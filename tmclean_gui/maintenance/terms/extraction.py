"""Finds the phrases that keep occurring together on the two sides of a memory."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.classifier.meaning import sentence_vectors
from tmclean_gui.formats.format import Languages
from tmclean_gui.maintenance.exports.units import Units, is_translated, sole_pair
from tmclean_gui.maintenance.terms.phrases import Phrases, phrases_in
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.progress import Report

MOST_UNITS, _MOST_CHARACTERS, _LONGEST_SIDE = 40_000, 6_000_000, 600
"""More than this is sampled, which bounds time and memory."""
FEWEST_UNITS, USUAL_COUNT = 3, 200
_TRIED_FOR_EACH, _UNITS_COMPARED, _UNITS_FOR_FORMS = 6, 150, 12
_LEAST_ASSOCIATION = 0.45
_NEARLY_ALWAYS = 0.75


class TermPair(NamedTuple):
    source: str
    target: str
    units: int
    """How many of the units that were read have both."""
    example: tuple[str, str]


class Extraction(NamedTuple):
    languages: Languages
    terms: list[TermPair]
    """The likeliest first."""
    units_read: int
    is_sample: bool


class _Side:
    """Which texts have which phrases. Phrases are numbered, since their strings would take ten times the memory."""

    def __init__(self, texts: Sequence[str], phrases: Phrases, report: Report) -> None:
        self.texts, self.phrases = texts, phrases
        hashes, announced = [], []
        for done, text in enumerate(texts):
            if not done % 500:
                report("Finding phrases", done / len(texts))
            found = {phrase.key: phrase.is_announced for phrase in phrases.of(text)}
            hashes.append(np.fromiter(map(xxh3_64_intdigest, map(str.encode, found)), np.uint64, len(found)))
            announced.append(np.fromiter(found.values(), np.bool_, len(found)))
        sizes = [len(one) for one in hashes]
        self.hashes, numbers, self.counts = np.unique(np.concatenate(hashes), return_inverse=True, return_counts=True)
        self.in_text = np.split(numbers.astype(np.int32), np.cumsum(sizes)[:-1])
        self.nounness = np.bincount(numbers, np.concatenate(announced), len(self.counts)) / self.counts
        self._texts = np.repeat(np.arange(len(texts), dtype=np.int32), sizes)[np.argsort(numbers, kind="stable")]
        self._ends = np.cumsum(self.counts)

    def texts_with(self, phrase: int) -> NDArray[np.int32]:
        return self._texts[self._ends[phrase] - self.counts[phrase] : self._ends[phrase]]

    def together(self, texts: NDArray[np.int32]) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
        """The phrases of these texts, each with the share of them that has it."""
        some = texts[:_UNITS_COMPARED]
        phrases, counts = np.unique(np.concatenate([self.in_text[at] for at in some]), return_counts=True)
        return phrases, counts / len(some)

    def spelled(self, phrase: int, at: int) -> tuple[str, str]:
        """Its key, and its form in that text."""
        text, wanted = self.texts[at], int(self.hashes[phrase])
        found = next(one for one in self.phrases.of(text) if xxh3_64_intdigest(one.key.encode()) == wanted)
        return found.key, " ".join(text[found.start : found.end].split())


class _Link(NamedTuple):
    source: int
    target: int
    texts: NDArray[np.int32]
    score: float


class _Candidate(NamedTuple):
    term: TermPair
    keys: tuple[str, str]
    score: float


def good_units(document: Document) -> Ids:
    """A doubled space or a missing full stop does not spoil a unit's terms."""
    ids = document.index.ids(ALL)
    return ids[document.index.verdicts[ids] <= Verdict.FIX]


def extract_terms(units: Units, most: int, report: Report) -> Extraction:
    languages = sole_pair(units.languages)
    texts, is_sample = _sample(units, report)
    if len(texts) < FEWEST_UNITS:
        return Extraction(languages, [], len(texts), is_sample)
    source, target = (
        _Side(side, phrases_in(code), report) for side, code in zip(zip(*texts, strict=True), languages, strict=True)
    )
    links = sorted(_links(source, target, max(1500, most * _TRIED_FOR_EACH), report), key=lambda link: -link.score)
    candidates = []
    for done, link in enumerate(best := links[: 3 * most + 200]):
        report("Choosing forms", done / len(best))
        candidates.append(_candidate(link, source, target))
    whole = [one for one in candidates if not any(_is_part_of(one, other) for other in candidates)]
    translated = [one for one in whole if one.term.source.casefold() != one.term.target.casefold()]
    return Extraction(languages, _ranked(translated)[:most], len(texts), is_sample)


def _sample(units: Units, report: Report) -> tuple[list[tuple[str, str]], bool]:
    """In a seeded random order, so that the first texts with a phrase are a fair sample of all that have it."""
    order = np.random.RandomState(0).permutation(units.ids)
    texts: dict[str, tuple[str, str]] = {}
    size = 0
    for kept in units._replace(ids=order).stream("Reading", report):
        for pair in filter(is_translated, kept.pairs):
            sides = pair.source.plain, pair.target.plain
            # A sentence that is repeated would make all its words look like each other's translations.
            key = "".join(filter(str.isalpha, sides[0])).casefold()
            if max(map(len, sides)) <= _LONGEST_SIDE and key not in texts and sides[0] != sides[1]:
                texts[key] = sides
                size += sum(map(len, sides))
        if len(texts) >= MOST_UNITS or size >= _MOST_CHARACTERS:
            return list(texts.values()), True
    return list(texts.values()), False


def _links(source: _Side, target: _Side, tried: int, report: Report) -> Iterator[_Link]:
    """Each frequent source phrase with the target phrase that goes with it best, where that is mutual."""
    frequent = np.argsort(-source.counts, kind="stable")[:tried]
    for done, phrase in enumerate(frequent[source.counts[frequent] >= FEWEST_UNITS].tolist()):
        if not done % 50:
            report("Pairing phrases", done / len(frequent))
        partner, association = _best_partner(source, phrase, target)
        if association < _LEAST_ASSOCIATION or _best_partner(target, partner, source)[0] != phrase:
            continue
        texts = np.intersect1d(source.texts_with(phrase), target.texts_with(partner), assume_unique=True)
        sides = ((source, phrase), (target, partner))
        nounness = min((side.nounness[at] for side, at in sides if side.phrases.knows_nouns), default=1)
        if len(texts) >= FEWEST_UNITS:
            yield _Link(phrase, partner, texts, log(len(texts)) * association * min(1, 0.15 + 4 * nounness))


def _best_partner(own: _Side, phrase: int, other: _Side) -> tuple[int, float]:
    """By Dice's coefficient. Of those that are nearly as good, the longest: the rest are its parts."""
    phrases, shares = other.together(texts := own.texts_with(phrase))
    if not len(phrases):
        return 0, 0
    counts = other.counts[phrases]
    dice = 2 * np.minimum(shares * len(texts), counts) / (len(texts) + counts)
    best = int(np.argmax(dice))
    close = phrases[dice >= 0.93 * dice[best]].tolist()
    if len(close) == 1 or dice[best] < _LEAST_ASSOCIATION:
        return int(phrases[best]), float(dice[best])
    keys = {one: other.spelled(one, other.texts_with(one)[0])[0] for one in (*close[:40], int(phrases[best]))}
    wholes = (one for one, key in keys.items() if keys[int(phrases[best])] in key)
    return max(wholes, key=lambda one: len(keys[one])), float(dice[best])


def _candidate(link: _Link, source: _Side, target: _Side) -> _Candidate:
    texts = link.texts[:_UNITS_FOR_FORMS].tolist()
    spelled = [(source.spelled(link.source, at), target.spelled(link.target, at)) for at in texts]
    forms = Counter((one[1], other[1]) for one, other in spelled)
    # Of the usual forms, the shortest is most often the singular, and a capital may only begin a sentence.
    usual = [form for form, count in forms.items() if 5 * count >= 2 * max(forms.values())]
    form = min(usual, key=lambda pair: (sum(map(len, pair)), sum(map(str.isupper, "".join(pair)))))
    examples = [(source.texts[at], target.texts[at]) for at in texts]
    example = min(examples, key=lambda one: (form[0] not in one[0] or form[1] not in one[1], abs(len(one[0]) - 60)))
    return _Candidate(TermPair(*form, len(link.texts), example), (spelled[0][0][0], spelled[0][1][0]), link.score)


def _is_part_of(part: _Candidate, whole: _Candidate) -> bool:
    return (
        part is not whole
        and whole.term.units >= _NEARLY_ALWAYS * part.term.units
        and part.keys[0] in whole.keys[0]
        and part.keys[1] in whole.keys[1]
    )


def _ranked(candidates: Sequence[_Candidate]) -> list[TermPair]:
    """Words that only keep company, such as “wash” and “Hände”, are far apart for the meaning model."""
    sources = sentence_vectors([one.term.source for one in candidates])
    targets = sentence_vectors([one.term.target for one in candidates], side=1)
    likeness = (sources * targets).sum(axis=1).clip(0.2, 0.6).tolist()
    scores = [
        one.score * alike * (1.4 if " " in one.term.source else 1)
        for one, alike in zip(candidates, likeness, strict=True)
    ]
    return [candidates[at].term for at in np.argsort(-np.array(scores), kind="stable")]
