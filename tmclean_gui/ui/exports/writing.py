"""Writing a glossary or a sample to a file that she names."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from tmclean_gui.maintenance.exports.units import files_in_use
from tmclean_gui.maintenance.operations.flow import Task
from tmclean_gui.maintenance.operations.run import Operation
from tmclean_gui.ui import plain
from tmclean_gui.ui.forms import answered, folder_for
from tmclean_gui.ui.maintenance.offering import account_of
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.atomic import split_name
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job


def write_beside(
    parent: QWidget, document: Document, label: str, kinds: Mapping[str, str], writer: Callable[[Path], Operation]
) -> None:
    """`kinds` names each extension; the first is proposed."""
    inputs, filters = files_in_use(document), {f"{name} (*{extension})": extension for extension, name in kinds.items()}
    proposed = folder_for(inputs[0].path) / f"{split_name(inputs[0].path)[0]}-{label}{next(iter(kinds))}"
    dialog = QFileDialog(parent, parent.windowTitle(), str(proposed), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposed.suffix)
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    with answered(dialog):
        path = Path(dialog.selectedFiles()[0])
    task = Task(writer(path), inputs, path, overwrites=True)
    plain.tell(parent, account_of(result_of(Job.in_process(task.perform), parent, tr("Writing"))).rstrip())
