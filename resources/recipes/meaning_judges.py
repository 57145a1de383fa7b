"""Step 4 of the meaning model: train the trees and the networks that judge a pair by its features.

python meaning_judges.py CORPORA CATALOGS
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from meaning_corpora import read_memories
from meaning_lessons import Lesson, all_lessons, unit_weights
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier
from torch import nn

from tmclean_gui.classifier.meaning.forest import Forest
from tmclean_gui.classifier.meaning.lexicon import FOLDER
from tmclean_gui.classifier.meaning.networks import Networks, compress, standardize

TREES, DEPTH = 80, 6
NETWORKS, HIDDEN_LAYERS = 3, (96, 48)
PASSES, EXAMPLES_A_STEP, LEARNING_RATE, WEIGHT_DECAY = 14, 1024, 6e-3, 0.2
# Whatever else is true of a pair, a better match must not raise its risk.
FALLING = ("cover", "claim", "mutual", "surprise", "worst_third", "cosine", "support")
RISING = (
    "weak",
    "unsupported",
    "unsupported_share",
    "shortfall",
    "lost_numbers",
    "lost_names",
    "length_ratio",
    "length_excess",
)


class Examples:
    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self.names = list(lessons[0].features)
        tables = [np.stack([lesson.features[name] for name in self.names], 1, dtype=np.float32) for lesson in lessons]
        self.table = np.concatenate(tables)
        self.bad = np.concatenate([lesson.bad for lesson in lessons])
        self.weights = unit_weights(lessons)

    def check_export(self, judge: Forest | Networks, expected: NDArray[np.floating]) -> None:
        """The arrays must give the training library's own answers for the first examples."""
        features = dict(zip(self.names, self.table[: len(expected)].T, strict=True))
        np.testing.assert_allclose(judge.log_odds(features), expected, atol=1e-3)


def train_networks(examples: Examples) -> Networks:
    compressed = compress(examples.table)
    means, deviations = compressed.mean(0, np.float64), compressed.std(0, np.float64)
    inputs = torch.tensor(standardize(examples.table, *np.float32([means, deviations])))
    models = [train_network(inputs, examples, seed) for seed in range(NETWORKS)]
    layers = []
    for alike in zip(*(model[::2] for model in models), strict=True):
        layers.append(np.stack([layer.weight.detach().numpy().T for layer in alike]))
        layers.append(np.stack([layer.bias.detach().numpy()[None] for layer in alike]))
    networks = Networks(np.array(examples.names), means, deviations, *layers)
    examples.check_export(networks, np.mean([model(inputs[:1000]).detach().numpy()[:, 0] for model in models], 0))
    return networks


def train_network(inputs: torch.Tensor, examples: Examples, seed: int) -> nn.Sequential:
    torch.manual_seed(seed)
    first, second = HIDDEN_LAYERS
    model = nn.Sequential(
        nn.Linear(inputs.shape[1], first), nn.ReLU(), nn.Linear(first, second), nn.ReLU(), nn.Linear(second, 1)
    )
    bad, weights = (torch.tensor(values, dtype=torch.float32) for values in (examples.bad, examples.weights))
    steps = [step for _ in range(PASSES) for step in torch.randperm(len(inputs)).split(EXAMPLES_A_STEP)]
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, total_steps=len(steps), pct_start=0.1)
    for step in steps:
        optimizer.zero_grad()
        nn.functional.binary_cross_entropy_with_logits(model(inputs[step])[:, 0], bad[step], weights[step]).backward()
        optimizer.step()
        schedule.step()
    return model


def train_forest(examples: Examples) -> Forest:
    model = HistGradientBoostingClassifier(
        learning_rate=0.22,
        max_iter=TREES,
        max_depth=DEPTH,
        max_leaf_nodes=None,
        min_samples_leaf=100,
        l2_regularization=30,
        max_features=0.3,
        monotonic_cst=[
            0 if name.startswith("memory") else name.endswith(RISING) - name.endswith(FALLING)
            for name in examples.names
        ],
        early_stopping=False,
        random_state=0,
    ).fit(examples.table, examples.bad, examples.weights)
    forest = as_arrays(model, examples.names)
    examples.check_export(forest, model.decision_function(examples.table[:1000]))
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


def write_judges(lessons: Sequence[Lesson]) -> None:
    torch.set_num_threads(1)
    examples = Examples(lessons)
    forest, networks = train_forest(examples), train_networks(examples)
    np.savez_compressed(FOLDER / "forest.npz", **vars(forest))
    np.savez_compressed(FOLDER / "networks.npz", **vars(networks))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("catalogs", type=Path)
    arguments = parser.parse_args()
    write_judges(list(all_lessons(read_memories(arguments.corpora, arguments.catalogs))))


if __name__ == "__main__":
    main()
