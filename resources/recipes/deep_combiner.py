"""Step 2 of the deep model: train the combiner on LaBSE's readings and the fast model's judgements.

python deep_combiner.py WORK_FOLDER

Run it again whenever the fast model or the deep features change.
"""

import argparse
import pickle
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from deep_readings import Reading
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from tmclean_gui.classifier import meaning
from tmclean_gui.classifier.deep.combiner import PATH, Combiner, all_features
from tmclean_gui.classifier.deep.features import Features, learn_norms

# Each kind of lesson's share of the weight. Within one, the good units weigh as much as the bad.
WEIGHTS = {"subtle": 0.4, "blatant": 0.08, "paracrawl3": 0.12, "ntrex": 0.17, "catalogs": 0.1, "tatoeba": 0.05}
WEIGHTS |= {"tico19": 0.02, "python-docs": 0.03, "kyoto-wiki": 0.03}
NETWORKS, HIDDEN, PASSES, NETWORKS_SAY = 4, 24, 25, 0.7
VIEWS = 4


@dataclass(frozen=True)
class Lesson:
    """One small memory, measured as the product would."""

    kind: str
    languages: str
    readings: Sequence[Reading]
    features: Features
    survey: meaning.MeaningSurvey

    @property
    def bad(self) -> NDArray[np.bool_]:
        return np.array([reading.bad for reading in self.readings])


def stored_memories(work: Path) -> Iterator[tuple[str, str, list[Reading]]]:
    for path in sorted(work.glob("*.pickle")):
        corpus, languages = path.stem.split(".")
        yield corpus, languages, [Reading(*fields) for fields in pickle.loads(path.read_bytes())]


def lesson(kind: str, languages: str, readings: Sequence[Reading], memory: Sequence[Reading]) -> Lesson:
    """`readings` as they are judged within `memory`."""
    survey = meaning.survey([(one.source, one.target) for one in memory])
    fast = meaning.judge([(one.source, one.target) for one in readings], survey)
    norms = learn_norms([one.comparison for one in memory])
    return Lesson(kind, languages, readings, all_features([one.comparison for one in readings], norms, fast), survey)


def spoiled_views(readings: Sequence[Reading], views: int) -> Iterator[list[Reading]]:
    """The good units, several times over. Each is spoiled in one view."""
    faults = {one.source: one for one in readings if one.group == "spoiled"}
    good = [one for one in readings if not one.bad and one.group != "blatant"]
    for view in range(views):
        yield [faults.get(one.source, one) if place % views == view else one for place, one in enumerate(good)]


def all_lessons(work: Path) -> Iterator[Lesson]:
    chance = random.Random(0)
    for corpus, languages, readings in stored_memories(work):
        if corpus == "paracrawl3":
            subtle, blatant = ([one for one in readings if one.group == group] for group in ("subtle", "blatant"))
            yield lesson("subtle", languages, subtle, subtle)
            yield lesson("subtle", languages, subtle, subtle + blatant)
            yield lesson("blatant", languages, blatant, subtle + blatant)
        for number, view in enumerate(spoiled_views(readings, VIEWS)):
            # One view is judged as if its memory were tiny.
            yield lesson(
                corpus, languages, view, chance.sample(view, chance.choice([3, 10, 20])) if number == 0 else view
            )


def unit_weights(lessons: Sequence[Lesson]) -> NDArray[np.float64]:
    kinds = np.array([one.kind for one in lessons for _ in one.readings])
    bad = np.concatenate([one.bad for one in lessons])
    weights = np.zeros(len(bad))
    for kind, weight in WEIGHTS.items():
        for label in (False, True):
            members = (kinds == kind) & (bad == label)
            weights[members] = weight / max(1, members.sum())
    return weights / weights.mean()


def train(lessons: Sequence[Lesson]) -> Combiner:
    names = list(lessons[0].features)
    features = {name: np.concatenate([one.features[name] for one in lessons]) for name in names}
    table = np.stack(list(features.values()), 1)
    scaling = np.array(names), table.mean(0), table.std(0)
    inputs = Combiner(*scaling, *[np.zeros(0)] * 5).standardize(features).astype(np.float32)
    bad, weights = np.concatenate([one.bad for one in lessons]), unit_weights(lessons).astype(np.float32)
    linear = LogisticRegression(C=0.05, max_iter=500).fit(inputs, bad, weights)
    networks = [
        MLPClassifier(
            (HIDDEN,), alpha=0.3, batch_size=512, learning_rate_init=3e-3, random_state=np.random.RandomState(seed)
        )
        for seed in range(NETWORKS)
    ]
    for network in networks:
        for _ in range(PASSES):
            network.partial_fit(inputs, bad, weights, classes=[False, True])
    return Combiner(
        *scaling,
        direct_weights=(1 - NETWORKS_SAY) * linear.coef_[0],
        hidden_weights=np.concatenate([network.coefs_[0] for network in networks], 1),
        hidden_biases=np.concatenate([network.intercepts_[0] for network in networks]),
        last_weights=NETWORKS_SAY / NETWORKS * np.concatenate([network.coefs_[1][:, 0] for network in networks]),
        bias=(1 - NETWORKS_SAY) * linear.intercept_ + NETWORKS_SAY * np.mean([n.intercepts_[1] for n in networks]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    np.savez_compressed(PATH, **vars(train(list(all_lessons(parser.parse_args().work)))))


if __name__ == "__main__":
    main()
