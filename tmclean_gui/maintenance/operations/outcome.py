"""What an operation did, or would do."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.maintenance.operations.unit import Unit, short_name
from tmclean_gui.text.segment import Segment, compose

MOST_EXAMPLES = 20


class Count(Enum):
    READ = "Units read"
    CHANGED = "Units changed"
    DUPLICATES = "Exact duplicates left out"
    WITHOUT_PAIR = "Units left out for lack of a language"
    UNTRANSLATED = "Untranslated or rejected segments left out"
    TAGS = "Tags removed"
    EMPTIED = "Segments that held only tags"
    USERS = "User names replaced"
    EMAILS = "E-mail addresses replaced"
    PHONES = "Phone numbers replaced"
    EMPTY = "Empty targets"
    FILLED = "Filled"
    LOCKED = "Locked, and left alone"
    UNMATCHED = "Without an exact match"
    OTHER_TAGS = "Matches not used, since their tags do not fit"
    AMBIGUOUS = "With several translations, of which the newest is used"
    WRITTEN = "Units written"


class Example(NamedTuple):
    place: str
    before: Segment
    after: Segment
    """Empty where the unit is left out."""


class Written(NamedTuple):
    path: Path
    """Only a name, in a preview without a destination."""
    units: int
    backup: Path | None = None


@dataclass
class Outcome:
    counts: Counter[Count] = field(default_factory=Counter)
    examples: list[Example] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    files: list[Written] = field(default_factory=list)
    is_partial: bool = False
    """Whether only the first units were looked at."""

    def figures(self) -> list[tuple[Count, int]]:
        return [(count, self.counts[count]) for count in Count if count in self.counts]

    def remark(self, *remarks: str) -> None:
        self.remarks += [remark for remark in remarks if remark not in self.remarks]

    @property
    def wants_examples(self) -> bool:
        return len(self.examples) < MOST_EXAMPLES

    def show(self, unit: Unit, xml: str | None) -> None:
        """Keep the parts that differ as an example. None stands for a unit that is left out."""
        if not self.wants_examples:
            return
        if xml is None:
            self.examples.append(Example(str(unit.number), _joined(_texts(unit)), Segment()))
            return
        changed = unit.rewritten(xml)
        (old_texts, new_texts), (old, new) = (_texts(unit), _texts(changed)), (_fields(unit), _fields(changed))
        before, after = [part for part in old if part not in new], [part for part in new if part not in old]
        if old_texts != new_texts or not (before or after):
            before, after = [*old_texts, *before], [*new_texts, *after]
        # The first language stays, so that she knows the unit and a removed field does not look like a lost unit.
        elif old_texts:
            before, after = [*before, old_texts[0]], [*after, old_texts[0]]
        self.examples.append(Example(str(unit.number), _joined(before), _joined(after)))


def _texts(unit: Unit) -> list[Segment]:
    return [compose([f"{variant.language}: ", variant.segment]) for variant in unit.variants]


def _fields(unit: Unit) -> list[Segment]:
    return list(dict.fromkeys(compose([f"{short_name(name)}: {value}"]) for name, value in unit.fields()))


def _joined(parts: list[Segment]) -> Segment:
    return compose([piece for part in parts for piece in (" | ", part)][1:])
