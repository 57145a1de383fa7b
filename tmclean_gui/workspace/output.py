"""Writes one file of a document, with its changes, in the format that a name asks for."""

import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tmclean_gui.errors import UserError
from tmclean_gui.formats import exporting, rewriting
from tmclean_gui.formats.format import Change
from tmclean_gui.formats.layout import Extent
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.formats.snapshot import Snapshot, write_packed
from tmclean_gui.formats.tmx import REASON_PROPERTY
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.atomic import copy_to, split_name
from tmclean_gui.workspace.decision import Decision, as_written
from tmclean_gui.workspace.file_parts import Content
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.reading import FileFacts
from tmclean_gui.workspace.store import Store

_TMX = (".tmx", ".tmx.gz")
_XLIFF = (".xlf", ".xliff")
_DIALECTS = {"SDLXLIFF": ".sdlxliff", "memoQ XLIFF": ".mqxliff", "Phrase XLIFF": ".mxliff", "Wordfast XLIFF": ".txlf"}


def own_extensions(snapshot: Snapshot, read_from: Path) -> list[str]:
    """Those under which the file is written as itself, losing nothing. The usual one comes first."""
    own = [split_name(read_from)[1].lower()] if snapshot.saves_as_itself else []
    if not snapshot.xml.format.working_file:
        return list(dict.fromkeys([*(e for e in own if e not in _XLIFF), *_TMX]))
    dialect = [_DIALECTS[name]] if (name := snapshot.xml.format.name) in _DIALECTS else []
    return list(dict.fromkeys([*(e for e in own if e not in _TMX), *dialect, *_XLIFF]))


def export_extensions(snapshot: Snapshot) -> tuple[str, ...]:
    return _TMX if snapshot.xml.format.working_file else _XLIFF


@dataclass
class Output:
    """Plain data until it is used, so that it can travel to another process."""

    folder: Path
    facts: FileFacts
    content: Content
    decisions: Mapping[int, Decision]
    repairs_frame: bool
    repairs_units: bool
    destination: Path
    left_out: int = 0
    """Set by an export: how many segments had no translation to put into a memory."""

    def __post_init__(self) -> None:
        snapshot, read_from = self.facts.snapshot, self.content.source.path
        self._extension = split_name(self.destination)[1].lower()
        own = own_extensions(snapshot, read_from)
        is_same_kind = self._extension == split_name(read_from)[1].lower()
        self.is_export = self._extension in export_extensions(snapshot)
        self._is_copy = is_same_kind and not (self.decisions or self.repairs_frame or self.repairs_units)
        self._packing = ".gz" if self._extension.endswith(".gz") else snapshot.packing if is_same_kind else ""
        if not (self._extension in own or self.is_export or (self._is_copy and not self.content.source.partner)):
            known = ", ".join([*own, *export_extensions(snapshot)])
            raise UserError(f"{self.destination}: {snapshot.format_name} can be written only as one of {known}.")

    @property
    def rejects_to_a_file(self) -> bool:
        """In a working file that is saved as itself, rejected segments stay, marked."""
        stays = self.facts.working_file and not self.is_export
        return not stays and any(decision.change.rejection for decision in self.decisions.values())

    @property
    def undecided_damage(self) -> int:
        if not self.facts.damaged:
            return 0
        with Store(self.folder) as store:
            return len(self.facts.damaged.keys() - {record.extent for record in store.stream(self.decisions)})

    def write(self, write: Write, report: Report) -> None:
        source, snapshot = self.content.source, self.facts.snapshot
        # An archive that is packed again has other bytes, so an unchanged one is copied.
        if self._is_copy and source.path.exists() and Content.of(source) == self.content:
            return copy_to(write, source.path)
        size, done = max(1, snapshot.xml.path.stat().st_size), 0

        def write_xml(write_part: Write) -> None:
            def reporting(data: bytes) -> None:
                nonlocal done
                write_part(data)
                if (done := done + len(data)) >> 22 != (done - len(data)) >> 22:
                    report("Saving", min(1, done / size))

            self._write_xml(reporting)

        if not self._packing:
            return write_xml(write)
        with tempfile.TemporaryFile(dir=self.folder) as packed:
            write_packed(snapshot, self._packing, packed, write_xml)
            packed.seek(0)
            while block := packed.read(1 << 22):
                write(block)
        return None

    def write_rejected(self, write: Write) -> None:
        if not self.facts.working_file:
            return rewriting.write_rejected(self.facts.snapshot.xml, self._changes, write)
        rejected = sorted(pair_id for pair_id, decision in self.decisions.items() if decision.change.rejection)
        with Store(self.folder) as store:
            pairs = (_with_reason(r.pair, self.decisions[r.id].change.rejection) for r in store.stream(rejected))
            return _write_text(self._as_tmx(pairs), write)

    def _write_xml(self, write: Write) -> None:
        if not self.is_export:
            gaps = self.facts.gaps if self.repairs_frame else ()
            rewriting.rewrite(self.facts.snapshot.xml, self._changes, write, gaps)
            return
        with Store(self.folder) as store:
            if self._extension in _TMX:
                _write_text(self._as_tmx(self._translated(self._kept(store, self.facts.ids))), write)
            elif not self.facts.pairs:
                raise UserError("there are no pairs to write, and an XLIFF file cannot be empty.")
            else:
                pairs = self._kept(store, store.ids_by_lane(self.facts.ids))
                _write_text(exporting.xliff_document(pairs, self.content.source.path.name), write)

    @cached_property
    def _changes(self) -> dict[Extent, dict[int, Change]]:
        repaired = (
            self.facts.damaged if self.repairs_units else self.facts.unpaired_damage if self.repairs_frame else ()
        )
        changes: dict[Extent, dict[int, Change]] = {extent: {} for extent in repaired}
        with Store(self.folder) as store:
            for record in store.stream(sorted(self.decisions)):
                changes.setdefault(record.extent, {})[record.slot] = self.decisions[record.id].change
        return changes

    def _kept(self, store: Store, ids: Sequence[int]) -> Iterator[Pair]:
        for record in store.stream(ids):
            yield from as_written(record.pair, self.decisions.get(record.id))

    def _translated(self, pairs: Iterable[Pair]) -> Iterator[Pair]:
        for pair in pairs:
            if pair.target.plain.strip() and pair.details.status != "rejected":
                yield pair
            else:
                self.left_out += 1

    def _as_tmx(self, pairs: Iterable[Pair]) -> Iterator[str]:
        source_lang = max(self.facts.languages, key=self.facts.languages.__getitem__, default=("", ""))[0]
        return exporting.tmx_document(pairs, source_lang, self.facts.snapshot.format_name)


def _with_reason(pair: Pair, reason: str) -> Pair:
    return pair._replace(details=pair.details._replace(fields=[(REASON_PROPERTY, reason), *pair.details.fields]))


def _write_text(pieces: Iterable[str], write: Write) -> None:
    for piece in pieces:
        write(piece.encode())
