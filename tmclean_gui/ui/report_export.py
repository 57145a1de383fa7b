"""File > Export report."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QWidget

from tmclean_gui.maintenance.reports.reporting import REPORT_KINDS, report_work
from tmclean_gui.text.wording import counted
from tmclean_gui.ui import plain
from tmclean_gui.ui.forms import answered, file_to_write, folder_for, ok_and_cancel
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.atomic import split_name
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export report")
        self.kind, self.notes = QComboBox(), QCheckBox("Include &notes, which are only information")
        for extension, name in REPORT_KINDS.items():
            self.kind.addItem(f"{name} ({extension})", extension)
        layout = QFormLayout(self)
        layout.addRow(plain.label("The report lists the findings that are still open."))
        layout.addRow("&Format:", self.kind)
        layout.addRow(self.notes)
        layout.addRow(ok_and_cancel(self))


def export_report(window: QWidget, document: Document) -> None:
    with answered(ReportDialog(window)) as dialog:
        extension, with_notes = dialog.kind.currentData(), dialog.notes.isChecked()
    first, *others = (file.path for file in document.session.files)
    folder = folder_for(first)
    proposed = folder / f"{(others and folder.name) or split_name(first)[0]}-report{extension}"
    path = file_to_write(window, "Export report", proposed, REPORT_KINDS[extension])
    written = result_of(Job.in_process(report_work(document, path, with_notes)), window, "Writing the report")
    plain.tell(window, f"Wrote {counted(written, 'finding')} to {path}.")
