"""Work in the background, with progress and Cancel. The window polls a job; nothing calls back into it."""

import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from multiprocessing.util import Finalize
from typing import Generic, Self, TypeVar

from tmclean_gui.errors import UserError
from tmclean_gui.workspace.crash_log import unexpected
from tmclean_gui.workspace.parcel import packed, unpacked
from tmclean_gui.workspace.progress import Cancelled, Report, Work
from tmclean_gui.workspace.workers import follow_parent

Result = TypeVar("Result")

_SECONDS_BETWEEN_REPORTS, _SECONDS_TO_STOP, _SECONDS_TO_CLEAR_UP = 0.05, 0.6, 0.25


class Job(Generic[Result]):
    def __init__(self, run: Callable[["Job[Result]"], Result]) -> None:
        self.activity, self.share = "", 0.0
        self._cancelled = threading.Event()
        self._outcome: Result | UserError | Cancelled = Cancelled()
        self._thread = threading.Thread(target=self._keep_outcome, args=(run,), daemon=True)
        self._thread.start()

    @classmethod
    def in_thread(cls, work: Work[Result]) -> Self:
        """For work that waits on the disk, or needs the document. Python code in a thread slows the window."""
        return cls(lambda job: work(job._report))

    @classmethod
    def in_process(cls, work: Work[Result]) -> Self:
        """`work` and its result must be picklable."""
        return cls.in_thread(partial(apart, work))

    @property
    def is_done(self) -> bool:
        return not self._thread.is_alive()

    def cancel(self) -> None:
        self._cancelled.set()

    def wait(self) -> None:
        self._thread.join()

    def result(self) -> Result:
        """Waits for the end. Raises UserError for any failure, and Cancelled."""
        self.wait()
        return _unless_failure(self._outcome)

    def _report(self, activity: str, share: float) -> None:
        self.activity, self.share = activity, share
        if self._cancelled.is_set():
            raise Cancelled

    def _keep_outcome(self, run: Callable[["Job[Result]"], Result]) -> None:
        self._outcome = _outcome_of(lambda: run(self))


def apart(work: Work[Result], report: Report) -> Result:
    """Does the work in another process, and waits for it."""
    progress = "", 0.0
    request = packed(work, partial(report, *progress))
    process, connection = _RESERVE.take()
    try:
        connection.send_bytes(request)
        while True:
            report(*progress)
            if connection.poll(_SECONDS_BETWEEN_REPORTS):
                is_last, message = unpacked(connection.recv_bytes())
                if is_last:
                    break
                progress = message
    except (EOFError, ConnectionError):
        raise UserError("A background process stopped, perhaps for lack of memory. Its work is incomplete.") from None
    finally:
        # The closed connection tells the process to stop at its next report.
        connection.close()
        process.join(_SECONDS_TO_STOP)
        process.terminate()
        process.join(_SECONDS_TO_CLEAR_UP)
        process.kill()
        process.join()
        _RESERVE.refill()
    outcome: Result | UserError | Cancelled = message
    return _unless_failure(outcome)


class _Reserve:
    """Starts the jobs' processes, and where that is wanted keeps one waiting."""

    def __init__(self) -> None:
        self.is_wanted = False
        self._waiting: tuple[BaseProcess, Connection] | None = None
        self._lock = threading.Lock()

    def take(self) -> tuple[BaseProcess, Connection]:
        with self._lock:
            waiting, self._waiting = self._waiting, None
        return waiting if waiting and waiting[0].is_alive() else _start(is_ahead=False)

    def refill(self) -> None:
        # Without it, the next job starts its own process, and tells her if that fails.
        with self._lock, suppress(OSError):
            if self.is_wanted and not self._waiting:
                self._waiting = _start(is_ahead=True)

    def dismiss(self) -> None:
        with self._lock:
            self.is_wanted = False
            if self._waiting:
                self._waiting[0].kill()


_RESERVE = _Reserve()


def keep_a_process_ready() -> None:
    """From now on, so that a job need not wait for Python to start and import."""
    _RESERVE.is_wanted = True
    # Unlike `atexit`, this is sure to run before the program waits for its processes.
    Finalize(None, _RESERVE.dismiss, exitpriority=0)
    _RESERVE.refill()


def _start(is_ahead: bool) -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    connection, far_end = context.Pipe()
    process = context.Process(target=_serve, args=(far_end, is_ahead))
    process.start()
    far_end.close()
    return process, connection


def _outcome_of(run: Callable[[], Result]) -> Result | UserError | Cancelled:
    try:
        return run()
    except (UserError, Cancelled) as error:
        # A copy has no traceback, whose cycle through the job would hold all of the work's memory.
        return copy(error)
    except Exception as error:
        return unexpected(error)


def _unless_failure(outcome: Result | UserError | Cancelled) -> Result:
    if isinstance(outcome, UserError | Cancelled):
        raise copy(outcome)
    return outcome


def _stop_at_once(*_: object) -> None:
    """Without waiting for the workers' batches. Unlike a kill, this gives their semaphores back to the system."""
    for worker in multiprocessing.active_children():
        worker.kill()
    sys.exit(1)


def _serve(connection: Connection, is_ahead: bool) -> None:
    def report(activity: str, share: float) -> None:
        try:
            connection.send_bytes(packed((False, (activity, share))))
        except OSError:
            raise Cancelled from None

    follow_parent()
    signal.signal(signal.SIGTERM, _stop_at_once)
    if is_ahead:
        import_module("tmclean_gui.workspace.saving")
    with suppress(OSError, EOFError):
        request = connection.recv_bytes()
        connection.send_bytes(packed((True, _outcome_of(lambda: unpacked(request)(report)))))
