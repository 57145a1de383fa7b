"""What the window says of the document as a whole: its summary, the scan's progress, and notices."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QSizePolicy, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.notices import Notice
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.words import language_pairs
from tmclean_gui.workspace.actions import files_to_repair
from tmclean_gui.workspace.document import Document

_MOST_NAMED = 3


class ScanProgress(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.activity, self.bar, self.cancel = plain.label(), QProgressBar(), QPushButton(tr("Cancel"))
        self.bar.setFixedWidth(140)
        self.bar.setAccessibleName(tr("Progress of the check"))
        self.cancel.clicked.connect(desk.cancel_scan)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 6, 0)
        # A long activity must not push Cancel off the toolbar.
        self.activity.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.activity.setAlignment(Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for part in (self.activity, self.bar, self.cancel):
            layout.addWidget(part, part is self.activity)
        desk.replaced.connect(self._follow)
        desk.progressed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        scan, document = self._desk.scan, self._desk.document
        self.bar.setVisible(scan is not None)
        self.cancel.setVisible(scan is not None)
        if scan:
            self.activity.setText(
                tr("{activity}…").format(activity=scan.activity) if scan.activity else tr("Starting…")
            )
            self.bar.setValue(round(100 * scan.share))
        else:
            self.activity.setText(tr("Check complete") if document and document.is_complete else "")


def title_of(document: Document | None) -> str:
    """Qt puts the sign for unsaved changes at `[*]`."""
    if document is None:
        return "[*]TMClean"  # Not translated: the program's name.
    files = document.session.files
    name = files[0].path.name if len(files) == 1 else trn("{n:,} file", "{n:,} files", len(files)).format(n=len(files))
    return tr("{name} – TMClean").format(name=f"{name}[*]")


def summary_of(document: Document) -> str:
    def some(names: list[str], wording: Callable[[int], str]) -> str:
        distinct = list(dict.fromkeys(filter(None, names)))
        return ", ".join(distinct) if len(distinct) <= _MOST_NAMED else wording(len(distinct)).format(n=len(distinct))

    snapshots = [facts.snapshot for facts in document.facts]
    parts = (
        some(language_pairs(document), lambda n: trn("{n:,} language pair", "{n:,} language pairs", n)),
        some([one.format_name for one in snapshots], lambda n: trn("{n:,} format", "{n:,} formats", n)),
        some([one.tool for one in snapshots], lambda n: trn("{n:,} tool", "{n:,} tools", n)),
        some([one.encoding_name for one in snapshots], lambda n: trn("{n:,} encoding", "{n:,} encodings", n)),
    )
    return "   ·   ".join(filter(None, parts))


def notices_of(desk: Desk, reload: QAction, repair_of: Callable[[int], QAction]) -> list[Notice]:
    document, notices = desk.open_document, []
    if desk.scan_problem:
        text = tr("The check is incomplete, so some units may hide problems. {cause}")
        notices.append(Notice(text.format(cause=desk.scan_problem), reload))
    if lost := document.decisions_not_restored:
        changed = trn(
            "The file has changed, and your decisions on {n:,} unit no longer match it.",
            "The file has changed, and your decisions on {n:,} units no longer match it.",
            lost,
        ).format(n=lost)
        notices.append(Notice(" ".join([changed, tr("They are kept until you save, in case it changes back.")])))
    for number in files_to_repair(document)[:_MOST_NAMED]:
        name, (cause, *more) = document.session.files[number].path.name, document.facts[number].outer_damage
        sentences = [tr("{name} is damaged, and other tools may refuse it.").format(name=name), cause]
        if n := len(more):
            others = trn("There is damage in {n:,} more place.", "There is damage in {n:,} more places.", n)
            sentences.append(others.format(n=n))
        notices.append(Notice(" ".join(sentences), repair_of(number)))
    if document.is_complete and not document.index.size:
        notices.append(Notice(tr("There are no pairs of source and target here, so nothing was checked.")))
    return notices
