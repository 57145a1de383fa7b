"""The Export dialog: that of the maintenance operations, on the open document."""

from PySide6.QtWidgets import QWidget

from tmclean_gui.maintenance.exports.units import files_in_use
from tmclean_gui.maintenance.operations.flow import Survey
from tmclean_gui.ui import plain
from tmclean_gui.ui.exports.form import ExportForm
from tmclean_gui.ui.forms import answered
from tmclean_gui.ui.maintenance.dialog import OperationDialog
from tmclean_gui.ui.maintenance.offering import account_of
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.document import Document


class ExportDialog(OperationDialog):
    def __init__(self, parent: QWidget, document: Document, view: Ids, selection: Ids) -> None:
        self._size = document.index.size
        form = ExportForm(document, view, selection)
        # The inputs are only there so that they are not written over.
        super().__init__(parent, form, files_in_use(document))
        self.lists[0].hide()
        self.preview.examples.titles = ["#", tr("Source"), tr("Target")]
        form.scope.setFocus()

    def _survey(self) -> None:
        self._offer(Survey([], [], {}))

    def _units(self) -> int:
        return self._size


def offer_export(window: QWidget, document: Document, view: Ids, selection: Ids) -> None:
    with answered(ExportDialog(window, document, view, selection)) as dialog:
        assert dialog.written is not None
        plain.tell(window, account_of(dialog.written))
