"""Work in the background, with progress and Cancel. The window polls a job; nothing calls back into it."""

import multiprocessing
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Generic, Self, TypeVar

from tmclean_gui.errors import UserError
from tmclean_gui.workspace.crash_log import unexpected
from tmclean_gui.workspace.progress import Cancelled, Work
from tmclean_gui.workspace.workers import follow_parent

Result = TypeVar("Result")

_SECONDS_TO_STOP = 0.8


class Job(Generic[Result]):
    def __init__(self, run: Callable[["Job[Result]"], Result]) -> None:
        self.activity, self.share = "", 0.0
        self._cancelled = threading.Event()
        self._outcome: Any = None
        self._thread = threading.Thread(target=self._keep_outcome, args=(run,), daemon=True)
        self._thread.start()

    @classmethod
    def in_thread(cls, work: Work[Result]) -> Self:
        """For work that waits on the disk. Python code in a thread would make the window stutter."""
        return cls(lambda job: work(job._report))

    @classmethod
    def in_process(cls, work: Work[Result]) -> Self:
        """`work` and its result must be picklable."""
        return cls(lambda job: job._watch_process(work))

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
        if isinstance(self._outcome, UserError | Cancelled):
            raise self._outcome
        result: Result = self._outcome
        return result

    def _report(self, activity: str, share: float) -> None:
        self.activity, self.share = activity, share
        if self._cancelled.is_set():
            raise Cancelled

    def _keep_outcome(self, run: Callable[["Job[Result]"], Result]) -> None:
        self._outcome = _outcome_of(lambda: run(self))

    def _watch_process(self, work: Work[Result]) -> Any:
        context = multiprocessing.get_context("spawn")
        connection, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,))
        process.start()
        far_end.close()
        try:
            connection.send(work)
            while not self._cancelled.is_set():
                if connection.poll(0.05):
                    is_last, message = connection.recv()
                    if is_last:
                        return message
                    self.activity, self.share = message
            raise Cancelled
        except (EOFError, ConnectionError):
            raise UserError(
                "A background process stopped, perhaps for lack of memory. Its work is incomplete."
            ) from None
        finally:
            # The closed connection tells the process to stop at its next report.
            connection.close()
            process.join(_SECONDS_TO_STOP)
            process.kill()
            process.join()


def _outcome_of(run: Callable[[], Result]) -> Result | UserError | Cancelled:
    try:
        return run()
    except (UserError, Cancelled) as error:
        return error
    except Exception as error:
        return unexpected(error)


def _serve(connection: Connection) -> None:
    def report(activity: str, share: float) -> None:
        try:
            connection.send((False, (activity, share)))
        except OSError:
            raise Cancelled from None

    follow_parent()
    outcome = _outcome_of(lambda: connection.recv()(report))
    with suppress(OSError):
        connection.send((True, outcome))
