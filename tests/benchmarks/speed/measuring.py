"""Times a whole command, and watches the memory of all its processes together."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

TMCLEAN = [sys.executable, "-m", "tmclean_gui"]
_SECONDS_BETWEEN_LOOKS = 0.25


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(title, command, peer=None):
    """With an empty cache. `peer` is a cost to compare with."""
    with TemporaryDirectory() as home:
        start, peak, cpu_before = time.perf_counter(), 0, _cpu_of_children()
        process = psutil.Popen(
            list(map(str, command)), stdout=subprocess.DEVNULL, env=os.environ | {"TMCLEAN_HOME": home}
        )
        while True:
            with suppress(psutil.TimeoutExpired):
                status = process.wait(_SECONDS_BETWEEN_LOOKS)
                break
            with suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children(recursive=True))))
        cost = Cost(time.perf_counter() - start, peak / 1e6)
    cpu = _cpu_of_children() - cpu_before
    ratio = f"{peer.seconds / cost.seconds:6.2f}x as fast" if peer else ""
    outcome = f"FAILED with {status}" if status else ratio
    print(f"{title:54}{cost.seconds:8.1f} s{cpu:8.1f} s CPU{cost.megabytes:8.0f} MB  {outcome}", flush=True)
    return cost


def _cpu_of_children():
    return os.times().children_user + os.times().children_system
