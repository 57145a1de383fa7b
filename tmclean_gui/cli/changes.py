"""tmclean changes"""

from pathlib import Path
from typing import Annotated

import typer

from tmclean_gui.cli import options
from tmclean_gui.cli.console import one_line, progress, until_the_reader_leaves
from tmclean_gui.maintenance.reports.changes.differences import Differences
from tmclean_gui.maintenance.reports.changes.reporting import between
from tmclean_gui.maintenance.reports.changes.writing import rows_of, write_differences
from tmclean_gui.maintenance.reports.reporting import refuse_own_files, refuse_unknown_kind
from tmclean_gui.maintenance.reports.runs import plain
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.atomic import back_up
from tmclean_gui.workspace.progress import unreported


def changes(
    old: Annotated[Path, typer.Argument(metavar="OLD", show_default=False)],
    new: Annotated[Path, typer.Argument(metavar="NEW", show_default=False)],
    out: Annotated[
        Path | None, typer.Option("--report", metavar="OUT", help="Write the list as .html, .xlsx or .csv.")
    ] = None,
    overwrite: options.Overwrite = False,
    *,
    reading: options.Reading,
) -> None:
    """List the units whose text differs between two versions of a file, before and after."""
    if out:
        refuse_unknown_kind(out)
        options.refuse_to_overwrite([out], overwrite)
    with reading.scanned([old], one_file=True) as older, reading.scanned([new], one_file=True) as newer:
        with progress() as report:
            differences = between(older, newer, report)
            if out:
                refuse_own_files(older, out)
                refuse_own_files(newer, out)
                if out.exists():
                    back_up(out)
                write_differences(differences, out, old, report)
        with until_the_reader_leaves():
            if not out:
                _print_list(differences)
            kinds = ", ".join(f"{count:,} {kind.lower()}" for kind, count in differences.counts)
            print(f"{counted(len(differences.listed), 'change')}: {kinds}." if kinds else "No changes.")
            if out:
                print(one_line(f"Wrote {out}."))


def _print_list(differences: Differences) -> None:
    for row in rows_of(differences, unreported):
        print(one_line(f"{row.file}:{row.number}: {row.kind} ({row.source.language} > {row.target.language})"))
        for side in (row.source, row.target):
            before, after = plain(side.before), plain(side.after)
            for sign, text in [(" ", before)] if side.before == side.after else [("-", before), ("+", after)]:
                if text:
                    print(one_line(f"  {sign} {text}"))
