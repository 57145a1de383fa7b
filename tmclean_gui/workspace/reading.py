"""The scan's first stage: files into the store."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby
from pathlib import Path

import numpy as np

from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.layout import Extent, Gap
from tmclean_gui.formats.snapshot import Snapshot
from tmclean_gui.text.language import language_of
from tmclean_gui.workspace.bulletin import Bulletin, ids_of
from tmclean_gui.workspace.decision import frame_id
from tmclean_gui.workspace.fields import FieldValues, added_up
from tmclean_gui.workspace.file_parts import Batch, Content, Manner, Opening, Part, is_small, read_in_parts, read_whole
from tmclean_gui.workspace.gathering import Keys, Precedents
from tmclean_gui.workspace.lanes import Lane, languages_to_consult
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.store import Store
from tmclean_gui.workspace.workers import Workers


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
        how = Manner(languages, self._client_field, "" if is_reference else self._client, is_reference)
        tasks = [(content, self._folder / str(at), how) for at, content in enumerate(contents, len(self.files))]
        # The first file is always read here, so that its rows show while the workers start.
        runs = groupby(tasks, lambda task: task is not tasks[0] and is_small(task[0]))
        files = chain.from_iterable(
            self._workers.map(read_whole, run) if are_small else (read_in_parts(*task, self._workers) for task in run)
            for are_small, run in runs
        )
        self._report(stage, 0)
        for done, parts in enumerate(files):
            for share in self._take(parts, is_reference):
                self._report(stage, (done + share) / len(contents))

    def _take(self, parts: Iterable[Part], is_reference: bool) -> Iterator[float]:
        """Stores one file, and yields the share that is read."""
        number = len(self.files)
        for part in parts:
            if isinstance(part, Batch):
                self._add(number, self.files[number], part, is_reference)
                yield part.share
                continue
            if isinstance(part, Opening):
                self.files.append(FileFacts(*part, first_id=len(self.lane_of_pair)))
            else:
                facts = self.files[number]
                facts.frame_damage, facts.gaps, facts.is_read = *part, True
            self._store.note(f"file {number}", self.files[number])

    def _add(self, number: int, facts: FileFacts, batch: Batch, is_reference: bool) -> None:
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
