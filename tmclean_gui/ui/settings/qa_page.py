"""The page for what belongs to one job."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import caption, row
from tmclean_gui.ui.settings.draft import Draft
from tmclean_gui.ui.settings.file_lists import MEMORIES, FileList
from tmclean_gui.ui.translation import tr

_CLIENT = tr(
    "Units that name no client, such as the segments of a bilingual file, count as this client’s, and get its profile,"
    " glossaries and checklists."
)
_REFERENCES = tr(
    "A translation that differs from a reference memory’s for the same source is flagged. The reference memories"
    " themselves are never checked or changed."
)


class QaPage(QWidget):
    def __init__(self, draft: Draft, desk: Desk) -> None:
        super().__init__()
        self._draft, preferences = draft, draft.preferences
        self.locked = QCheckBox(tr("Leave out &locked segments"))
        self.exact = QCheckBox(tr("Leave out 100% and conte&xt matches"))
        self.meaning = QCheckBox(tr("Judge &meaning: find targets that are not a translation of their source"))
        self.client, self.references = QComboBox(editable=True), FileList(MEMORIES, desk)
        self.client.setMinimumContentsLength(24)
        self.client.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.references.show_paths(preferences.references)
        layout = QVBoxLayout(self)
        states = preferences.skip_locked, preferences.skip_exact_matches, preferences.meaning
        for box, is_on in zip((self.locked, self.exact, self.meaning), states, strict=True):
            box.setChecked(is_on)
            box.toggled.connect(self._keep)
            layout.addWidget(box)
        layout.addSpacing(12)
        layout.addLayout(row(caption(tr("This &job’s client:"), self.client), self.client))
        layout.addWidget(plain.label(_CLIENT, wrap=True))
        layout.addSpacing(12)
        layout.addWidget(self.references, 1)
        layout.addWidget(plain.label(_REFERENCES, wrap=True))
        self.offer_clients()
        self.client.currentTextChanged.connect(self._keep)
        self.references.changed.connect(self._keep)

    def offer_clients(self) -> None:
        preferences = self._draft.preferences
        self.client.clear()
        self.client.addItems(["", *preferences.clients])
        self.client.setCurrentText(preferences.client)

    def _keep(self) -> None:
        self._draft.preferences = self._draft.preferences._replace(
            skip_locked=self.locked.isChecked(),
            skip_exact_matches=self.exact.isChecked(),
            meaning=self.meaning.isChecked(),
            client=self.client.currentText().strip(),
            references=self.references.paths,
        )
