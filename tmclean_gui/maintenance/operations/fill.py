"""A bilingual file's empty targets, filled from the exact matches of memories."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from more_itertools import chunked

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats import markup
from tmclean_gui.formats.format import Change, Languages, Merged
from tmclean_gui.formats.layout import Extent, Gap
from tmclean_gui.formats.rewriting import Changes, Write, rewrite
from tmclean_gui.formats.sdlxliff import SdlXliff
from tmclean_gui.formats.snapshot import Snapshot, write_packed
from tmclean_gui.formats.xliff import ExactMatch
from tmclean_gui.formats.xml_file import XmlFile
from tmclean_gui.maintenance.operations.direction import variants_in
from tmclean_gui.maintenance.operations.inputs import READ_AT_ONCE, repaired
from tmclean_gui.maintenance.operations.matches import Matches, wording
from tmclean_gui.maintenance.operations.outcome import Count, Example
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.operations.unit import field_xml
from tmclean_gui.text.language import language_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.atomic import split_name
from tmclean_gui.workspace.output import own_extensions

ORIGIN_PROPERTY = "x-tmclean-filled-from"


class _Empty(NamedTuple):
    extent: Extent
    slot: int
    number: str
    pair: Pair


@dataclass(frozen=True)
class Fill(Operation):
    """The first input is the bilingual file, and the others are the memories."""

    languages: Languages = Languages()
    """For a file that does not say its own."""

    def apply(self, run: Run) -> list[Product]:
        if len(run.inputs) < 2:
            raise UserError("Name a bilingual file and at least one memory.")
        path, counts = run.inputs[0].path, run.outcome.counts
        counts.update({Count.EMPTY: 0, Count.FILLED: 0})
        with naming(path):
            (folder := run.scratch()).mkdir()
            snapshot, xml = run.inputs[0].open(folder, self.languages, run.report)
            survey = _Survey(run, xml)
            empties = list(survey.empty_targets())
        matches = _matches(run, empties)
        changes: dict[Extent, dict[int, Change]] = {extent: {} for extent in survey.damaged}
        for batch in chunked(empties, READ_AT_ONCE):
            run.report("Working", 1)
            for extent, slot, number, pair in batch:
                if found := matches.translate(_key(pair.source, pair.source_lang, pair.target_lang), pair):
                    target, (_, (memory,)) = found
                    changes.setdefault(extent, {})[slot] = _change(xml, target, memory)
                    counts[Count.FILLED] += 1
                    if run.outcome.wants_examples:
                        run.outcome.examples.append(Example(number, pair.source, target, is_edit=False))
        if not snapshot.saves_as_itself:
            run.outcome.remark(f"{snapshot.format_name} is only read, so the filled file is TMX.")
        extensions = [e for e in own_extensions(snapshot, path) if e.endswith(".gz") == (snapshot.packing == ".gz")]
        extensions = extensions[:1] if snapshot.packing else extensions
        write = partial(_write, snapshot, xml, changes, survey.damaged_frame, folder)
        return [Product("filled", survey.units, write, extensions)]


class _Survey:
    def __init__(self, run: Run, xml: XmlFile) -> None:
        self._run, self._xml = run, xml
        self.units, self.damaged, self.damaged_frame = 0, dict[Extent, str](), list[Gap]()

    def empty_targets(self) -> Iterator[_Empty]:
        run, xml, path = self._run, self._xml, self._run.inputs[0].path
        with xml.path.open("rb") as stream:
            scanner = xml.scanner(stream)
            for extents in chunked(scanner, READ_AT_ONCE):
                run.report("Reading", 0)
                for extent, (reading, damage) in zip(extents, xml.read(extents), strict=True):
                    if damage:
                        self.damaged[extent] = damage.description
                    for slot, pair in reading.pairs:
                        if self._is_to_fill(pair):
                            number = pair.details.label or str(self.units + xml.format.unit_number(slot) + 1)
                            yield _Empty(extent, slot, number, pair)
                    self.units += reading.units
        if self.damaged:
            run.outcome.remark(repaired(path, len(self.damaged), next(iter(self.damaged.values()))))
        if frame_damage := xml.frame_damage(scanner.gaps):
            self.damaged_frame = scanner.gaps
            run.outcome.remark(f"{path.name}: damage outside the units repaired. {frame_damage}")

    def _is_to_fill(self, pair: Pair) -> bool:
        outcome = self._run.outcome
        if pair.target.plain.strip() or not pair.source.plain.strip():
            return False
        if not (pair.source_lang and pair.target_lang):
            raise UserError(
                f"the file does not say its {'target' if pair.source_lang else 'source'} language. Name it."
            )
        outcome.counts[Count.EMPTY] += 1
        if pair.details.locked:
            outcome.counts[Count.LOCKED] += 1
            return False
        if isinstance(self._xml.format, SdlXliff) and not pair.details.label:
            outcome.remark("Paragraphs that Trados has not segmented stay empty. Open and save the file there first.")
            return False
        return True


def _matches(run: Run, empties: list[_Empty]) -> Matches:
    wanted: dict[tuple[str, str], set[str]] = {}
    for *_, pair in empties:
        wanted.setdefault((pair.source_lang, pair.target_lang), set()).add(wording(pair.source))
    matches, has_languages = Matches(run), False
    memories = [run.open(given) for given in run.inputs[1:]]
    for memory, unit in run.units(memories, is_counted=False):
        variants = unit.variants
        for (source_lang, target_lang), texts in wanted.items():
            targets = variants_in(variants, target_lang)
            # The text must be the same anyway, so the source's region does not matter.
            for source in variants if targets else ():
                if source not in targets and language_of(source.language).primary == language_of(source_lang).primary:
                    has_languages = True
                    if wording(segment := source.segment) in texts:
                        name = markup.FORBIDDEN_IN_XML.sub(" ", split_name(memory.path)[0])
                        matches.add(_key(segment, source_lang, target_lang), unit, source, targets[0], [name])
    if wanted and not has_languages:
        known = (code for memory in memories for code in memory.languages)
        run.refuse("no unit of the memory has both {} and {}".format(*next(iter(wanted))), known)
    return matches


def _key(source: Segment, source_lang: str, target_lang: str) -> str:
    return f"{source_lang} {target_lang} {wording(source)}"


def _change(xml: XmlFile, target: Segment, memory: str) -> Change:
    if xml.format.working_file:
        return ExactMatch.of(target, memory)
    return Change(
        target=target, merged=(Merged(0, False, ORIGIN_PROPERTY, memory, field_xml(ORIGIN_PROPERTY, memory)),)
    )


def _write(snapshot: Snapshot, xml: XmlFile, changes: Changes, frame: list[Gap], folder: Path, write: Write) -> None:
    with tempfile.TemporaryFile(dir=folder) as packed:
        write_packed(snapshot, snapshot.packing, packed, lambda part: rewrite(xml, changes, part, frame))
        packed.seek(0)
        while block := packed.read(1 << 22):
            write(block)
