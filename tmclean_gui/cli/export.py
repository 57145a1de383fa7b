"""tmclean export"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from tmclean_gui.cli import options
from tmclean_gui.cli.console import progress, tell
from tmclean_gui.cli.filtering import Chosen
from tmclean_gui.cli.maintain import running
from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.exports.corpus import Split, TextExport
from tmclean_gui.maintenance.exports.kinds import KINDS, kind_for
from tmclean_gui.maintenance.exports.memories import TmxExport
from tmclean_gui.maintenance.exports.units import Units, files_in_use
from tmclean_gui.maintenance.reports.changes.comparing import REMOVED, compare
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.actions import stamp_now
from tmclean_gui.workspace.bulletin import Ids, ids_of
from tmclean_gui.workspace.document import Document


class Kind(StrEnum):
    TMX = "tmx"
    XLIFF = "xliff"
    XLSX = "xlsx"
    TSV = "tsv"
    TEXT = "text"


def export(
    files: options.Files,
    named: Annotated[
        Kind | None, typer.Option("--format", help="[default: by OUT's extension; text for a folder]")
    ] = None,
    original: Annotated[
        Path | None,
        typer.Option("--changed-since", metavar="ORIGINAL", help="Only units that differ from this file's, dated now."),
    ] = None,
    dev: Annotated[int, typer.Option(min=0, metavar="N", help="Hold N units of text out for development.")] = 0,
    test: Annotated[int, typer.Option(min=0, metavar="N", help="Hold N units of text out for testing.")] = 0,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed holds out the same units.")] = Split().seed,
    *,
    writing: options.Writing,
    judging: options.Judging,
    chosen: Chosen,
) -> None:
    """Write some or all units as TMX, XLIFF, Excel, TSV, or a folder of line-aligned text for MT training."""
    writing.refuse_if_aimless()
    out, is_text = writing.out, bool(dev or test)
    kind = KINDS[named] if named else kind_for(out) if out else TextExport if is_text else TmxExport
    if is_text and kind is not TextExport:
        raise UserError("--dev and --test are for line-aligned text. Name a folder with -o.")
    if out and not kind.writes_many:
        options.refuse_to_overwrite([out], writing.overwrite)
    with chosen.reading(judging).scanned(files) as document:
        with progress() as report:
            ids = chosen.ids(document, report)
        if original:
            ids = ids[np.isin(ids, _changed_since(original, document, judging.unchecked))]
        units, dated = Units.of(document, ids), stamp_now() if original else None
        operation = TextExport(units, dated, Split(dev, test, seed)) if kind is TextExport else kind(units, dated)
        inputs = [*files_in_use(document), *(running.inputs_from([original], judging.encoding) if original else ())]
        running.carry_out(operation, inputs, writing)


def _changed_since(original: Path, document: Document, reading: options.Reading) -> Ids:
    with reading.scanned([original]) as older, progress() as report:
        listed = compare(older, document, report)
    if removed := sum(one.kind == REMOVED for one in listed):
        tell(f"An import deletes nothing. Your CAT tool will keep {counted(removed, 'removed unit')}.")
    if not (changed := [at for one in listed for at in one.after]):
        raise UserError(f"{original}: no unit has been changed or added since this file.")
    return ids_of(changed)
