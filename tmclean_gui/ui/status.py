"""What the window says of the document as a whole: its summary, the scan's progress, and notices."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QWidget

from tmclean_gui.text.wording import counted
from tmclean_gui.ui import plain
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.notices import Notice
from tmclean_gui.ui.words import language_pairs
from tmclean_gui.workspace.actions import files_to_repair
from tmclean_gui.workspace.document import Document

_MOST_NAMED = 3


class ScanProgress(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.activity, self.bar, self.cancel = plain.label(), QProgressBar(), QPushButton("Cancel")
        self.bar.setFixedWidth(180)
        self.bar.setAccessibleName("Progress of the check")
        self.cancel.clicked.connect(desk.cancel_scan)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 6, 0)
        layout.addStretch()
        for part in (self.activity, self.bar, self.cancel):
            layout.addWidget(part)
        desk.replaced.connect(self._follow)
        desk.progressed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        scan, document = self._desk.scan, self._desk.document
        self.bar.setVisible(scan is not None)
        self.cancel.setVisible(scan is not None)
        if scan:
            self.activity.setText(f"{scan.activity or 'Starting'}…")
            self.bar.setValue(round(100 * scan.share))
        else:
            self.activity.setText("Check complete" if document and document.is_complete else "")


def title_of(document: Document) -> str:
    files = document.session.files
    return files[0].path.name if len(files) == 1 else counted(len(files), "file")


def summary_of(document: Document) -> str:
    def some(names: list[str], plural: str) -> str:
        distinct = list(dict.fromkeys(filter(None, names)))
        return ", ".join(distinct) if len(distinct) <= _MOST_NAMED else f"{len(distinct)} {plural}"

    snapshots = [facts.snapshot for facts in document.facts]
    parts = (
        some(language_pairs(document), "language pairs"),
        some([snapshot.format_name for snapshot in snapshots], "formats"),
        some([snapshot.tool for snapshot in snapshots], "tools"),
        some([snapshot.encoding_name for snapshot in snapshots], "encodings"),
    )
    return "   ·   ".join(filter(None, parts))


def notices_of(desk: Desk, reload: QAction, repair: QAction) -> list[Notice]:
    document, notices = desk.open_document, []
    if desk.scan_problem:
        notices.append(Notice(f"The check is incomplete, so some units may hide problems. {desk.scan_problem}", reload))
    if lost := document.decisions_not_restored:
        units = counted(lost, "unit")
        kept = "They are kept until you save, in case it changes back."
        notices.append(Notice(f"The file has changed, and your decisions on {units} no longer match it. {kept}"))
    for number in files_to_repair(document)[:_MOST_NAMED]:
        name, (cause, *more) = document.session.files[number].path.name, document.facts[number].outer_damage
        others = f" There is damage in {counted(len(more), 'more place')}." if more else ""
        notices.append(Notice(f"{name} is damaged, and other tools may refuse it. {cause}{others}", repair))
    if document.is_complete and not document.index.size:
        notices.append(Notice("There are no pairs of source and target here, so nothing was checked."))
    return notices
