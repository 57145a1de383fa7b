"""`tmclean self-test`: proves that an installed copy works, without touching her data."""

import argparse
import faulthandler
import os
import time
import traceback
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

_MOST_SECONDS = 900
# Native libraries on Windows often fail on such a name, and her account may well have one.
_FOLDER_NAME = "TMClean Prüfung 試験 "

Step = tuple[str, Callable[[], str]]
"""A name, and a function that raises or says what it saw."""


def run_self_test(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("tmclean self-test", description="Test this copy of TMClean.")
    parser.add_argument("--screenshot", type=Path, metavar="FILE.png", help="keep a picture of the window")
    screenshot = parser.parse_args(arguments).screenshot
    faulthandler.dump_traceback_later(_MOST_SECONDS, exit=True)
    with TemporaryDirectory(prefix=_FOLDER_NAME, ignore_cleanup_errors=True) as folder:
        os.environ["TMCLEAN_HOME"] = str(Path(folder, "data"))
        with closing(_steps(Path(folder), screenshot)) as steps:
            return run_steps(steps)


def run_steps(steps: Iterable[Step]) -> int:
    """Stops at the first that fails, since each builds on the last."""
    name, started = "Start", time.monotonic()
    try:
        for name, step in steps:
            seen = step()
            print(f"ok {time.monotonic() - started:5.1f} s  {name}: {seen}", flush=True)
    except Exception:
        traceback.print_exc()
        print(f"FAILED  {name}", flush=True)
        return 1
    print("The self-test passed.")
    return 0


def _steps(folder: Path, screenshot: Path | None) -> Generator[Step, None, None]:
    from tmclean_gui.ui.self_test.walk import Walk

    with closing(Walk(folder, screenshot and screenshot.absolute())) as walk:
        yield "Window", walk.open_window
        from tmclean_gui.ui.self_test import parts

        yield "Modules", parts.import_everything
        yield "Libraries", parts.use_libraries
        yield "Language model", parts.identify_a_language
        yield "Deep model", parts.ask_the_deep_model
        yield "Workers", parts.start_workers
        yield "Scan", walk.scan_sample
        yield "Edit and save", walk.edit_and_save
        yield "Reports", walk.write_reports
        yield "Command line", lambda: parts.use_the_command_line(walk.memory)
        yield "Help", walk.read_help
        yield "Pictures", walk.draw_pictures
        yield "Error log", parts.expect_no_logged_error
