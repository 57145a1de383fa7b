"""The parts that dialogs are made of."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMargins, QMimeData, QSize, QStandardPaths
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.home import home
from tmclean_gui.workspace.progress import Cancelled

Dialog = TypeVar("Dialog", bound=QDialog)

# The title bar and the frame come on top of a dialog's own size.
_AROUND_A_DIALOG = QMargins(20, 35, 20, 35)
_USUAL_LINE_HEIGHT, _SPACING = 17, 6


def fit(dialog: QWidget, width: int, height: int) -> None:
    """That size, or more with a large font, as far as the screen has room."""
    scale = max(1, dialog.fontMetrics().height() / _USUAL_LINE_HEIGHT)
    dialog.resize(dialog.screen().availableSize().shrunkBy(_AROUND_A_DIALOG).boundedTo(QSize(width, height) * scale))


def spoken(label: str) -> str:
    """A label as the accessible name of its control."""
    return label.replace("&", "").strip(" :：\u00a0\u202f")


def button(owner: QWidget, text: str, run: Callable[[], object]) -> QPushButton:
    """A problem that `run` raises is shown to her. Enter stays with the dialog's own default button."""
    made = QPushButton(text, autoDefault=False)
    made.clicked.connect(lambda: attempt(owner, run))
    return made


def button_for(action: QAction) -> QPushButton:
    made = QPushButton(action.text().replace("&", ""), autoDefault=True)
    made.setEnabled(action.isEnabled())
    made.clicked.connect(action.trigger)
    action.enabledChanged.connect(made.setEnabled)
    return made


def caption(text: str, buddy: QWidget) -> QLabel:
    made = plain.label(text)
    made.setBuddy(buddy)
    buddy.setAccessibleName(buddy.accessibleName() or spoken(text))
    return made


def row(*parts: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    # In a grid whose two spacings differ, it would inherit none.
    layout.setSpacing(_SPACING)
    for part in parts:
        layout.addWidget(part)
    layout.addStretch()
    return layout


def column(*parts: QWidget) -> QVBoxLayout:
    """The last part takes the room that is left."""
    layout = QVBoxLayout()
    layout.setSpacing(0)
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        layout.addWidget(part, part is parts[-1])
    return layout


def ok_and_cancel(dialog: QDialog) -> QDialogButtonBox:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


@contextmanager
def answered(dialog: Dialog) -> Iterator[Dialog]:
    """Runs the dialog, and raises Cancelled unless she accepts it."""
    try:
        if not dialog.exec():
            raise Cancelled
        yield dialog
    finally:
        dialog.deleteLater()


def folder_for(path: Path | None) -> Path:
    """Where to look for what belongs with that file. She would never find the sample's folder."""
    if path and path.parent != home("samples"):
        return path.parent
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def paths_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def files_to_read(parent: QWidget, title: str, name_filter: str, near: Path | None = None) -> list[Path]:
    kinds = ";;".join([name_filter, tr("All files") + " (*)"])
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(folder_for(near)), kinds)
    return list(map(Path, names))


def file_to_write(parent: QWidget, title: str, proposed: Path, kind: str) -> Path:
    dialog = QFileDialog(parent, title, str(proposed), f"{kind} (*{proposed.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds it, so that it also asks before that name is overwritten.
    dialog.setDefaultSuffix(proposed.suffix)
    with answered(dialog):
        return Path(dialog.selectedFiles()[0])
