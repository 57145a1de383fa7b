"""What an operation did, or would do."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.maintenance.operations.unit import Unit, short_name
from tmclean_gui.text.segment import Segment, compose

MOST_EXAMPLES = 20
_MOST_ALIKE, _MOST_LOOKED_AT, _GLIMPSE = 3, 3000, 36


class Count(Enum):
    READ = "Units read"
    CHANGED = "Units changed"
    DUPLICATES = "Exact duplicates left out"
    WITHOUT_PAIR = "Units left out for lack of a language"
    UNTRANSLATED = "Untranslated or rejected segments left out"
    TAGS = "Tags removed"
    EMPTIED = "Segments that held only tags"
    USERS = "Different user names replaced"
    EMAILS = "Different e-mail addresses replaced"
    PHONES = "Different phone numbers replaced"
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
    is_edit: bool = True
    """False where the words that differ would say nothing: whole languages move or go, or one translates the other."""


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
    _looked_at: Counter[object] = field(default_factory=Counter)

    def figures(self) -> list[tuple[Count, int]]:
        return [(count, self.counts[count]) for count in Count if count in self.counts]

    def remark(self, *remarks: str) -> None:
        self.remarks += [remark for remark in remarks if remark not in self.remarks]

    @property
    def wants_examples(self) -> bool:
        return len(self.examples) < MOST_EXAMPLES and self._looked_at.total() < _MOST_LOOKED_AT

    def show(self, unit: Unit, xml: str | None) -> None:
        """Keep the parts that differ as an example. None stands for a unit that is left out."""
        if not self.wants_examples:
            return
        place = str(unit.number)
        if xml is None:
            self.examples.append(Example(place, _joined(_texts(unit, _GLIMPSE)), Segment(), is_edit=False))
            return
        changed = unit.rewritten(xml)
        old, new = _fields(unit), _fields(changed)
        before, after = [part for part in old if part not in new], [part for part in new if part not in old]
        if _texts(unit) == _texts(changed) and (before or after):
            # The same change to a field, over and over, would crowd out the rare changes to texts.
            self._looked_at[key := (*before, *after)] += 1
            if self._looked_at[key] <= _MOST_ALIKE:
                start = _texts(unit, _GLIMPSE)[:1]
                self.examples.append(Example(place, _joined(before + start), _joined(after + start)))
        elif {variant.segment for variant in changed.variants} <= {variant.segment for variant in unit.variants}:
            sides = (_joined(_texts(one, _GLIMPSE)) for one in (unit, changed))
            self.examples.append(Example(place, next(sides), next(sides), is_edit=False))
        else:
            self.examples.append(Example(place, _joined(_texts(unit) + before), _joined(_texts(changed) + after)))


def _texts(unit: Unit, longest: int | None = None) -> list[Segment]:
    sides = ((variant.language, variant.segment) for variant in unit.variants)
    return [
        compose([f"{language}: ", segment.slice(0, longest), "…" if longest and len(segment.text) > longest else ""])
        for language, segment in sides
    ]


def _fields(unit: Unit) -> list[Segment]:
    return list(dict.fromkeys(compose([f"{short_name(name)}: {value}"]) for name, value in unit.fields()))


def _joined(parts: list[Segment]) -> Segment:
    return compose([piece for part in parts for piece in (" | ", part)][1:])
