"""The training examples of the meaning model, measured by the product's own feature code.

Each lesson is a small memory with as much weight on its good units as on its bad ones, however dirty the sample that
its norms come from. So the model gives evidence only, and the product adds the memory's own share of bad units.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from meaning_corpora import Memory, Unit, subtle_half
from meaning_faults import FaultMaker, without_ending
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.batch import Batch
from tmclean_gui.classifier.meaning.coverage import Features
from tmclean_gui.classifier.meaning.features import learn_norms, pair_features

LABELLED, SUBTLE = "paracrawl3 labels", "paracrawl3 labels, subtle half"
LOOSE_SHARE = 0.12
# For each corpus: its share of the weight, and how many good units to take from each of its memories.
CORPORA = {
    LABELLED: (0.15, 0),
    SUBTLE: (0.15, 0),
    "paracrawl3": (0.10, 900),
    "ntrex": (0.24, 400),
    "catalogs": (0.18, 700),
    "tatoeba": (0.07, 1200),
    "tico19": (0.04, 1500),
    "python-docs": (0.04, 7000),
    "kyoto-wiki": (0.03, 5000),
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


def made_up_lessons(memory: Memory, wanted: int, chance: random.Random) -> Iterator[Lesson]:
    clean = [unit for unit in memory.units if unit.label == "good"]
    while wanted > 0 and len(clean) >= 100:
        size = min(len(clean), chance.choice([150, 300, 600, 1500]))
        start = chance.randint(0, len(clean) - size)
        good = clean[start : start + size]
        if chance.random() < 0.5:
            good = [Unit(unit.target, unit.source) for unit in good]
        if memory.corpus in ("ntrex", "tico19") and chance.random() < 0.12:
            good = paragraphs(good, chance.randint(2, 5))
        maker = FaultMaker(good, chance)
        both = [
            (maker.loosen(index) if chance.random() < LOOSE_SHARE else unit, fault)
            for index, unit in enumerate(good)
            if (fault := maker.spoil(index))
        ]
        chance.shuffle(both)
        bad_share = chance.choice([0, 0, 0.03, 0.1, 0.25, 0.5])
        sample = [fault if chance.random() < bad_share else unit for unit, fault in both]
        units = [roughen(unit, chance) for pair in both[:wanted] for unit in pair]
        # A tenth of the units are judged as if their memory were tiny.
        few = len(units) // 20 * 2
        yield lesson(memory.corpus, sample[: chance.choice([2, 5, 10, 30])], units[: few + 2])
        yield lesson(memory.corpus, sample, units[few:])
        wanted -= len(both)


def labelled_lessons(memory: Memory, chance: random.Random) -> Iterator[Lesson]:
    """All the units in their own dirty memory; then the subtle ones again, in memories that are small and cleaner."""
    yield lesson(LABELLED, memory.units, [unit for unit in memory.units if unit.label != "minor"])
    subtle = subtle_half(memory).units
    for size in (100, 600):
        yield lesson(SUBTLE, chance.sample(subtle, size), [unit for unit in subtle if unit.label != "minor"])


def all_lessons(memories: Sequence[Memory]) -> Iterator[Lesson]:
    chance = random.Random(0)
    for memory in (memory.part(held_out=False) for memory in memories):
        if memory.units and memory.corpus in CORPORA:
            yield from made_up_lessons(memory, CORPORA[memory.corpus][1], chance)
            if memory.corpus == "paracrawl3":
                yield from labelled_lessons(memory, chance)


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
