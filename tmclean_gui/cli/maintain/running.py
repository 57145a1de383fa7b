"""What the maintaining commands share: their common options, and telling what was done."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from tmclean_gui.cli.console import one_line, progress, tell, until_the_reader_leaves
from tmclean_gui.errors import UserError
from tmclean_gui.formats.sources import find_sources
from tmclean_gui.maintenance.operations.flow import Task
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.maintenance.operations.outcome import Outcome
from tmclean_gui.maintenance.operations.run import Operation
from tmclean_gui.text.segment import Segment
from tmclean_gui.text.wording import counted

_EXAMPLES_SHOWN, _LONGEST_SHOWN = 3, 300

Files = Annotated[list[Path], typer.Argument(metavar="FILE...", show_default=False)]
Out = Annotated[
    Path | None, typer.Option("-o", "--output", metavar="OUT", help="The file to write.", show_default=False)
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would be done, and write nothing.")]


def inputs_from(paths: Sequence[Path], encoding: str) -> list[Input]:
    return [Input(source._replace(encoding=encoding)) for source in find_sources(paths)]


def carry_out(operation: Operation, inputs: Sequence[Input], out: Path | None, overwrite: bool, dry_run: bool) -> None:
    if not (out or dry_run):
        raise UserError("Say where to write with -o, or pass --dry-run.")
    task = Task(operation, inputs, out, overwrite)
    with progress() as report:
        outcome = task.preview(report) if dry_run else task.perform(report)
    for remark in outcome.remarks:
        tell(remark)
    with until_the_reader_leaves():
        print(*map(one_line, _described(outcome, dry_run)), sep="\n")


def assignment(text: str, option: str, form: str) -> list[str]:
    """The parts of an option's value, which has the `form` of `OLD=NEW`."""
    if len(parts := text.split("=", form.count("="))) <= form.count("="):
        raise UserError(f"{option} takes {form}, not “{text}”.")
    return parts


def _described(outcome: Outcome, is_preview: bool) -> list[str]:
    lines = [f"{count.value}: {number:,}" for count, number in outcome.figures()]
    for place, before, after, _ in outcome.examples[: _EXAMPLES_SHOWN if is_preview else 0]:
        lines += f"Unit {place}", f"  - {_shown(before)}", f"  + {_shown(after) or '(left out)'}"
    for path, units, backup in outcome.files:
        lines.append(f"{'Would write' if is_preview else 'Wrote'} {path} ({counted(units, 'unit')}).")
        if backup:
            lines.append(f"The file as it was before is kept as {backup.name}.")
    return lines


def _shown(segment: Segment) -> str:
    return "".join(piece if isinstance(piece, str) else f"[{piece.label}]" for piece in segment.pieces())[
        :_LONGEST_SHOWN
    ]
