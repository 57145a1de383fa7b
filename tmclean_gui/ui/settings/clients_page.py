"""The page for a memory that serves many clients."""

from PySide6.QtWidgets import QComboBox, QGridLayout, QInputDialog, QVBoxLayout, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import button, caption, row
from tmclean_gui.ui.hinted_list import HintedList
from tmclean_gui.ui.settings.draft import Draft, ProfileChooser
from tmclean_gui.ui.settings.file_lists import TermFiles
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.fields import added_up

_EXAMPLES, _LONGEST_ITEM = 3, 80
_FIELD = tr("Units of different clients are never compared. Findings that you accept are kept apart by client too.")


class ClientsPage(QWidget):
    def __init__(self, draft: Draft, desk: Desk) -> None:
        super().__init__()
        self._draft = draft
        self._fields = added_up(*(facts.fields for facts in desk.document.facts)) if desk.document else {}
        self.field, self.clients = (
            QComboBox(),
            HintedList(tr("Add a client who needs another profile, glossary or checklist.")),
        )
        self.field.addItem(tr("None"), "")
        for name, values in self._fields.items():
            examples = ", ".join(value for value, _ in values.most_common(_EXAMPLES))
            text = tr("{field} (such as {examples})").format(field=name, examples=examples)
            self.field.addItem(" ".join(text.split())[:_LONGEST_ITEM], name)
        if (chosen := draft.preferences.client_field) and chosen not in self._fields:
            self.field.addItem(chosen, chosen)
        self.field.setCurrentIndex(self.field.findData(chosen))
        self.add, self.remove = (
            button(self, tr("&Add…"), self._ask_for_client),
            button(self, tr("&Remove"), self._remove),
        )
        self.profile, self.files = ProfileChooser(tr("The general one")), TermFiles(draft, desk)
        hint = _FIELD if self._fields else tr("Open a memory whose units carry fields, to choose among them.")
        layout, grid = QVBoxLayout(self), QGridLayout()
        layout.addLayout(row(caption(tr("&Field that holds the client:"), self.field), self.field))
        layout.addWidget(plain.label(hint, wrap=True))
        layout.addSpacing(8)
        layout.addLayout(grid, 1)
        grid.addWidget(caption(tr("C&lients with rules of their own:"), self.clients), 0, 0)
        grid.addWidget(self.clients, 1, 0)
        grid.addLayout(row(self.add, self.remove), 2, 0)
        grid.addLayout(row(caption(tr("This client’s &profile:"), self.profile), self.profile), 0, 1)
        grid.addWidget(self.files, 1, 1)
        grid.addWidget(plain.label(tr("These apply on top of the general glossaries and checklists.")), 2, 1)
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(16)
        self.clients.addItems(list(draft.preferences.clients))
        self.clients.setCurrentRow(0)
        self.field.currentIndexChanged.connect(self._keep_field)
        self.clients.currentItemChanged.connect(self._show_client)
        self.profile.activated.connect(self._keep_profile)
        draft.profiles_changed.connect(self._show_profile)
        self._show_client()

    def add_client(self, name: str) -> None:
        known = [client.casefold() for client in self._draft.preferences.clients]
        if name.casefold() not in known:
            self._draft.choose(name, self._draft.choices_of(name))
            self.clients.addItem(name)
        self.clients.setCurrentRow([*known, name.casefold()].index(name.casefold()))

    @property
    def _client(self) -> str | None:
        return item.text() if (item := self.clients.currentItem()) else None

    def _show_client(self) -> None:
        self.files.show_client(self._client)
        self.remove.setEnabled(bool(self._client))
        self.profile.setEnabled(bool(self._client))
        self._show_profile()

    def _show_profile(self) -> None:
        chosen = self._draft.choices_of(self._client).profile if self._client else ""
        self.profile.show_profiles(self._draft.recipes, chosen)

    def _keep_field(self) -> None:
        self._draft.preferences = self._draft.preferences._replace(client_field=self.field.currentData())

    def _keep_profile(self) -> None:
        if client := self._client:
            self._draft.choose(client, self._draft.choices_of(client)._replace(profile=self.profile.currentData()))

    def _ask_for_client(self) -> None:
        found = list(self._fields.get(self.field.currentData(), ()))
        name, is_given = QInputDialog.getItem(self, tr("Add client"), tr("The client’s name:"), found or [""])
        if is_given and name.strip():
            self.add_client(name.strip())

    def _remove(self) -> None:
        kept = {name: choices for name, choices in self._draft.preferences.clients.items() if name != self._client}
        self._draft.preferences = self._draft.preferences._replace(clients=kept)
        self.clients.takeItem(self.clients.currentRow())
        self._show_client()
