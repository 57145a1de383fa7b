"""The scan's first stage: files into the store."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tmclean_gui.checks.groupings import same_source
from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.layout import Extent, Gap
from tmclean_gui.formats.snapshot import Snapshot, take_snapshot
from tmclean_gui.formats.sources import Source
from tmclean_gui.formats.xml_file import XmlFile
from tmclean_gui.text.language import language_of
from tmclean_gui.workspace.bulletin import Bulletin, ids_of
from tmclean_gui.workspace.decision import frame_id
from tmclean_gui.workspace.fields import FieldValues, added_up, client_in, count_values
from tmclean_gui.workspace.fingerprint import content_key, fingerprint, key_of
from tmclean_gui.workspace.gathering import Keys, Precedents
from tmclean_gui.workspace.lanes import Lane, languages_to_consult
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.store import Store, pair_columns
from tmclean_gui.workspace.workers import Workers

_FIRST_UNITS, _BATCH_UNITS, _BATCH_BYTES = 200, 2000, 1 << 22


class Content(NamedTuple):
    """A file to read, and the fingerprint that its bytes had when it was opened."""

    source: Source
    fingerprint: str

    @classmethod
    def of(cls, source: Source) -> "Content":
        with naming(source.path):
            return cls(source, "".join(fingerprint(path) for path in (source.path, source.partner) if path))


@dataclass
class FileFacts:
    """What reading a file has shown so far."""

    snapshot: Snapshot
    fingerprint: str
    """Of the snapshot."""
    first_id: int
    pairs: int = 0
    units: int = 0
    languages: dict[tuple[str, str], int] = field(default_factory=dict)
    """How many pairs there are of each language pair, by the codes as the file spells them."""
    fields: FieldValues = field(default_factory=dict)
    is_read: bool = False
    damaged: dict[Extent, str] = field(default_factory=dict)
    unpaired_damage: list[Extent] = field(default_factory=list)
    """Damaged units that hold no pair, and so have no finding. They are repaired with the frame."""
    frame_damage: str = ""
    gaps: Sequence[Gap] = ()
    """Kept only where the frame is damaged."""

    @property
    def ids(self) -> range:
        return range(self.first_id, self.first_id + self.pairs)

    @property
    def working_file(self) -> bool:
        return self.snapshot.xml.format.working_file

    @property
    def outer_damage(self) -> list[str]:
        """The damage that no finding reports."""
        return [*filter(None, [self.frame_damage]), *(self.damaged[extent] for extent in self.unpaired_damage)]


def ids_by_file(facts: Sequence[FileFacts], ids: Iterable[int]) -> dict[int, list[int]]:
    """For each file that has any of them, its ids in rising order, the frame's first."""
    rising = sorted(ids)
    starts = [*(bisect_left(rising, file.first_id) for file in facts), len(rising)]
    frames = set(rising[: starts[0]])
    parts = ([*frames & {frame_id(n)}, *rising[starts[n] : starts[n + 1]]] for n in range(len(facts)))
    return {number: part for number, part in enumerate(parts) if part}


class _Batch(NamedTuple):
    units: int
    pairs: list[tuple[int, tuple[str, str, str], tuple[object, ...]]]
    """Each pair's unit within the batch, its languages and client, and its columns."""
    keys: list[int]
    """Of each pair's content, or in a reference memory of its source."""
    damaged: list[tuple[Extent, str, bool]]
    fields: FieldValues
    end: int


