"""File > Export changes."""

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QWidget

from tmclean_gui.maintenance.reports.changes.reporting import changes_report_work
from tmclean_gui.maintenance.reports.reporting import REPORT_KINDS
from tmclean_gui.ui import plain
from tmclean_gui.ui.forms import answered, caption, file_to_write, folder_for, ok_and_cancel
from tmclean_gui.ui.report_export import offer_report
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.atomic import split_name
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job


class ChangesReportDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Before-and-after report"))
        self.kind = QComboBox()
        for extension, name in REPORT_KINDS.items():
            self.kind.addItem(f"{name} ({extension})", extension)
        layout = QFormLayout(self)
        layout.addRow(plain.label(tr("The report lists all that you changed since you opened the file, saved or not.")))
        layout.addRow(caption(tr("&Format:"), self.kind), self.kind)
        layout.addRow(ok_and_cancel(self))


def export_changes(parent: QWidget, document: Document) -> None:
    with answered(ChangesReportDialog(parent)) as dialog:
        extension, title = dialog.kind.currentData(), dialog.windowTitle()
    first, *others = (file.path for file in document.session.files)
    folder = folder_for(first)
    proposed = folder / f"{(others and folder.name) or split_name(first)[0]}-changes{extension}"
    path = file_to_write(parent, title, proposed, REPORT_KINDS[extension])
    written = result_of(Job.in_process(changes_report_work(document, path)), parent, tr("Writing the report"))
    told = trn("Wrote {n:,} change to {path}.", "Wrote {n:,} changes to {path}.", written)
    offer_report(parent, told.format(n=written, path=path), path)
