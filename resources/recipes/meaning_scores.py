"""Scores the meaning model, through its public functions, on the units and languages that training never saw.

python meaning_scores.py CORPORA CATALOGS
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from meaning_corpora import HELD_OUT_LANGUAGES, Memory, Unit, read_memories, subtle_half
from meaning_faults import FaultMaker
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from tmclean_gui.classifier.meaning import REMOVE_RISK, REVIEW_RISK, risks, survey

MOST_UNITS = 500
Scores = Iterator[tuple[str, float]]


def judge(units: Sequence[Unit]) -> NDArray[np.float32]:
    pairs = [(unit.source, unit.target) for unit in units]
    return risks(pairs, survey(pairs))


def flag_scores(name: str, risk: NDArray[np.float32], bad: NDArray[np.bool_]) -> Scores:
    yield f"{name}: AUC", roc_auc_score(bad, risk)
    yield f"{name}: bad units flagged", (risk[bad] >= REVIEW_RISK).mean()
    for verdict, threshold in (("review", REVIEW_RISK), ("remove", REMOVE_RISK)):
        yield from ((f"{name}: right at {verdict}", right) for right in bad[risk >= threshold])


def labelled_scores(memory: Memory) -> Scores:
    risk = judge(memory.units)
    labels, kinds = np.array([(unit.label, unit.kind) for unit in memory.units]).T
    judged = labels != "minor"
    yield from flag_scores("human labels", risk[judged], labels[judged] == "bad")
    in_language = judged & (kinds != "L")
    yield "human labels: AUC without wrong language", roc_auc_score(labels[in_language] == "bad", risk[in_language])
    subtle = subtle_half(memory).units
    labels = np.array([unit.label for unit in subtle])
    judged = labels != "minor"
    yield "human labels: AUC of the subtle half", roc_auc_score(labels[judged] == "bad", judge(subtle)[judged])


def made_up_scores(memory: Memory, chance: random.Random) -> Scores:
    good = [unit for unit in memory.units if unit.label == "good"][:MOST_UNITS]
    yield "clean: flagged", (judge(good) >= REVIEW_RISK).mean()
    maker = FaultMaker(good, chance)
    units = [(chance.random() < 0.2 and maker.spoil(index)) or unit for index, unit in enumerate(good)]
    yield from flag_scores("a fifth spoiled", judge(units), np.array([unit.label == "bad" for unit in units]))


def report(memories: Sequence[Memory]) -> None:
    chance = random.Random(1)
    scores: dict[tuple[str, str], list[float]] = defaultdict(list)
    for memory in (memory.part(held_out=True) for memory in memories):
        if sum(unit.label == "good" for unit in memory.units) < 80:
            continue
        group = memory.corpus + ("" if HELD_OUT_LANGUAGES.isdisjoint(memory.languages) else ", unseen languages")
        for name, score in labelled_scores(memory) if memory.corpus == "paracrawl3" else made_up_scores(memory, chance):
            scores[group, name].append(score)
    for (group, name), values in sorted(scores.items()):
        print(f"{group:30} {name:42} {np.mean(values):.3f}  (mean of {len(values)})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("catalogs", type=Path)
    arguments = parser.parse_args()
    report(read_memories(arguments.corpora, arguments.catalogs))


if __name__ == "__main__":
    main()
