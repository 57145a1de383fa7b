"""Step 1 of the deep model: let LaBSE read the examples, which is the slow part, and keep what it found.

python deep_readings.py CONVERTED_MODEL WORK_FOLDER CORPORA CATALOGS

The examples are units that the fast model was not trained on. On the others, its evidence is too good to be true.
"""

import argparse
import pickle
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from meaning_corpora import Memory, Unit, read_memories
from meaning_faults import FaultMaker

from tmclean_gui.classifier.deep.labse import Comparison, Labse

# For each corpus: how many of its memories to take, and how many good units of each. Every one is also spoiled.
CLEAN = {
    "ntrex": (16, 55),
    "catalogs": (16, 100),
    "tatoeba": (8, 80),
    "tico19": (3, 60),
    "python-docs": (1, 200),
    "kyoto-wiki": (1, 240),
}
# Of each language of ParaCrawl, at most.
SUBTLE_UNITS, BLATANT_UNITS, SPOILED_UNITS = 420, 50, 60
CONTEXT_UNITS = 400


class Reading(NamedTuple):
    """A unit's fields and LaBSE's comparison, as plain values."""

    source: str
    target: str
    bad: bool
    kind: str
    group: str
    """`subtle` and `blatant` have human labels, `clean` was published as a translation, and `spoiled` is made up."""
    comparison: Comparison


def labelled_units(whole: Memory, chance: random.Random) -> Iterator[tuple[str, Unit]]:
    middle = len(whole.units) // 2
    halves = {"blatant": (whole.units[:middle], BLATANT_UNITS), "subtle": (whole.units[middle:], SUBTLE_UNITS)}
    for group, (units, most) in halves.items():
        unseen = Memory(whole.corpus, whole.languages, units).part(held_out=True).units
        judged = [unit for unit in unseen if unit.label != "minor"]
        chosen = chance.sample(judged, min(most, len(judged)))
        yield from ((group, unit) for unit in chosen)
    good = [unit for unit in chosen if unit.label == "good"]
    yield from spoiled_units(good, range(min(SPOILED_UNITS, len(good))), chance)


def clean_units(whole: Memory, wanted: int, chance: random.Random) -> Iterator[tuple[str, Unit]]:
    units = whole.part(held_out=True).units
    start = chance.randint(0, max(0, len(units) - CONTEXT_UNITS))
    context = units[start : start + CONTEXT_UNITS]
    first = chance.randint(0, max(0, len(context) - wanted))
    places = range(first, min(len(context), first + wanted))
    yield from (("clean", context[place]) for place in places)
    yield from spoiled_units(context, places, chance)


def spoiled_units(good: Sequence[Unit], places: range, chance: random.Random) -> Iterator[tuple[str, Unit]]:
    maker = FaultMaker(good, chance)
    yield from (("spoiled", unit) for unit in map(maker.spoil, places) if unit)


def examples(memories: Sequence[Memory]) -> Iterator[tuple[Memory, list[tuple[str, Unit]]]]:
    chance = random.Random(0)
    for memory in memories:
        if memory.corpus == "paracrawl3":
            yield memory, list(labelled_units(memory, chance))
    for corpus, (count, wanted) in CLEAN.items():
        able = [m for m in memories if m.corpus == corpus and len(m.part(held_out=True).units) >= wanted]
        for memory in chance.sample(able, min(count, len(able))):
            yield memory, list(clean_units(memory, wanted, chance))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("model", "work", "corpora", "catalogs"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    arguments.work.mkdir(exist_ok=True)
    chosen = list(examples(read_memories(arguments.corpora, arguments.catalogs)))
    labse = Labse(arguments.model, threads=1)
    for memory, units in chosen:
        path = arguments.work / f"{memory.corpus}.{'_'.join(memory.languages)}.pickle"
        if not path.exists():
            found = labse.compare([(unit.source, unit.target) for _, unit in units], lambda: None)
            readings = [
                tuple(Reading(unit.source, unit.target, unit.label == "bad", unit.kind, group, comparison))
                for (group, unit), comparison in zip(units, found, strict=True)
            ]
            path.write_bytes(pickle.dumps(readings))
            print(path.name, len(readings), flush=True)


if __name__ == "__main__":
    main()
