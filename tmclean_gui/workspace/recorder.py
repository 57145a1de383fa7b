"""Writes each step to the journal before it takes effect, and plays an earlier window's steps back."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from pathlib import Path

from tmclean_gui.workspace.decision import Decision, Step, frame_id
from tmclean_gui.workspace.file_parts import Content
from tmclean_gui.workspace.fingerprint import content_key
from tmclean_gui.workspace.history import History, Taken
from tmclean_gui.workspace.index import Index
from tmclean_gui.workspace.journal import Kind
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.reading import FileFacts, ids_by_file
from tmclean_gui.workspace.recovery import FRAME, Identity, State, StoredDecision, StoredStep, Unfinished, copies_by_key
from tmclean_gui.workspace.session import Session
from tmclean_gui.workspace.store import Store

_BETWEEN_REPORTS = 2000


class Recorder:
    def __init__(self, session: Session, folder: Path, index: Index, facts: Sequence[FileFacts]) -> None:
        self._session, self._folder, self._index, self._facts = session, folder, index, facts
        self._files_of_step: dict[int, set[int]] = {}

    def record(self, step: Step, waiting: Mapping[int, State] = {}, report: Report = lambda *_: None) -> int:
        """Returns the step's number. The files in `waiting` start a new log, which keeps those decisions aside."""
        if not self._session.keeps_decisions:
            return 0
        by_file = ids_by_file(self._facts, step.decisions)
        # Not the window's connection: two threads that run one query on it get each other's rows.
        with Store(self._folder) as store:
            stored = {number: self._stored(store, step, number, ids, report) for number, ids in by_file.items()}
        # Acceptances belong to no file, but their undo must be kept with one.
        files = {*stored, *waiting} or {0}
        first = min(files)
        bodies = {
            number: StoredStep(
                step.name, stored.get(number, {}), step.acceptances if number == first else {}, waiting.get(number, {})
            ).to_json()
            for number in files
        }
        step_number = self._session.journal.write("do", None, self._events(bodies), step.acceptances, bool(waiting))
        self._files_of_step[step_number] = files
        return step_number

    def record_move(self, kind: Kind, taken: Taken) -> None:
        """Note an undo or a redo."""
        if self._session.keeps_decisions:
            events = self._events(dict.fromkeys(self._files_of_step[taken.number]))
            acceptances = (taken.reverse if kind == "undo" else taken.step).acceptances
            self._session.journal.write(kind, taken.number, events, acceptances)

    def replay(self, history: History) -> int:
        """Restore the unfinished work, once the files are read. Returns how many decisions no longer fit."""
        works = {number: file.unfinished for number, file in enumerate(self._session.files) if file.unfinished}
        lost = self._replay_steps(history, works) + self._carry_over(history, works)
        for file in self._session.files:
            file.unfinished = None
        return lost

    def _replay_steps(self, history: History, works: Mapping[int, Unfinished]) -> int:
        steps: dict[int, Step] = {}
        done, lost = {step_number for work in works.values() for step_number in work.done}, 0
        for number, work in works.items():
            # A step that was undone in this file alone stays undone in it.
            own = work.done | {at: step for at, step in work.undone.items() if at not in done}
            states = [step.decisions for step in own.values()]
            ids = self._ids([*states, work.saved], number, is_exact=True)
            lost += len({pair for state in states for pair in state} - ids.keys())
            self._session.files[number].saved = {at: made for at, made in _by_id(work.saved, ids).items() if made}
            for step_number, step in own.items():
                part = steps.get(step_number, Step(step.name))
                decisions = {**part.decisions, **_by_id(step.decisions, ids)}
                acceptances = {**part.acceptances, **step.acceptances}
                steps[step_number] = Step(step.name, decisions, acceptances, min(decisions, default=0))
                self._files_of_step.setdefault(step_number, set()).add(number)
        for step_number in sorted(steps, key=lambda at: (at not in done, at)):
            history.do(step_number, steps[step_number])
        for _ in steps.keys() - done:
            history.undo()
        return lost

    def _carry_over(self, history: History, works: Mapping[int, Unfinished]) -> int:
        """A file that was changed elsewhere gets a new log, in the same transaction that ends its old one."""
        fitting: dict[int, Decision | None] = {}
        waiting: dict[int, State] = {}
        unsaved = 0
        for number, work in works.items():
            if work.carried is not None:
                ids = self._ids([work.carried], number, is_exact=False)
                fitting |= _by_id(work.carried, ids)
                waiting[number] = {pair: stored for pair, stored in work.carried.items() if pair not in ids}
                unsaved += work.unsaved
        if waiting:
            step_number = self.record(step := Step("Carry over decisions", fitting), waiting)
            if fitting:
                history.do(step_number, step)
        return unsaved - len(fitting)

    def _events(self, bodies: Mapping[int, object]) -> dict[Path, tuple[Content, object]]:
        files = self._session.files
        return {files[number].path: (files[number].content, body) for number, body in bodies.items()}

    def _stored(self, store: Store, step: Step, file: int, decided: list[int], report: Report) -> State:
        state: dict[Identity, StoredDecision] = {}
        if frame_id(file) in step.decisions:
            state[FRAME] = StoredDecision(step.decisions[frame_id(file)], 1, FRAME.key)
            decided = decided[1:]
        copies = copies_by_key(self._index.keys, self._ids_of_file(file), self._index.keys[decided].tolist())
        for done, record in enumerate(store.stream(decided)):
            if not done % _BETWEEN_REPORTS:
                report("Storing your decisions", done / len(decided))
            key, decision = int(self._index.keys[record.id]), step.decisions[record.id]
            is_taken_out = decision and decision.change.rejection and not self._facts[file].working_file
            saved_key = 0 if is_taken_out else content_key(decision.applied_to(record.pair)) if decision else key
            state[Identity(key, bisect_left(copies[key], record.id))] = StoredDecision(
                decision, len(copies[key]), saved_key
            )
        return state

    def _ids(self, states: Sequence[State], file: int, is_exact: bool) -> dict[Identity, int]:
        copies = copies_by_key(
            self._index.keys, self._ids_of_file(file), (pair.key for state in states for pair in state)
        )
        ids = {FRAME: frame_id(file)} if is_exact or self._facts[file].outer_damage else {}
        for state in states:
            for pair, stored in state.items():
                same = copies[pair.key]
                if pair.occurrence < len(same) and (is_exact or len(same) == stored.copies):
                    ids[pair] = same[pair.occurrence]
        return ids

    def _ids_of_file(self, file: int) -> range:
        facts = self._facts[file]
        return facts.ids if facts.is_read else range(facts.first_id, self._index.size + 1)


def _by_id(state: State, ids: Mapping[Identity, int]) -> dict[int, Decision | None]:
    return {ids[pair]: stored.decision for pair, stored in state.items() if pair in ids}
