"""Spreads batches over processes, and gives their results back in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Self, TypeVar

from tmclean_gui.errors import UserError
from tmclean_gui.workspace.crash_log import log_hard_crashes

Result = TypeVar("Result")

# Each worker holds the models, and her laptop may have only 8 GB.
_MOST_WORKERS = 4


class Workers:
    def __init__(self, parallel: bool) -> None:
        """Without `parallel` the work is done here: a small job takes less time than starting a process."""
        self._count = min(os.cpu_count() or 1, _MOST_WORKERS)
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(self._count, context, follow_parent) if parallel else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[..., Result], arguments: Iterable[tuple[Any, ...]]) -> Iterator[Result]:
        if self._pool is None:
            yield from (work(*batch) for batch in arguments)
            return
        waiting: deque[Future[Result]] = deque()
        try:
            for batch in arguments:
                waiting.append(self._pool.submit(work, *batch))
                # A short queue keeps every worker busy, and memory flat however large the file.
                if len(waiting) > 2 * self._count:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenProcessPool:
            raise UserError("A worker process stopped, perhaps for lack of memory. The check is incomplete.") from None


def follow_parent() -> None:
    """Make this process end when its parent does, however that happens, and leave Ctrl+C to the parent."""
    log_hard_crashes()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def wait_and_exit() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=wait_and_exit, daemon=True).start()
