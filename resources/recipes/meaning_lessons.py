"""The training examples of the meaning model, measured by the product's own feature code.

Each lesson is a small memory with as much weight on its good units as on its bad ones, however dirty the sample that
its norms come from. So the model gives evidence only, and the product adds the memory's own share of bad units.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from meaning_corpora import WIDELY_TRANSLATED, Memory, Unit, subtle_half
from meaning_faults import FaultMaker, without_ending
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.batch import Batch
from tmclean_gui.classifier.meaning.coverage import Features
from tmclean_gui.classifier.meaning.features import learn_norms, pair_features

LABELLED, SUBTLE, SHIFTED = "paracrawl3 labels", "paracrawl3 labels, subtle half", "shifted memories"
LOOSE_SHARE = 0.12
EXAMPLES_AT_ONCE = 500
SAMPLE_SIZES, TINY_SIZES = (100, 250, 600, 1200, 4000), (1, 3, 6, 10, 20, 40)
# For each corpus: its share of the weight, and how many good units to take from each of its memories.
CORPORA = {
    LABELLED: (0.15, 0),
    SUBTLE: (0.15, 0),
    SHIFTED: (0.07, 60),
    "paracrawl3": (0.10, 800),
    "ntrex": (0.24, 300),
    "catalogs": (0.15, 450),
    "tatoeba": (0.10, 1950),
    "tico19": (0.04, 1450),
    "python-docs": (0.03, 5000),
    "kyoto-wiki": (0.04, 5000),
}


@dataclass(frozen=True)
class Lesson:
    corpus: str
    features: Features
    bad: NDArray[np.bool_]


def batch_of(units: Sequence[Unit]) -> Batch:
    return Batch.of([(unit.source, unit.target) for unit in units])


def lesson(corpus: str, sample: Sequence[Unit], units: Sequence[Unit]) -> Lesson:
    norms, _ = learn_norms(batch_of(sample))
    return Lesson(corpus, pair_features(batch_of(units), norms), np.array([unit.label == "bad" for unit in units]))


def paragraphs(units: Sequence[Unit], size: int) -> list[Unit]:
    groups = [units[start : start + size] for start in range(0, len(units), size)]
    return [
        Unit(*(" ".join(side) for side in zip(*((u.source, u.target) for u in group), strict=True))) for group in groups
    ]


def roughen(unit: Unit, chance: random.Random) -> Unit:
    """Good and bad units alike lose a full stop at times."""
    side = chance.choice(["source", "target"])
    return replace(unit, **{side: without_ending(getattr(unit, side))}) if chance.random() < 0.08 else unit


def dirtied(units: Sequence[Unit], chance: random.Random) -> list[Unit]:
    share = chance.choice([0, 0, 0.03, 0.1, 0.25, 0.5])
    spoiled = [index for index in range(len(units)) if chance.random() < share]
    dirty = list(units)
    for index, other in zip(spoiled, spoiled[1:] + spoiled[:1], strict=True):
        own, others = units[index].target, units[other].target
        dirty[index] = Unit(
            units[index].source, chance.choice([others, others, own[: len(own) // 2], f"{own} {others}"])
        )
    return dirty


def made_up_lessons(memory: Memory, wanted: int, chance: random.Random) -> Iterator[Lesson]:
    """The examples are no part of the sample, which would otherwise know the good unit behind each bad one."""
    clean = [unit for unit in memory.units if unit.label == "good"]
    while wanted > 0 and len(clean) >= 100:
        count = min(wanted + 20, EXAMPLES_AT_ONCE, len(clean) // 2)
        size = min(len(clean), count + chance.choice(SAMPLE_SIZES))
        start = chance.randint(0, len(clean) - size)
        good = clean[start : start + size]
        is_swapped = chance.random() < 0.5
        if memory.corpus in ("ntrex", "tico19") and chance.random() < 0.12:
            good = paragraphs(good, chance.randint(2, 5))
        chosen = set(chance.sample(range(len(good)), len(good) * count // size))
        sample = [unit for index, unit in enumerate(good) if index not in chosen]
        # The sample of a large memory has few of a unit's neighbours.
        if len(clean) > 4 * size and chance.random() < 0.5:
            sample = chance.sample(clean[:start] + clean[start + size :], len(sample))
        good = [good[index] for index in sorted(chosen)]
        if is_swapped:
            good, sample = ([Unit(unit.target, unit.source) for unit in units] for units in (good, sample))
        maker = FaultMaker(good, chance)
        both = [
            (maker.loosen(index) if chance.random() < LOOSE_SHARE else unit, fault)
            for index, unit in enumerate(good)
            if (fault := maker.spoil(index))
        ]
        chance.shuffle(both)
        sample = dirtied(sample, chance)
        units = [roughen(unit, chance) for pair in both for unit in pair]
        # A seventh of the units are judged as if their memory were tiny.
        few = len(units) // 14 * 2
        yield lesson(
            memory.corpus, chance.sample(sample, min(len(sample), chance.choice(TINY_SIZES))), units[: few + 2]
        )
        yield lesson(memory.corpus, sample, units[few:])
        wanted -= count


def labelled_lessons(memory: Memory, chance: random.Random) -> Iterator[Lesson]:
    """All the units in their own dirty memory; then the subtle ones again, in memories that are small and cleaner."""
    yield lesson(LABELLED, memory.units, [unit for unit in memory.units if unit.label != "minor"])
    subtle = subtle_half(memory).units
    judged = [unit for unit in subtle if unit.label != "minor"]
    for size in (60, 300, len(subtle)):
        yield lesson(SUBTLE, chance.sample(subtle, min(size, len(subtle))), judged)


def shifted_lessons(memories: Sequence[Memory]) -> Iterator[Lesson]:
    """A memory that is shifted throughout teaches nothing about its words, and must still be seen through."""
    chance = random.Random(0)
    count = CORPORA[SHIFTED][1]
    for memory in (memory.part(held_out=False) for memory in memories):
        clean = [unit for unit in memory.units if unit.label == "good"]
        size = count + chance.choice([10, 20, 40, 100, 300, 800])
        if len(clean) > size:
            start = chance.randrange(len(clean) - size)
            good = clean[start : start + size]
            shifted = [Unit(one.source, other.target, "bad") for one, other in pairwise(good)]
            first_shifted = count + round((size - count) * chance.choice([0, 0, 0.1, 0.3]))
            yield lesson(SHIFTED, good[count:first_shifted] + shifted[first_shifted:], good[:count] + shifted[:count])


def all_lessons(memories: Sequence[Memory]) -> Iterator[Lesson]:
    chance = random.Random(0)
    for memory in (memory.part(held_out=False) for memory in memories):
        if memory.units and memory.corpus in CORPORA:
            is_common = memory.corpus == "ntrex" and set(memory.languages) <= {"eng", *WIDELY_TRANSLATED}
            yield from made_up_lessons(memory, CORPORA[memory.corpus][1] * (4 if is_common else 1), chance)
            if memory.corpus == "paracrawl3":
                yield from labelled_lessons(memory, chance)
    yield from shifted_lessons(memories)


def unit_weights(lessons: Sequence[Lesson]) -> NDArray[np.float64]:
    sizes = {corpus: sum(len(lesson.bad) for lesson in lessons if lesson.corpus == corpus) for corpus in CORPORA}
    weights = np.concatenate(
        [
            CORPORA[lesson.corpus][0]
            / sizes[lesson.corpus]
            / np.where(lesson.bad, lesson.bad.mean(), 1 - lesson.bad.mean())
            for lesson in lessons
        ]
    )
    return weights / weights.mean()
