"""Starts the window, or a subcommand. Worker processes import this too, so it stays light."""

import gc
import multiprocessing
import os
import sys

from tmclean_gui.cli.commands import COMMANDS
from tmclean_gui.workspace.long_paths import allow_long_paths


def main() -> None:
    # The work is spread over processes, and threads within each would only fight over the same cores.
    for library in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "RAYON_NUM_THREADS"):
        os.environ[library] = "1"
    try:
        multiprocessing.freeze_support()
    except (OSError, EOFError):
        # This is a worker whose parent ended while it was starting. On Windows the error would stay open in a dialog.
        sys.exit(1)
    allow_long_paths()
    arguments = sys.argv[1:]
    if arguments[:1] == ["self-test"]:
        from tmclean_gui.ui.self_test import run_self_test

        sys.exit(run_self_test(arguments[1:]))
    if arguments and (arguments[0] in COMMANDS or arguments[0].startswith("-")):
        from tmclean_gui.cli.app import run_command

        # Units stream through in thousands, and the collector would search each of them for cycles in vain.
        gc.set_threshold(100_000)
        sys.exit(run_command(arguments))
    from tmclean_gui.ui.app import run_window

    sys.exit(run_window(arguments))


if __name__ == "__main__":
    main()
