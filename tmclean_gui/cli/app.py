"""The subcommands, and how their errors become an exit status."""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from tmclean_gui import __version__
from tmclean_gui.cli.commands import COMMANDS
from tmclean_gui.cli.console import tell
from tmclean_gui.cli.groups import with_groups_spread
from tmclean_gui.errors import UserError
from tmclean_gui.workspace.crash_log import unexpected

BAD_INPUT, INTERNAL_ERROR = 2, 3


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"TMClean {__version__}")
        raise typer.Exit


def _options(
    _version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Clean translation memories and run translation QA, offline.

    `tmclean [FILE...]` without a command opens the window. `tmclean self-test` tests this copy of the program.
    """


def _app(first_argument: str) -> typer.Typer:
    app = typer.Typer(callback=_options, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    for name in [first_argument] if first_argument in COMMANDS else COMMANDS:
        command = getattr(import_module(f"tmclean_gui.cli.{COMMANDS[name]}"), name.replace("-", "_"))
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(with_groups_spread(command))
    return app


def run_command(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _app(arguments[0])(arguments, prog_name="tmclean")
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else 0
    except UserError as error:
        tell(f"tmclean: {error}")
        return BAD_INPUT
    except Exception as error:
        tell(f"tmclean: {unexpected(error)}")
        return INTERNAL_ERROR
    return 0
