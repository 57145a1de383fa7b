"""Beginning an audit, or going on with one."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QSpinBox, QWidget

from tmclean_gui.errors import naming
from tmclean_gui.maintenance.audit.sample import LARGEST_SIZE, USUAL_SIZE, draw
from tmclean_gui.maintenance.audit.storage import Stored, stored_audits
from tmclean_gui.maintenance.exports.units import Units
from tmclean_gui.ui import plain
from tmclean_gui.ui.audit.dialog import AuditDialog
from tmclean_gui.ui.exports.languages import LanguagePairs
from tmclean_gui.ui.forms import answered, button, caption, ok_and_cancel, row
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.session import claim


class StartDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, in_view: int = 0) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Audit a sample"))
        # All are offered, since the memory may have been saved under another name since.
        self._stored, problems = stored_audits()
        self.which, self.languages = QComboBox(minimumContentsLength=50), LanguagePairs(document)
        self.which.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.count = QSpinBox(minimum=1, maximum=LARGEST_SIZE, value=USUAL_SIZE, singleStep=50)
        self.seed = QSpinBox(maximum=1_000_000_000, value=1)
        self.only_view = QCheckBox(tr("Draw only from the current &view ({n:,})").format(n=in_view))
        self.delete = button(self, tr("&Delete this audit…"), self._delete)
        self.which.addItems([tr("Draw a new sample"), *map(_description, self._stored)])
        layout = QFormLayout(self)
        explanation = tr(
            "You label units that are drawn at random, and learn how many of all units are wrong. "
            "You can stop at any time and go on later. The same seed draws the same units."
        )
        layout.addRow(plain.label("\n\n".join([explanation, *problems[:3]]), wrap=True))
        named = {tr("&Audit:"): self.which, tr("&Languages:"): self.languages}
        for name, control in (*named.items(), (tr("&Units:"), self.count), (tr("&Seed:"), self.seed)):
            layout.addRow(caption(name, control), control)
        layout.addRow(self.only_view)
        layout.setRowVisible(self.only_view, 0 < in_view < document.index.size)
        buttons = row(self.delete)
        buttons.addWidget(ok_and_cancel(self))
        layout.addRow(buttons)
        name = document.session.files[0].path.name
        own = (at for at, one in enumerate(self._stored, 1) if one.memory == name and not one.audit.is_finished)
        self.which.setCurrentIndex(next(own, 0))
        self.which.currentIndexChanged.connect(self._enable)
        self._enable()

    @property
    def continued(self) -> Stored | None:
        return self._stored[at - 1] if (at := self.which.currentIndex()) > 0 else None

    def _enable(self) -> None:
        for control in (self.languages, self.count, self.seed, self.only_view):
            control.setEnabled(not self.continued)
        self.delete.setEnabled(bool(self.continued))

    def _delete(self) -> None:
        stored = self.continued
        if stored and plain.ask(self, tr("Delete this audit and its labels? This cannot be undone."), [tr("Delete")]):
            claim(stored.path).release()
            with naming(stored.path):
                stored.path.unlink(missing_ok=True)
            at = self.which.currentIndex()
            self.which.setCurrentIndex(0)
            self.which.removeItem(at)
            del self._stored[at - 1]


def offer_audit(window: QWidget, document: Document, view: Ids) -> None:
    with answered(StartDialog(window, document, len(view))) as start:
        stored, size, seed = start.continued, start.count.value(), start.seed.value()
        ids, languages = view if start.only_view.isChecked() else document.index.ids(ALL), start.languages.chosen
    if not stored:
        work = partial(draw, Units.of(document, ids, languages), size, seed)
        audit = result_of(Job.in_process(work), window, tr("Drawing the sample"))
        stored = Stored.begin(audit, document.session.files[0].path)
    # Two windows would write over each other's labels.
    lock = claim(stored.path)
    try:
        dialog = AuditDialog(window, document, Stored.read(stored.path))
        dialog.exec()
        dialog.deleteLater()
    finally:
        lock.release()


def _description(stored: Stored) -> str:
    audit = stored.audit
    return tr("{memory}, {source} > {target}, {begun}: {done:,} of {size:,} labelled").format(
        memory=stored.memory,
        begun=stored.begun,
        done=len(audit.labels),
        size=len(audit.units),
        **audit.languages._asdict(),
    )
