"""An audit: the units that were drawn, and her labels."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.maintenance.exports.units import Kept, Spelled, Units, is_translated, sole_pair
from tmclean_gui.maintenance.operations.strip_tags import without_tags
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.progress import Report

USUAL_SIZE, LARGEST_SIZE = 200, 2000


class Quality(StrEnum):
    """The values are stored."""

    VALID = "valid"
    MISALIGNED = "misaligned"
    WRONG_LANGUAGE = "wrong language"
    BAD_SEGMENTATION = "bad segmentation"
    MACHINE_TRANSLATION = "machine translation"
    ERROR = "error"
    FREE = "free"

    @property
    def is_error(self) -> bool:
        return self not in (Quality.VALID, Quality.FREE)


@dataclass
class Drawn:
    """It holds the texts, so an audit outlasts any change to the memory."""

    file: str
    number: str
    source: str
    target: str
    label: Quality | None = None


@dataclass
class Audit:
    languages: Languages
    population: int
    """How many units the sample was drawn from."""
    units: list[Drawn]
    """In random order, so that those she has labelled are a random sample too."""

    @property
    def labels(self) -> list[Quality]:
        return [unit.label for unit in self.units if unit.label]

    @property
    def is_finished(self) -> bool:
        return all(unit.label for unit in self.units)


def draw(units: Units, size: int, seed: int, report: Report) -> Audit:
    """A larger sample with the same seed begins with the smaller one."""
    random, languages, population = Random(seed), set[Spelled](), 0

    def lots() -> Iterator[tuple[float, Kept, Pair]]:
        nonlocal population
        for kept in units.stream("Drawing", report):
            for pair in kept.pairs:
                # In a working file, an empty target is only not translated yet.
                if is_translated(pair) or not units.facts[kept.record.file].working_file:
                    population += 1
                    languages.add((pair.source_lang, pair.target_lang))
                    yield random.random(), kept, pair

    drawn = [
        Drawn(
            units.paths[kept.record.file].name.encode(errors="replace").decode(),
            kept.number,
            without_tags(pair.source.pieces()),
            without_tags(pair.target.pieces()),
        )
        for _, kept, pair in heapq.nsmallest(size, lots(), key=lambda lot: lot[0])
    ]
    if not drawn:
        raise UserError("There are no translated units to draw from.")
    return Audit(sole_pair(languages), population, drawn)
