"""The page on which she chooses a profile and changes its checks."""

import re
from functools import partial
from itertools import pairwise

from more_itertools import map_reduce
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QInputDialog,
    QScrollArea,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.check import Check
from tmclean_gui.checks.profile import BUILT_IN
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.forms import button, caption, file_to_write, files_to_read, folder_for, row
from tmclean_gui.ui.settings.check_details import CheckDetails
from tmclean_gui.ui.settings.draft import Draft, ProfileChooser
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.words import SEVERITY_NAMES
from tmclean_gui.workspace.profiles import Recipe, read_recipe, write_recipe

_FAMILIES = {
    "characters": tr("Characters"),
    "checklists": tr("Checklists"),
    "completeness": tr("Completeness"),
    "language": tr("Language"),
    "literals": tr("Numbers, tags and names"),
    "meaning": tr("Meaning"),
    "memory": tr("Memory"),
    "policy": tr("Policy"),
    "terms": tr("Terms"),
    "typography": tr("Typography"),
}
_CHECK_ID = Qt.ItemDataRole.UserRole


class ChecksPage(QWidget):
    def __init__(self, draft: Draft, is_working_file: bool) -> None:
        super().__init__()
        self._draft, self._usual = draft, "qa" if is_working_file else "translating"
        self._is_editing = False
        self.chooser, self.hint = ProfileChooser(), plain.label(wrap=True)
        make = partial(button, self)
        self.copy, self.rename = make(tr("Cop&y"), self._copy), make(tr("&Rename…"), self._rename)
        self.delete = make(tr("&Delete"), self._delete)
        self.take_in, self.give_out = make(tr("&Import…"), self._import), make(tr("E&xport…"), self._export)
        self.tree, self.details = QTreeWidget(), QScrollArea(widgetResizable=True)
        self.tree.setHeaderLabels([tr("Check"), tr("Severity")])
        self.tree.setAccessibleName(tr("Checks"))
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.items: dict[str, QTreeWidgetItem] = {}
        for family, checks in map_reduce(CHECKS.values(), lambda check: type(check).__module__.split(".")[2]).items():
            heading = QTreeWidgetItem(self.tree, [_FAMILIES.get(family, family.capitalize())])
            heading.setFont(0, plain.label(bold=True).font())
            for check in checks:
                self.items[check.id] = QTreeWidgetItem(heading, [check.title])
                self.items[check.id].setData(0, _CHECK_ID, check.id)
        self.tree.expandAll()
        self.tree.setCurrentItem(next(iter(self.items.values())))
        layout, across = QVBoxLayout(self), QHBoxLayout()
        buttons = self.copy, self.rename, self.delete, self.take_in, self.give_out
        layout.addLayout(row(caption(tr("&Profile:"), self.chooser), self.chooser, *buttons))
        layout.addWidget(self.hint)
        if draft.unreadable_profiles:
            layout.addWidget(plain.label("\n".join(draft.unreadable_profiles[:3]), wrap=True, colour=tone("red").ink))
        layout.addLayout(across, 1)
        across.addWidget(self.tree, 4)
        across.addWidget(self.details, 5)
        self.chooser.activated.connect(lambda: draft.use_profile(self.chooser.currentData()))
        self.tree.currentItemChanged.connect(self._show_details)
        self.tree.itemChanged.connect(self._switch)
        draft.profiles_changed.connect(self._show_profile)
        self._show_profile()

    @property
    def _key(self) -> str:
        chosen = self._draft.preferences.general.profile
        return chosen if chosen in self._draft.recipes else self._usual

    @property
    def _recipe(self) -> Recipe:
        return self._draft.recipes[self._key]

    def _show_profile(self) -> None:
        chosen, recipe, is_own = self._draft.preferences.general.profile, self._recipe, self._key not in BUILT_IN
        self.chooser.show_profiles(self._draft.recipes, chosen)
        self.rename.setEnabled(is_own)
        self.delete.setEnabled(is_own)
        built_in = tr("“{profile}” is built in: changing it makes your own copy.").format(profile=recipe.name)
        if not chosen:
            built_in = tr("Automatic uses Translating for memories and QA for bilingual files.") + f" {built_in}"
        self.hint.setText(tr("This profile is your own. It applies to every kind of file.") if is_own else built_in)
        severities = {str(severity): name for severity, name in SEVERITY_NAMES.items()}
        with QSignalBlocker(self.tree):
            for check_id, item in self.items.items():
                is_on = recipe.value(CHECKS[check_id], "enabled")
                item.setCheckState(0, Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked)
                item.setText(1, severities.get(recipe.value(CHECKS[check_id], "severity").lower(), ""))
        if not self._is_editing:
            self._show_details()

    def _show_details(self) -> None:
        item = self.tree.currentItem()
        if check := CHECKS.get(item.data(0, _CHECK_ID) if item else ""):
            details = CheckDetails(check, self._recipe)
            details.changed.connect(partial(self._change, check))
            self.details.setWidget(details)
            editors = [self.tree, details.severity, *details.thresholds.values()]
            for earlier, later in pairwise(editors):
                self.setTabOrder(earlier, later)
        else:
            self.details.setWidget(QWidget())

    def _switch(self, item: QTreeWidgetItem) -> None:
        self._change(CHECKS[item.data(0, _CHECK_ID)], "enabled", item.checkState(0) == Qt.CheckState.Checked)

    def _change(self, check: Check, setting: str, value: object) -> None:
        # The editor that she is typing in must outlive the change.
        self._is_editing = True
        if self._key in BUILT_IN:
            self._copy()
        self._draft.put_profile(self._key, self._recipe.with_value(check, setting, value))
        self._show_profile()
        self._is_editing = False

    def _copy(self) -> None:
        self._draft.add_profile(self._recipe._replace(name=tr("{name} (my copy)").format(name=self._recipe.name)))

    def _rename(self) -> None:
        name, is_given = QInputDialog.getText(self, tr("Rename profile"), tr("Name:"), text=self._recipe.name)
        if is_given and name.strip():
            self._draft.put_profile(self._key, self._recipe._replace(name=name.strip()))
            self._draft.profiles_changed.emit()

    def _delete(self) -> None:
        users = [name for name, choices in self._draft.preferences.clients.items() if choices.profile == self._key]
        said = [tr("Delete the profile “{profile}”?").format(profile=self._recipe.name)]
        if users:
            said.append(tr("It is the profile of {clients}.").format(clients=", ".join(users)))
        if plain.ask(self, " ".join(said), [tr("Delete")]):
            self._draft.delete_profile(self._key)

    def _import(self) -> None:
        for path in files_to_read(self, tr("Import profile"), tr("Profiles") + " (*.toml)"):
            self._draft.add_profile(read_recipe(path))

    def _export(self) -> None:
        stem = re.sub(r"[^\w ()-]", "_", self._recipe.name)
        write_recipe(
            self._recipe, file_to_write(self, tr("Export profile"), folder_for(None) / f"{stem}.toml", tr("Profiles"))
        )
