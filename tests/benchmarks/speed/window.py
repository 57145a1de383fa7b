"""Times the real window on a copy of a memory: `python -m tests.benchmarks.speed.window FILE`.

Worker processes import this module too, so it stays light.
"""

import multiprocessing
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

_SECONDS_BETWEEN_LOOKS = 0.2


def main(original):
    import psutil

    with TemporaryDirectory() as folder:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        # Offscreen, Qt warns at every dialog that it has no size hints.
        os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
        os.environ.update(TMCLEAN_HOME=str(Path(folder, "home")), OPENBLAS_NUM_THREADS="1", RAYON_NUM_THREADS="1")
        path = Path(shutil.copy(original, folder))
        driver = multiprocessing.get_context("spawn").Process(target=_drive, args=(path, time.time()))
        driver.start()
        peak = 0
        while driver.is_alive():
            with suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in psutil.Process().children(recursive=True)))
            driver.join(_SECONDS_BETWEEN_LOOKS)
    print(f"Peak memory of all processes: {peak / 1e6:.0f} MB")
    return driver.exitcode


def _drive(path, started):
    from tests.benchmarks.speed.working_day import WorkingDay

    WorkingDay(path, started).run()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
