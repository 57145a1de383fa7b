"""What another thread or process does must not reach into what the window is using."""

import gc
import subprocess
import sys
import threading
import weakref
from pathlib import Path

import pytest

from tests.memories import opened, unit, write_tmx
from tmclean_gui.formats.sources import Source
from tmclean_gui.workspace import actions, history
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Cancelled
from tmclean_gui.workspace.recorder import Recorder
from tmclean_gui.workspace.session import Session

CANCELLING = """
import time
from tests.workspace.jobs import keep_workers_busy
from tmclean_gui.workspace.jobs import Job

job = Job.in_process(keep_workers_busy)
while not (job.share or job.is_done):
    time.sleep(0.01)
job.cancel()
job.wait()
print(job.share)
"""


@pytest.fixture
def memory(tmp_path):
    return write_tmx(tmp_path / "a.tmx", unit("Open the door.", "Öffnen Sie die Tür."), unit("Wait.", "Warten Sie."))


def test_there_is_nothing_to_undo_until_all_earlier_decisions_are_back(memory, monkeypatch):
    with opened(memory) as document:
        for pair_id in (1, 2):
            document.do(actions.reject([document.entry(pair_id)]))
        document.undo()
        settings = document.settings
    has_replayed, may_end, replay = threading.Event(), threading.Event(), Recorder.replay

    def slow_replay(*arguments):
        lost = replay(*arguments)
        has_replayed.set()
        may_end.wait()
        return lost

    monkeypatch.setattr(Recorder, "replay", slow_replay)
    with Document(Session([Source(memory)], keeps_decisions=True), settings) as document:
        while not document.is_replaying:
            document.catch_up(1)
        has_replayed.wait()
        meanwhile = [len(part) for part in (document.history.done, document.history.undone, document.history.decisions)]
        may_end.set()
        assert meanwhile == [0, 0, 0]
        document.catch_up()
        document.redo()
        assert len(document.history.done) == 2
        assert list(document.history.decisions) == [1, 2]


def test_a_step_is_recorded_without_the_connection_that_the_grid_reads_from(memory):
    with opened(memory) as document:
        step, queries = actions.reject([document.entry(1)]), []
        document.store._database.set_trace_callback(queries.append)
        Job.in_thread(lambda report: document.record(step, report)).result()
        assert (list(document.history.decisions), queries) == ([1], [])


def test_a_step_that_is_large_by_its_acceptances_leaves_the_decisions_being_walked_alone():
    accepted = {Acceptance("", "en", "de", str(at), "", "numbers", ""): True for at in range(history.LARGE_STEP)}
    taken = history.History()
    walked = taken.decisions
    taken.do(1, Step("Restore", {1: Decision()}, accepted))
    assert (walked, taken.decisions) == ({}, {1: Decision()})


def test_a_cancelled_job_frees_what_it_was_working_on_without_the_collector():
    def work(_):
        held.append(weakref.ref(decisions := {1, 2}))
        raise Cancelled(len(decisions))

    def cancel():
        try:
            Job.in_thread(work).result()
        except Cancelled:
            return True

    held = []
    gc.disable()
    try:
        assert cancel()
        assert held[0]() is None
    finally:
        gc.enable()


def test_a_job_that_is_cancelled_while_its_workers_are_busy_leaves_nothing_behind():
    root = Path(__file__).parents[2]
    ended = subprocess.run([sys.executable, "-c", CANCELLING], capture_output=True, text=True, timeout=300, cwd=root)
    assert (ended.stdout, ended.stderr) == ("0.5\n", "")
