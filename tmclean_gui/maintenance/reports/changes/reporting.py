"""Making the report: what the fronts call."""

from functools import partial
from pathlib import Path

from tmclean_gui.maintenance.reports.changes.comparing import compare
from tmclean_gui.maintenance.reports.changes.differences import Differences, decided
from tmclean_gui.maintenance.reports.changes.writing import write_differences
from tmclean_gui.maintenance.reports.contents import short_names
from tmclean_gui.maintenance.reports.reporting import refuse_own_files, refuse_unknown_kind
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.progress import Report, Work


def changes_report_work(document: Document, destination: Path) -> Work[int]:
    """Of all her decisions on the files as they were read, saved or not. The work gives the number of changes."""
    refuse_unknown_kind(destination)
    refuse_own_files(document, destination)
    names = short_names([file.path for file in document.session.files])
    title = f"Before and after: {names[0] if len(names) == 1 else counted(len(names), 'file')}"
    files = [("Files", ", ".join(names)), ("Pairs", f"{document.index.size:,}")]
    unlisted = Differences(title, files, [], document.cache.path, names, dict(document.history.decisions))
    return partial(_write_decided, unlisted, destination, document.session.files[0].path)


def between(older: Document, newer: Document, report: Report) -> Differences:
    """Each document is one file, and both must stay open while the differences are read."""
    old_name, new_name = short_names([older.session.files[0].path, newer.session.files[0].path])
    files = [
        ("Before", f"{old_name}, {counted(older.index.size, 'pair')}"),
        ("After", f"{new_name}, {counted(newer.index.size, 'pair')}"),
    ]
    listed, title = compare(older, newer, report), f"Before and after: {old_name}"
    return Differences(title, files, listed, older.cache.path, [old_name], newer=(newer.cache.path, new_name))


def _write_decided(unlisted: Differences, destination: Path, like: Path, report: Report) -> int:
    listed = decided(unlisted.folder, unlisted.decisions)
    write_differences(unlisted._replace(listed=listed), destination, like, report)
    return len(listed)
