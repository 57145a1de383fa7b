"""Steps as the journal stores them, and how they find their pairs again after a crash or a change on disk."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Change, Joined, Merged, Stamp
from tmclean_gui.text.cuts import Cut
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.codec import segment_from
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.file_parts import Content
from tmclean_gui.workspace.index import places_of
from tmclean_gui.workspace.journal import Log


class Identity(NamedTuple):
    """A pair by its content, and its place among the pairs of its file that have the same."""

    key: int
    occurrence: int


FRAME = Identity(0, 0)


class StoredDecision(NamedTuple):
    decision: Decision | None
    copies: int
    """How many pairs had this content. If that has changed, `occurrence` may point at the wrong one."""
    key_once_saved: int
    """0 where saving takes the pair out."""


State = Mapping[Identity, StoredDecision]


class StoredStep(NamedTuple):
    name: str
    decisions: State
    acceptances: Mapping[Acceptance, bool]
    waiting: Mapping[Identity, StoredDecision] = {}
    """Decisions that did not fit the file after it changed. It may have been half written, so they are kept."""

    def to_json(self) -> object:
        body = {"name": self.name, "decisions": _rows(self.decisions), "acceptances": iter(self.acceptances.items())}
        return body | ({"waiting": _rows(self.waiting)} if self.waiting else {})

    @classmethod
    def from_json(cls, body: Any) -> "StoredStep":
        acceptances = {Acceptance(*row): holds for row, holds in body["acceptances"]}
        return cls(body["name"], _state_from(body["decisions"]), acceptances, _state_from(body.get("waiting", ())))


@dataclass
class Unfinished:
    """Work on one file that an earlier window left."""

    content: Content
    """What to read for the steps to fit."""
    unsaved: int
    """How many pairs' decisions are not in the file."""
    done: dict[int, StoredStep] = field(default_factory=dict)
    undone: dict[int, StoredStep] = field(default_factory=dict)
    saved: State = field(default_factory=dict)
    carried: State | None = None
    """Where the file was changed elsewhere, and so the steps cannot be replayed: what may still fit it."""


class _Played:
    """A log, played to its end."""

    def __init__(self, log: Log) -> None:
        self.done: dict[int, StoredStep] = {}
        self.undone: dict[int, StoredStep] = {}
        self.waiting: State = {}
        self.last_saved: State = {}
        # A save is noted before the file is replaced, and confirmed after, so a crash between is understood.
        self.saved: dict[str, State] = {log.original.fingerprint: {}}
        for kind, number, body in log.events:
            if kind == "do":
                step = StoredStep.from_json(body)
                self.waiting = step.waiting or self.waiting
                self.done |= {number: step} if step.decisions or step.acceptances else {}
                self.undone.clear()
            elif kind == "saved":
                self.saved[body["fingerprint"]] = _state_after(self.done.values())
                self.last_saved = self.saved[body["fingerprint"]] if body["confirmed"] else self.last_saved
            else:
                # A step on several files may already have been moved while this one was open alone.
                origin, goal = (self.done, self.undone) if kind == "undo" else (self.undone, self.done)
                goal |= {number: origin.pop(number)} if number in origin else {}


def unfinished_work(log: Log, on_disk: Content) -> Unfinished | None:
    """None where the file on disk holds all that she decided."""
    played, original, source = _Played(log), log.original, on_disk.source
    saved, wanted = played.saved.get(on_disk.fingerprint, played.last_saved), _state_after(played.done.values())
    differing = [
        pair for pair in wanted.keys() | saved.keys() if _decision_in(wanted, pair) != _decision_in(saved, pair)
    ]
    if on_disk.fingerprint == original.fingerprint and source.encoding in ("", original.source.encoding):
        if not (played.done or played.undone or played.waiting):
            return None
        source = source._replace(encoding=original.source.encoding, columns=source.columns or original.source.columns)
        return Unfinished(on_disk._replace(source=source), len(differing), played.done, played.undone, saved)
    if on_disk.fingerprint in played.saved.keys() - {original.fingerprint}:
        if not differing:
            return None
        if _is_intact(original):
            return Unfinished(original, len(differing), played.done, played.undone, saved)
    unsaved = len(played.waiting.keys() | differing)
    carried = {**played.waiting, **_rebased(differing, wanted, saved)}
    return Unfinished(on_disk, unsaved, carried=carried) if unsaved else None


