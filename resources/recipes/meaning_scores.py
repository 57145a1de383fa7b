"""Scores the meaning model, through its public functions, on the units and languages that training never saw.

python meaning_scores.py CORPORA CATALOGS
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from meaning_corpora import HELD_OUT_LANGUAGES, WIDELY_TRANSLATED, Memory, Unit, read_memories, subtle_half
from meaning_faults import FaultMaker
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from tmclean_gui.classifier.meaning import REVIEW_RISK, Fault, diagnose, risks, survey

MOST_UNITS = 1000
CATALOG_LANGUAGES = {"de", "fr", "ja", "ru", "fi", "pl"}
Scores = Iterator[tuple[str, float]]


class Judged:
    def __init__(self, units: Sequence[Unit]) -> None:
        self.pairs = [(unit.source, unit.target) for unit in units]
        self.labels, self.kinds = np.array([(unit.label, unit.kind) for unit in units]).T
        self.survey = survey(self.pairs)
        self.risk = risks(self.pairs, self.survey)
        self.flagged = self.risk >= REVIEW_RISK

    def scores(self, name: str, among: NDArray[np.bool_] | bool = True) -> Scores:
        good, bad = (among & (self.labels == label) for label in ("good", "bad"))
        if bad.any():
            yield f"{name}: AUC", roc_auc_score(bad[good | bad], self.risk[good | bad])
            yield f"{name}: balanced accuracy", (self.flagged[bad].mean() + 1 - self.flagged[good].mean()) / 2
            yield f"{name}: bad units flagged", self.flagged[bad].mean()
            yield from ((f"{name}: right at remove", right) for right in bad[self.removed & (good | bad)])
        yield f"{name}: good units flagged", self.flagged[good].mean()


def labelled_scores(memory: Memory) -> Scores:
    """The whole memory is surveyed, which takes no labels, and its held-out units are scored."""
    is_unseen = not HELD_OUT_LANGUAGES.isdisjoint(memory.languages)
    for name, units in (("all", memory.units), ("subtle half", subtle_half(memory).units)):
        yield from Judged(units).scores(name, np.array([is_unseen or unit.held_out for unit in units]))


def plainly_spoiled(unit: Unit, neighbour: Unit, chance: random.Random) -> Unit:
    source, target, fault = chance.choice(
        [
            (unit.source, neighbour.target, Fault.MISALIGNED),
            (unit.source, unit.target[: len(unit.target) // 2 + 1], Fault.OMISSION),
            (f"{unit.source} {neighbour.source}", unit.target, Fault.OMISSION),
            (unit.source, f"{unit.target} {neighbour.target}", Fault.ADDITION),
        ]
    )
    return Unit(source, target, "bad", fault.name)


def made_up_scores(memory: Memory, chance: random.Random) -> Scores:
    good = [unit for unit in memory.part(held_out=True).units if unit.label == "good"][:MOST_UNITS]
    clean = Judged(good)
    yield from clean.scores("clean")
    for pair in clean.pairs[::10]:
        sides = diagnose(*pair, clean.survey)[1:]
        yield "clean: words unmatched", sum(side.words for side in sides) / max(1, sum(s.all_words for s in sides))

    plain = Judged(
        [
            plainly_spoiled(unit, good[at - 1], chance) if chance.random() < 0.05 else unit
            for at, unit in enumerate(good)
        ]
    )
    yield from plain.scores("5% plainly spoiled")
    for index in np.flatnonzero(plain.labels == "bad"):
        yield (
            "5% plainly spoiled: right kind",
            diagnose(*plain.pairs[index], plain.survey).fault.name == plain.kinds[index],
        )
        if plain.kinds[index] == Fault.MISALIGNED.name:
            yield "5% plainly spoiled: misaligned flagged", plain.flagged[index]

    maker = FaultMaker(good, chance)
    units = [(chance.random() < 0.2 and maker.spoil(index)) or unit for index, unit in enumerate(good)]
    yield from Judged(units).scores("20% spoiled as in training")


def group_of(memory: Memory) -> str | None:
    languages = set(memory.languages)
    if memory.corpus == "catalogs":
        return memory.corpus if languages & CATALOG_LANGUAGES else None
    if memory.corpus == "ntrex" and languages <= {"eng", *WIDELY_TRANSLATED}:
        return "ntrex, with English" if "eng" in languages else "ntrex, without English"
    if memory.corpus in ("ntrex", "paracrawl3") and languages & HELD_OUT_LANGUAGES:
        return f"{memory.corpus}, unseen languages"
    return None if memory.corpus == "ntrex" else memory.corpus


def report(memories: Sequence[Memory]) -> None:
    chance = random.Random(1)
    scores: dict[tuple[str, str], list[float]] = defaultdict(list)
    for memory in memories:
        if group := group_of(memory):
            found = labelled_scores(memory) if memory.corpus == "paracrawl3" else made_up_scores(memory, chance)
            for name, score in found:
                scores[group, name].append(score)
    for (group, name), values in sorted(scores.items()):
        print(f"{group:30} {name:50} {np.mean(values):.4f}  (mean of {len(values)})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("catalogs", type=Path)
    arguments = parser.parse_args()
    report(read_memories(arguments.corpora, arguments.catalogs))


if __name__ == "__main__":
    main()
