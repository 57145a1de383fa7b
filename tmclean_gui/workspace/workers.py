"""Spreads batches over processes, and gives their results back in order."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Self, TypeVar

import psutil

from tmclean_gui.errors import UserError
from tmclean_gui.workspace.crash_log import log_hard_crashes
from tmclean_gui.workspace.long_paths import allow_long_paths

Result = TypeVar("Result")

# Each worker holds the models, and her CAT tool needs most of the computer's memory.
_BYTES_A_WORKER = 1_900_000_000
# One process writes the store, and cannot keep up with more.
_MOST_WORKERS = 12


class Workers:
    def __init__(self, parallel: bool) -> None:
        """Without `parallel` the work is done here: a small job takes less time than starting a process."""
        self._count = max(1, min(os.cpu_count() or 1, psutil.virtual_memory().total // _BYTES_A_WORKER, _MOST_WORKERS))
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(self._count, context, follow_parent) if parallel else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[..., Result], arguments: Iterable[tuple[Any, ...]]) -> Iterator[Result]:
        if self._pool is None:
            yield from (_without_collector(work, batch) for batch in arguments)
            return
        waiting: deque[Future[Result]] = deque()
        try:
            for batch in arguments:
                waiting.append(self._pool.submit(_without_collector, work, batch))
                # A short queue keeps every worker busy, and memory flat however large the file.
                if len(waiting) > 2 * self._count:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenProcessPool:
            raise UserError("A worker process stopped, perhaps for lack of memory. The check is incomplete.") from None


def _without_collector(work: Callable[..., Result], batch: tuple[Any, ...]) -> Result:
    """A batch makes many small objects and frees them all at its end. Searching them for cycles is wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        return work(*batch)
    finally:
        if was_on:
            gc.enable()


def follow_parent() -> None:
    """Make this process end when its parent does, leave Ctrl+C to the parent, and give way to her other programs."""
    allow_long_paths()
    log_hard_crashes()
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def wait_and_exit() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=wait_and_exit, daemon=True).start()