class Reader:
    def __init__(
        self, store: Store, folder: Path, workers: Workers, report: Report, client_field: str, client: str
    ) -> None:
        self.files: list[FileFacts] = []
        self.lanes: dict[Lane, int] = {}
        self.lane_of_pair: list[int] = [-1]
        """By id."""
        self._store, self._folder, self._workers, self._report = store, folder, workers, report
        self._client_field, self._client = client_field, client
        self._source_keys: list[Keys] = [np.zeros(0, np.int64)]

    def read(self, contents: Sequence[Content], languages: Languages) -> None:
        self._read_files("Reading", contents, languages, is_reference=False)

    def read_references(self, contents: Sequence[Content]) -> Precedents:
        """Into the store after the document's own pairs, in empty bulletins: the index never hears of them."""
        first_id = len(self.lane_of_pair)
        self._read_files("Reading references", contents, languages_to_consult(list(self.lanes)), is_reference=True)
        lane_of_pair = ids_of(self.lane_of_pair[first_id:])
        return Precedents(first_id, np.concatenate(self._source_keys), lane_of_pair, list(self.lanes))

    def _read_files(self, stage: str, contents: Sequence[Content], languages: Languages, is_reference: bool) -> None:
        for number, content in enumerate(contents):
            with naming(content.source.path):
                for share in self._read_file(content, languages, is_reference):
                    self._report(stage, (number + share) / len(contents))

    def _read_file(self, content: Content, languages: Languages, is_reference: bool) -> Iterator[float]:
        """Yields the share that is read."""
        yield 0
        number = len(self.files)
        (folder := self._folder / str(number)).mkdir()
        snapshot = take_snapshot(content.source, folder, languages)
        if Content.of(content.source) != content:
            raise UserError("it changed while it was being opened. Open it again once it is written.")
        xml = snapshot.xml
        facts = FileFacts(snapshot, fingerprint(xml.path), first_id=len(self.lane_of_pair))
        self.files.append(facts)
        self._store.note(f"file {number}", facts)
        size = xml.path.stat().st_size
        with xml.path.open("rb") as stream:
            scanner = xml.scanner(stream)
            batches = _batches(iter(scanner))
            # The first rows are read here, so that they show while the workers start.
            how = self._client_field, "" if is_reference else self._client, is_reference
            first = _read_batch(xml, next(batches, []), *how)
            rest = self._workers.map(_read_batch, ((xml, extents, *how) for extents in batches))
            for batch in chain([first], rest):
                self._add(number, facts, batch, is_reference)
                yield batch.end / size
        facts.frame_damage = xml.frame_damage(scanner.gaps)
        facts.gaps = scanner.gaps if facts.frame_damage else ()
        facts.is_read = True
        self._store.note(f"file {number}", facts)

    def _add(self, number: int, facts: FileFacts, batch: _Batch, is_reference: bool) -> None:
        rows, first_id = [], len(self.lane_of_pair)
        lanes = {kind: self._lane(*kind, facts) for kind in dict.fromkeys(p[1] for p in batch.pairs)}
        for pair_id, (unit, kind, columns) in enumerate(batch.pairs, first_id):
            rows.append((pair_id, number, facts.units + unit + 1, lanes[kind], *columns))
            self.lane_of_pair.append(lanes[kind])
            facts.languages[kind[:2]] = facts.languages.get(kind[:2], 0) + 1
        facts.units += batch.units
        facts.pairs += len(rows)
        facts.fields = added_up(facts.fields, batch.fields)
        for extent, description, has_pairs in batch.damaged:
            facts.damaged[extent] = description
            if not has_pairs:
                facts.unpaired_damage.append(extent)
        ids, keys = ids_of(range(first_id, first_id + len(rows))), np.array(batch.keys, np.int64)
        self._store.add_pairs(rows, Bulletin(ids[:0]) if is_reference else Bulletin(ids, keys=keys))
        if is_reference:
            self._source_keys.append(keys)

    def _lane(self, source_lang: str, target_lang: str, client: str, facts: FileFacts) -> int:
        lane = Lane(language_of(source_lang).code, language_of(target_lang).code, facts.working_file, client)
        return self.lanes.setdefault(lane, len(self.lanes))


def _batches(extents: Iterator[Extent]) -> Iterator[list[Extent]]:
    batch: list[Extent] = []
    most = _FIRST_UNITS
    for extent in extents:
        batch.append(extent)
        if len(batch) >= most or extent.end - batch[0].start >= _BATCH_BYTES:
            yield batch
            batch, most = [], _BATCH_UNITS
    if batch:
        yield batch


def _read_batch(xml: XmlFile, extents: list[Extent], client_field: str, client: str, is_reference: bool) -> _Batch:
    units, pairs, keys, damaged, fields = 0, [], [], [], []
    for extent, (reading, damage) in zip(extents, xml.read(extents), strict=True):
        for slot, pair in reading.pairs:
            if named := (client_field and client_in(pair.details.fields, client_field)) or client:
                pair = pair._replace(details=pair.details._replace(client=named))
            kind = pair.source_lang, pair.target_lang, pair.details.client
            pairs.append((units + xml.format.unit_number(slot), kind, pair_columns(slot, extent, pair)))
            keys.append(key_of(same_source(pair)) if is_reference else content_key(pair))
            if pair.details.fields:
                fields.append(pair.details.fields)
        units += reading.units
        if damage:
            damaged.append((extent, damage.description, bool(reading.pairs)))
    return _Batch(units, pairs, keys, damaged, count_values(fields), extents[-1].end if extents else 0)
