"""tmclean merge, split and fill: the commands that work with several files."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from tmclean_gui.cli import options
from tmclean_gui.cli.maintain.running import Maintaining, carry_out, inputs_from
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.maintenance.operations.fill import Fill
from tmclean_gui.maintenance.operations.merge import Merge
from tmclean_gui.maintenance.operations.run import Operation
from tmclean_gui.maintenance.operations.split import SplitByField, SplitByLanguage, SplitEvenly

_SIZE = re.compile(r"(\d{1,9}(?:\.\d+)?) ?([kmg])b?", re.IGNORECASE)


@dataclass(frozen=True)
class _IntoFolder(Maintaining):
    out: Annotated[Path | None, typer.Option("-o", "--output", metavar="FOLDER", help="Where the parts go.")] = None


def merge(
    files: options.Files,
    drop_duplicates: Annotated[
        bool, typer.Option("--drop-duplicates", help="Keep only the first of units that are exactly the same.")
    ] = False,
    *,
    maintaining: Maintaining,
) -> None:
    """Join memories into one TMX file, with the field definitions of all."""
    maintaining.apply(Merge(drop_duplicates), files)


def split(
    files: options.Files,
    count: Annotated[int | None, typer.Option(metavar="N", help="At most this many units in a part.")] = None,
    size: Annotated[str, typer.Option("--size", metavar="SIZE", help="At most this size, such as 50MB.")] = "",
    field: Annotated[str, typer.Option(metavar="NAME", help="A part for each value of this field.")] = "",
    language: Annotated[bool, typer.Option("--language", help="A part for each language pair.")] = False,
    *,
    maintaining: _IntoFolder,
) -> None:
    """Split a memory into several TMX files."""
    if sum([count is not None or bool(size), bool(field), language]) != 1:
        raise UserError("Choose one way to split: --count or --size, --field, or --language.")
    operation: Operation
    if field or language:
        operation = SplitByField(field) if field else SplitByLanguage()
    else:
        operation = SplitEvenly(count or 0, _bytes(size) if size else 0)
    maintaining.apply(operation, files)


def fill(
    file: options.File,
    memories: Annotated[list[Path], typer.Argument(metavar="MEMORY...", show_default=False)],
    source: Annotated[str, typer.Option(metavar="CODE", help="FILE's source language, if it does not say.")] = "",
    target: Annotated[str, typer.Option(metavar="CODE", help="FILE's target language, if it does not say.")] = "",
    *,
    maintaining: Maintaining,
) -> None:
    """Fill FILE's empty targets from the memories' exact matches, marked as such."""
    if file.is_dir():
        raise UserError(f"{file}: this command fills one file, not a folder.")
    inputs = [*inputs_from([file], maintaining.encoding), *inputs_from(memories, "")]
    carry_out(Fill(Languages(source, target)), inputs, maintaining)


def _bytes(size: str) -> int:
    if not (found := _SIZE.fullmatch(size.strip())):
        raise UserError(f"--size takes a number with kB, MB or GB, not “{size}”.")
    return int(float(found[1]) * 1000 ** ("kmg".index(found[2].lower()) + 1))