def copies_by_key(keys: NDArray[np.int64], ids: range, wanted: Iterable[int]) -> dict[int, list[int]]:
    """For each wanted content key, the pairs among `ids` that have it, in order. `keys` is by pair id."""
    copies: dict[int, list[int]] = {key: [] for key in wanted}
    found = ids.start + places_of(np.fromiter(copies, np.int64), keys[ids.start : ids.stop])
    for pair_id, key in zip(found.tolist(), keys[found].tolist(), strict=True):
        copies[key].append(pair_id)
    return copies


def _state_after(steps: Iterable[StoredStep]) -> State:
    state: dict[Identity, StoredDecision] = {}
    for step in steps:
        state.update(step.decisions)
    return {pair: stored for pair, stored in state.items() if stored.decision is not None}


def _decision_in(state: State, pair: Identity) -> Decision | None:
    return state[pair].decision if pair in state else None


def _is_intact(content: Content) -> bool:
    try:
        return Content.of(content.source) == content
    except UserError:
        return False


def _rebased(differing: Iterable[Identity], wanted: State, saved: State) -> State:
    """The unsaved decisions, by the identities that their pairs had in the file as it was last saved."""
    # No unit of the saved file stands for one that was split.
    saved = {pair: stored._replace(key_once_saved=0) if _is_split(stored) else stored for pair, stored in saved.items()}
    gone: dict[int, list[int]] = {}
    for pair, stored in sorted(saved.items(), key=lambda item: item[0]):
        if stored.key_once_saved != pair.key:
            gone.setdefault(pair.key, []).append(pair.occurrence)
    arrived = Counter(stored.key_once_saved for pair, stored in saved.items() if stored.key_once_saved != pair.key)
    rebased: dict[Identity, StoredDecision] = {}
    for pair in wanted.keys() & differing:
        stored = wanted[pair]
        key = saved[pair].key_once_saved if pair in saved else pair.key
        if key == pair.key and not arrived[key]:
            left = gone.get(key, [])
            moved = Identity(key, pair.occurrence - bisect_left(left, pair.occurrence))
            rebased[moved] = stored._replace(copies=stored.copies - len(left))
        elif key and key != pair.key and arrived[key] == 1:
            rebased[Identity(key, 0)] = stored._replace(copies=1)
    return rebased


def _is_split(stored: StoredDecision) -> bool:
    return bool(stored.decision and stored.decision.change.cuts)


def _rows(state: State) -> Iterator[dict[str, object]]:
    return (
        {"key": key, "occurrence": occurrence, "copies": copies, "key_once_saved": saved_key}
        | ({} if decision is None else {"change": decision.change._asdict(), "cosmetic": decision.is_cosmetic})
        for (key, occurrence), (decision, copies, saved_key) in state.items()
    )


def _state_from(rows: Iterable[Any]) -> State:
    return {
        Identity(row["key"], row["occurrence"]): StoredDecision(_decision(row), row["copies"], row["key_once_saved"])
        for row in rows
    }


def _decision(row: Any) -> Decision | None:
    if (change := row.get("change")) is None:
        return None
    source, target = (change[side] and segment_from(change[side]) for side in ("source", "target"))
    stamp, merged = change["stamp"] and Stamp(*change["stamp"]), tuple(map(Merged._make, change.get("merged", ())))
    # Rows that format 1 wrote have neither.
    cuts, joined = tuple(map(Cut._make, change.get("cuts", ()))), Joined(change.get("joined", ""))
    return Decision(Change(source, target, stamp, change["rejection"], merged, cuts, joined), row["cosmetic"])
