"""Saving from the window: where to, what if the file has changed, and what to tell her after."""

from contextlib import closing
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.ui import plain
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import folder_for
from tmclean_gui.ui.review.save_summary import confirm_changes
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.atomic import split_name
from tmclean_gui.workspace.home import home
from tmclean_gui.workspace.jobs import Job, apart
from tmclean_gui.workspace.output import own_extensions
from tmclean_gui.workspace.progress import Cancelled, Report
from tmclean_gui.workspace.saving import ChangedOnDiskError, Saved, Saving

RELOAD, SAVE_AS, OVERWRITE = tr("Reload and keep my decisions"), tr("Save as…"), tr("Overwrite")
CONFIRM = tr("Confirm the changed segments in your CAT tool before you deliver.")
_MOST_FILES_DESCRIBED = 2


class ReloadWanted(Cancelled):
    """She would rather take in the changes on disk than save."""


def save_all(window: QWidget, desk: Desk) -> None:
    """Every file with unsaved decisions goes back to where it came from."""
    document, results = desk.open_document, []
    unnamed = [number for number in range(len(document.facts)) if _needs_a_name(desk, number)]
    numbers = document.unsaved_files() or unnamed[:1]
    confirm_changes(window, document, numbers, set(unnamed).intersection(numbers))
    try:
        for number in numbers:
            path = _ask_for_name(window, desk, number) if number in unnamed else document.session.files[number].path
            results.append(_save(window, desk, number, path))
    except (Cancelled, UserError):
        if results:
            _report(window, results, left=len(document.unsaved_files()))
        raise
    _report(window, results)


def save_as(window: QWidget, desk: Desk, number: int) -> None:
    confirm_changes(window, desk.open_document, [number], [number])
    _report(window, [_save(window, desk, number, _ask_for_name(window, desk, number))])


def _needs_a_name(desk: Desk, number: int) -> bool:
    """True for a format that is only read, and for the sample, whose folder she would never find."""
    document = desk.open_document
    file, snapshot = document.session.files[number], document.facts[number].snapshot
    extensions = own_extensions(snapshot, file.content.source.path)
    return split_name(file.path)[1].lower() not in extensions or file.path.parent == home("samples")


def _ask_for_name(window: QWidget, desk: Desk, number: int) -> Path:
    document = desk.open_document
    file, snapshot = document.session.files[number], document.facts[number].snapshot
    extensions = own_extensions(snapshot, file.content.source.path)
    suffix = "" if snapshot.xml.format.working_file else "-clean"
    proposed = folder_for(file.path) / f"{split_name(file.path)[0].removesuffix('-clean')}{suffix}{extensions[0]}"
    dialog = QFileDialog(window, tr("Save “{name}” as").format(name=file.path.name), str(proposed))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{', '.join(extensions)} ({' '.join(f'*{extension}' for extension in extensions)})")
    # The dialog adds it, so that it also asks before that name is overwritten.
    dialog.setDefaultSuffix(extensions[0])
    dialog.finished.connect(dialog.deleteLater)
    if not dialog.exec():
        raise Cancelled
    return Path(dialog.selectedFiles()[0])


def _save(window: QWidget, desk: Desk, number: int, path: Path, despite_changes: bool = False) -> Saved:
    document = desk.open_document

    def save(report: Report) -> Saved:
        with closing(Saving(document, number, path, despite_changes=despite_changes)) as saving:
            saved = saving.finish(apart(saving.work, report))
        # Here, since the first answer after a save compares every decision.
        document.unsaved_files()
        return saved

    try:
        saved = result_of(Job.in_thread(save), window, tr("Saving"))
    except ChangedOnDiskError as problem:
        warning = tr("Overwriting keeps a backup of it, but the saved file will lack those changes.")
        choice = plain.ask(window, f"{problem}\n\n{warning}", [RELOAD, SAVE_AS, OVERWRITE])
        if choice in (RELOAD, None):
            raise (ReloadWanted if choice else Cancelled) from None
        return _save(
            window,
            desk,
            number,
            path if choice == OVERWRITE else _ask_for_name(window, desk, number),
            choice == OVERWRITE,
        )
    desk.announce()
    return saved


def _report(window: QWidget, results: list[Saved], left: int = 0) -> None:
    if len(results) > _MOST_FILES_DESCRIBED:
        total = results[0]._replace(
            rejected_path=None,
            backup_path=None,
            left_out=sum(saved.left_out for saved in results),
            repaired_unseen=sum(saved.repaired_unseen for saved in results),
            still_damaged=sum(saved.still_damaged for saved in results),
            was_memory=any(saved.is_memory for saved in results),
        )
        lines = [
            tr("Saved {n:,} files. Any backups and rejected units are beside them.").format(n=len(results)),
            *total.describe()[1:],
        ]
    else:
        advised = [saved for saved in results if saved.is_memory][-1:]
        lines = [line for saved in results for line in saved.describe(advises=saved in advised)]
    if any(not (saved.was_memory or saved.is_export) for saved in results):
        lines.append(CONFIRM)
    if left:
        lines.append(trn("Not saved yet: {n:,} file.", "Not saved yet: {n:,} files.", left).format(n=left))
    plain.tell(window, "\n\n".join(lines) or tr("There are no changes to save."))
