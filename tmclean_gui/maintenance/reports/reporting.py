"""Making a report: what the fronts call."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.maintenance.reports.contents import Contents, contents_of, glossaries_of
from tmclean_gui.maintenance.reports.rows import Rows
from tmclean_gui.workspace.atomic import stage
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.store import Store

REPORT_KINDS = {".html": "Web page", ".xlsx": "Excel workbook", ".csv": "CSV"}


def refuse_unknown_kind(destination: Path) -> None:
    if destination.suffix.lower() not in REPORT_KINDS:
        raise UserError(f"{destination}: a report's name must end in one of {', '.join(REPORT_KINDS)}.")


def report_work(document: Document, destination: Path, with_notes: bool = False) -> Work[int]:
    """The work replaces `destination`, and gives the number of findings written. The document must stay open."""
    refuse_unknown_kind(destination)
    refuse_own_files(document, destination)
    if not document.is_complete:
        raise UserError("The check has not finished, so a report would miss findings.")
    document.catch_up()
    return partial(_write, contents_of(document, with_notes), destination, document.session.files[0].path)


def refuse_own_files(document: Document, destination: Path) -> None:
    """Memories and glossaries may be CSV or Excel files too."""
    paths = [*glossaries_of(document), *(file.path for file in document.session.files)]
    paths += [memory.source.path for memory in document.settings.references]
    with naming(destination):
        if destination.exists() and any(path.exists() and path.samefile(destination) for path in paths):
            raise UserError("this file is part of the check. Give the report another name.")


def _write(contents: Contents, destination: Path, like: Path, report: Report) -> int:
    with Store(contents.store) as store:
        rows = Rows(contents, store, report)
        stage(destination, partial(_writer(destination.suffix.lower()), contents, rows), like).commit()
    return rows.written


def _writer(extension: str) -> Callable[[Contents, Rows, Write], None]:
    # Imported here to keep their libraries out of start-up.
    if extension == ".html":
        from tmclean_gui.maintenance.reports.page import write_report
    elif extension == ".xlsx":
        from tmclean_gui.maintenance.reports.workbook import write_report
    else:
        from tmclean_gui.maintenance.reports.separated import write_report
    return write_report
