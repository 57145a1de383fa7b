"""What the maintaining commands share: their common options, and telling what was done."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tmclean_gui.cli import options
from tmclean_gui.cli.console import one_line, progress, tell, until_the_reader_leaves, with_tags
from tmclean_gui.errors import UserError
from tmclean_gui.formats.sources import find_sources
from tmclean_gui.maintenance.operations.flow import Task
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.maintenance.operations.outcome import Outcome
from tmclean_gui.maintenance.operations.run import Operation
from tmclean_gui.text.wording import counted

_EXAMPLES_SHOWN, _LONGEST_SHOWN = 3, 300


@dataclass(frozen=True)
class Maintaining(options.Writing):
    encoding: options.EncodingName = ""

    def apply(self, operation: Operation, files: Sequence[Path]) -> None:
        carry_out(operation, inputs_from(files, self.encoding), self)


def inputs_from(paths: Sequence[Path], encoding: str) -> list[Input]:
    return [Input(source._replace(encoding=encoding)) for source in find_sources(paths)]


def carry_out(operation: Operation, inputs: Sequence[Input], writing: options.Writing) -> None:
    writing.refuse_if_aimless()
    task, dry_run = Task(operation, inputs, writing.out, writing.overwrite), writing.dry_run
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
    for place, before, after, is_edit in outcome.examples[: _EXAMPLES_SHOWN if is_preview else 0]:
        old, new = (with_tags(side)[:_LONGEST_SHOWN] for side in (before, after))
        first, second = "-+" if is_edit else " >"
        lines += f"Unit {place}", f"  {first} {old}", f"  {second} {new or '(nothing)'}"
    for path, units, backup in outcome.files:
        lines.append(f"{'Would write' if is_preview else 'Wrote'} {path} ({counted(units, 'unit')}).")
        if backup:
            lines.append(f"The file as it was before is kept as {backup.name}.")
    return lines
