"""What all exports share: they count first, which is their preview, and read the units again to write them."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.format import Stamp
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.maintenance.exports.units import Kept, Spelled, Units, is_translated
from tmclean_gui.maintenance.operations.outcome import Count, Example
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.operations.strip_tags import without_tags
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment, compose
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.atomic import copy_to


@dataclass(frozen=True)
class Export(Operation):
    units: Units
    dated: Stamp | None = None
    """Makes each unit newer than its copy in her CAT tool. The user is for units that name none."""

    extensions: ClassVar[Sequence[str]] = ()
    keeps_tags: ClassVar[bool] = True

    @abstractmethod
    def products(self, run: Run, counting: Iterator[Kept], languages: set[Spelled]) -> list[Product]:
        """It must go through `counting`, which fills `languages`."""

    def apply(self, run: Run) -> list[Product]:
        languages: set[Spelled] = set()
        return self.products(run, self._counting(run, languages), languages)

    def takes(self, kept: Kept, pair: Pair) -> bool:
        """A memory's empty units are hers to reject, but a working file's are only not translated yet."""
        return is_translated(pair) or not self.units.facts[kept.record.file].working_file

    def place_of(self, kept: Kept) -> object:
        """Neighbours with the same place are written as one unit."""
        return kept.record.id

    def plain(self, segment: Segment) -> str:
        return without_tags(segment.pieces()) if segment.tags else segment.text

    def again(self, run: Run, units: Units | None = None) -> Iterator[Kept]:
        for kept in (units or self.units).stream("Writing", run.report):
            if pairs := [self._stamped(pair) for pair in kept.pairs if self.takes(kept, pair)]:
                yield Kept(kept.record, pairs)

    def stamp_for(self, pair: Pair) -> Stamp | None:
        return self.dated and self.dated._replace(user=pair.details.changed_by or self.dated.user)

    def one_file(self, run: Run, fill: Callable[[Write], object]) -> list[Product]:
        label = "changes" if self.dated else "export"
        return [Product(label, run.outcome.counts[Count.WRITTEN], partial(_spooled, run, fill), self.extensions)]

    def _stamped(self, pair: Pair) -> Pair:
        if not (stamp := self.stamp_for(pair)):
            return pair
        return pair._replace(details=pair.details._replace(changed=stamp.date, changed_by=stamp.user))

    def _counting(self, run: Run, languages: set[Spelled]) -> Iterator[Kept]:
        outcome, counts, repaired = run.outcome, Counter[Count](), set[tuple[int, int]]()
        last_place = None
        for kept in self.units.stream("Counting", run.report):
            if run.limit and counts[Count.WRITTEN] >= run.limit:
                outcome.is_partial = True
                break
            pairs = [pair for pair in kept.pairs if self.takes(kept, pair)]
            counts[Count.UNTRANSLATED] += max(1, len(kept.pairs)) - len(pairs)
            if pairs and (place := self.place_of(kept)) != last_place:
                counts[Count.WRITTEN] += len(pairs)
                last_place = place
            for pair in pairs:
                languages.add((pair.source_lang, pair.target_lang))
                if not self.keeps_tags:
                    counts[Count.TAGS] += len(pair.source.tags) + len(pair.target.tags)
                if outcome.wants_examples:
                    sides = self._shown(pair.source), self._shown(pair.target)
                    outcome.examples.append(Example(kept.number, *sides, is_edit=False))
            if pairs:
                record = kept.record
                if record.pair.details.damage and record.id not in self.units.decisions:
                    repaired.add((record.file, record.unit))
                yield Kept(record, pairs)
        if not counts[Count.WRITTEN]:
            raise UserError("There are no units to export.")
        outcome.counts += counts
        if repaired:
            outcome.remark(f"Written as repaired, without a review: {counted(len(repaired), 'damaged unit')}.")

    def _shown(self, segment: Segment) -> Segment:
        return segment if self.keeps_tags else compose([self.plain(segment)])


def remark_on_update(run: Run, rejected: int, new_sources: int) -> None:
    """An import finds a unit by its source, and deletes nothing."""
    if rejected:
        run.outcome.remark(f"An import deletes nothing. Your CAT tool will keep {counted(rejected, 'rejected unit')}.")
    if new_sources:
        units = counted(new_sources, "unit")
        run.outcome.remark(f"The source has changed in {units}. An import adds those beside the old ones.")


def write_text(pieces: Iterable[str], write: Write) -> None:
    for piece in pieces:
        write(piece.encode())


def _spooled(run: Run, fill: Callable[[Write], object], write: Write) -> None:
    """By way of the cache, since each call of `write` reports progress, and there would be one for every unit."""
    with naming(path := run.scratch()), path.open("wb") as file:
        fill(file.write)
    copy_to(write, path)
