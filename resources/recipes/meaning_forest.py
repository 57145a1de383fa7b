"""Step 4 of the meaning model: train the trees on the product's own features.

    python meaning_forest.py CORPORA CATALOGS

Each lesson is a small memory with as much weight on its good units as on its bad ones, however dirty the sample that its
norms come from. So the trees give evidence only, and the product adds the memory's own share of bad units.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from meaning_corpora import Memory, Unit, read_memories, subtle_half
from meaning_faults import FaultMaker, without_ending
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier

from tmclean_gui.classifier.meaning.batch import Batch
from tmclean_gui.classifier.meaning.coverage import Features
from tmclean_gui.classifier.meaning.features import learn_norms, pair_features
from tmclean_gui.classifier.meaning.forest import Forest
from tmclean_gui.classifier.meaning.lexicon import FOLDER

TREES, DEPTH = 250, 6
LABELLED, SUBTLE = "paracrawl3 labels", "paracrawl3 labels, subtle half"
# For each corpus: its share of the weight, and how many good units to take from each of its memories.
CORPORA = {
    LABELLED: (0.15, 0),
    SUBTLE: (0.15, 0),
    "paracrawl3": (0.10, 900),
    "ntrex": (0.24, 300),
    "catalogs": (0.18, 600),
    "tatoeba": (0.07, 1200),
    "tico19": (0.04, 1500),
    "python-docs": (0.04, 7000),
    "kyoto-wiki": (0.03, 5000),
}
# Whatever else is true of a pair, a better match must not raise its risk.
FALLING = ("cover", "claim", "mutual", "strong", "surprise", "worst_third", "cosine", "in_sequence")
RISING = (
    "weak",
    "shortfall",
    "widest_gap",
    "lost_words",
    "lost_whole_words",
    "lost_numbers",
    "lost_names",
    "length_ratio",
    "length_excess",
)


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
        both = [(unit, fault) for index, unit in enumerate(good) if (fault := maker.spoil(index))]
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


def train(lessons: Sequence[Lesson]) -> Forest:
    names = list(lessons[0].features)
    table = np.concatenate([np.stack([lesson.features[name] for name in names], 1) for lesson in lessons])
    model = HistGradientBoostingClassifier(
        learning_rate=0.1,
        max_iter=TREES,
        max_depth=DEPTH,
        max_leaf_nodes=None,
        min_samples_leaf=100,
        l2_regularization=30,
        max_features=0.3,
        monotonic_cst=[
            0 if name.startswith("memory") else name.endswith(RISING) - name.endswith(FALLING) for name in names
        ],
        early_stopping=False,
        random_state=0,
    ).fit(table, np.concatenate([lesson.bad for lesson in lessons]), unit_weights(lessons))
    forest = as_arrays(model, names)
    sample = table[::100]
    ours = forest.log_odds(dict(zip(names, sample.T, strict=True)))
    np.testing.assert_allclose(ours, model.decision_function(sample), atol=1e-3)
    return forest


def as_arrays(model: HistGradientBoostingClassifier, names: list[str]) -> Forest:
    shape = (model.n_iter_, 1 << DEPTH)
    forest = Forest(
        np.array(names), np.zeros(shape, np.int32), np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    )
    for tree, (predictor,) in enumerate(model._predictors):
        nodes = {1: predictor.nodes[0]}
        for place in range(1, shape[1]):
            node = nodes[place]
            # An early leaf is copied down both ways, which makes every tree full.
            children = (node, node) if node["is_leaf"] else predictor.nodes[[node["left"], node["right"]]]
            nodes[2 * place], nodes[2 * place + 1] = children
            forest.features[tree, place] = node["feature_idx"]
            nearest = np.float32(node["num_threshold"])
            rounded_down = nearest if nearest <= node["num_threshold"] else np.nextafter(nearest, np.float32("-inf"))
            forest.thresholds[tree, place] = rounded_down
        forest.leaves[tree] = [nodes[shape[1] + leaf]["value"] for leaf in range(shape[1])]
    forest.leaves[0] += model._baseline_prediction.item()
    return forest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("catalogs", type=Path)
    arguments = parser.parse_args()
    forest = train(list(all_lessons(read_memories(arguments.corpora, arguments.catalogs))))
    np.savez_compressed(FOLDER / "forest.npz", **vars(forest))


if __name__ == "__main__":
    main()
