"""Turns one file into plain data for the store: its opening, batches of its pairs, and its ending."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.checks.groupings import same_source
from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.layout import Extent, Gap
from tmclean_gui.formats.snapshot import Snapshot, take_snapshot
from tmclean_gui.formats.sources import Source
from tmclean_gui.formats.xml_file import XmlFile
from tmclean_gui.workspace.fields import FieldValues, client_in, count_values
from tmclean_gui.workspace.fingerprint import content_key, fingerprint, key_of
from tmclean_gui.workspace.store import pair_columns
from tmclean_gui.workspace.workers import Workers

_FIRST_UNITS, _BATCH_UNITS, _BATCH_BYTES = 200, 2000, 1 << 22
_SMALL_BYTES = 500_000


class Content(NamedTuple):
    """A file to read, and the fingerprint that its bytes had when it was opened."""

    source: Source
    fingerprint: str

    @classmethod
    def of(cls, source: Source) -> "Content":
        with naming(source.path):
            return cls(source, "".join(fingerprint(path) for path in (source.path, source.partner) if path))


class Manner(NamedTuple):
    languages: Languages
    client_field: str
    client: str
    """Of the units that name none."""
    is_reference: bool


class Opening(NamedTuple):
    snapshot: Snapshot
    fingerprint: str
    """Of the snapshot."""


class Batch(NamedTuple):
    units: int
    pairs: list[tuple[int, tuple[str, str, str], tuple[object, ...]]]
    """Each pair's unit within the batch, its languages and client, and its columns."""
    keys: list[int]
    """Of each pair's content, or in a reference memory of its source."""
    damaged: list[tuple[Extent, str, bool]]
    fields: FieldValues
    share: float
    """Of the file, up to the batch's end."""


class Ending(NamedTuple):
    frame_damage: str
    gaps: Sequence[Gap]
    """Only where the frame is damaged."""


Part = Opening | Batch | Ending


def is_small(content: Content) -> bool:
    """Whether it is better read whole by one worker than in batches by all."""
    with naming(content.source.path):
        return content.source.path.stat().st_size < _SMALL_BYTES


def read_whole(content: Content, folder: Path, how: Manner) -> list[Part]:
    return list(read_in_parts(content, folder, how, Workers(parallel=False)))


def read_in_parts(content: Content, folder: Path, how: Manner, workers: Workers) -> Iterator[Part]:
    """`folder` is made for the snapshot."""
    with naming(content.source.path):
        folder.mkdir()
        snapshot = take_snapshot(content.source, folder, how.languages)
        xml = snapshot.xml
        # A snapshot that is the very bytes that were opened needs no second look at the file.
        if (taken := fingerprint(xml.path)) != content.fingerprint and Content.of(content.source) != content:
            raise UserError("it changed while it was being opened. Open it again once it is written.")
        yield Opening(snapshot, taken)
        with xml.path.open("rb") as stream:
            scanner = xml.scanner(stream)
            batches = _batches(iter(scanner))
            # The first rows are read here, so that they show while the workers start.
            yield _read_batch(xml, next(batches, []), how)
            yield from workers.map(_read_batch, ((xml, extents, how) for extents in batches))
        damage = xml.frame_damage(scanner.gaps)
        yield Ending(damage, scanner.gaps if damage else ())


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


def _read_batch(xml: XmlFile, extents: list[Extent], how: Manner) -> Batch:
    units, pairs, keys, damaged, fields = 0, [], [], [], []
    for extent, (reading, damage) in zip(extents, xml.read(extents), strict=True):
        for slot, pair in reading.pairs:
            if named := (how.client_field and client_in(pair.details.fields, how.client_field)) or how.client:
                pair = pair._replace(details=pair.details._replace(client=named))
            kind = pair.source_lang, pair.target_lang, pair.details.client
            pairs.append((units + xml.format.unit_number(slot), kind, pair_columns(slot, extent, pair)))
            keys.append(key_of(same_source(pair)) if how.is_reference else content_key(pair))
            if pair.details.fields:
                fields.append(pair.details.fields)
        units += reading.units
        if damage:
            damaged.append((extent, damage.description, bool(reading.pairs)))
    share = extents[-1].end / xml.path.stat().st_size if extents else 0
    return Batch(units, pairs, keys, damaged, count_values(fields), share)
