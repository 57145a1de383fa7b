"""What an operation reads: a file in any readable format, or one that is open, with her decisions."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from more_itertools import chunked, peekable

from tmclean_gui.errors import UserError
from tmclean_gui.formats import exporting
from tmclean_gui.formats.encoding import UTF_8
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.kinds import Kind, kind_of
from tmclean_gui.formats.snapshot import Snapshot, take_snapshot
from tmclean_gui.formats.sources import Source
from tmclean_gui.formats.xml_file import XmlFile
from tmclean_gui.maintenance.operations.outcome import Count, Outcome
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.output import Output
from tmclean_gui.workspace.progress import Report

READ_AT_ONCE = 500


class Input(NamedTuple):
    source: Source
    decided: Output | None = None
    """Of an open file. Its document must stay open."""

    @classmethod
    def of(cls, document: Document, number: int) -> "Input":
        file, facts = document.session.files[number], document.facts[number]
        decisions = {pair_id: decision for pair_id, decision in document.decisions_on(number).items() if pair_id > 0}
        name = Path("decided.xlf" if facts.working_file else "decided.tmx")
        return cls(file.on_disk.source, Output(document.cache.path, facts, file.content, decisions, False, False, name))

    @property
    def path(self) -> Path:
        return self.source.path

    def open(self, folder: Path, languages: Languages, report: Report) -> tuple[Snapshot, XmlFile]:
        """How the file came, and its XML as it is now. `folder` is empty."""
        if self.decided is None:
            snapshot = self._read(folder, languages)
            return snapshot, snapshot.xml
        snapshot = self.decided.facts.snapshot
        xml = snapshot.xml
        if self.decided.decisions:
            xml = replace(xml, path=folder / self.decided.destination)
            with xml.path.open("wb") as file:
                self.decided.write(file.write, lambda *_: report("Reading", 0))
        return snapshot, XmlFile.open(xml.path, languages, xml.encoding.codec) if any(languages) else xml

    def as_tmx(self, folder: Path, outcome: Outcome, report: Report) -> XmlFile:
        snapshot, xml = self.open(folder, Languages(), report)
        if not snapshot.saves_as_itself:
            outcome.remark(*(f"{self.path.name}: {remark}" for remark in snapshot.remarks))
        if not xml.format.working_file:
            return xml
        pairs = peekable(self._translated(xml, outcome, report))
        source_lang = pairs.peek().source_lang if pairs else ""
        with (path := folder / "exported.tmx").open("w", encoding="utf-8", newline="") as file:
            file.writelines(exporting.tmx_document(pairs, source_lang, snapshot.format_name))
        return XmlFile.open(path, Languages(), UTF_8.codec)

    def _read(self, folder: Path, languages: Languages) -> Snapshot:
        kind, encoding = kind_of(self.path, self.source.encoding)
        if kind is not Kind.XML or not encoding or self.source.partner:
            return take_snapshot(self.source, folder, languages)
        # Read where it lies: a copy of a large memory would only cost time and space.
        xml = XmlFile.open(self.path, languages, encoding.codec)
        return Snapshot(xml, xml.format.name, xml.tool, xml.encoding.label)

    def _translated(self, xml: XmlFile, outcome: Outcome, report: Report) -> Iterator[Pair]:
        damages = []
        with xml.path.open("rb") as stream:
            for extents in chunked(xml.scanner(stream), READ_AT_ONCE):
                report("Reading", 0)
                for reading, damage in xml.read(extents):
                    damages += [damage.description] if damage else []
                    for _, pair in reading.pairs:
                        if not pair.target.plain.strip() or pair.details.status == "rejected":
                            outcome.counts[Count.UNTRANSLATED] += 1
                        elif pair.source_lang and pair.target_lang:
                            yield pair
                        else:
                            raise UserError("the file does not say its languages. Convert it to TMX first.")
        if damages:
            outcome.remark(repaired(self.path, len(damages), damages[0]))


def repaired(path: Path, units: int, first_damage: str) -> str:
    return f"{path.name}: {counted(units, 'damaged unit')} repaired; open the file to see how. {first_damage}"
