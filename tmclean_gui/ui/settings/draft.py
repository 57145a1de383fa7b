"""The settings while she edits them. Nothing here is stored before OK."""

from collections.abc import Mapping
from itertools import count

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.preferences import Choices, Preferences, save_preferences
from tmclean_gui.workspace.profiles import Recipe, new_key, store_recipes, stored_recipes

AUTOMATIC = tr("Automatic")


class Draft(QObject):
    profiles_changed = Signal()
    """One was added, renamed, deleted or chosen."""

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.recipes, self.unreadable_profiles = stored_recipes()
        self._stored = dict(self.recipes)
        self.has_written_files = False
        """Checklists, dictionaries and words are saved as she goes, so even Cancel may call for a new check."""

    def choices_of(self, client: str) -> Choices:
        """Without a client, the general ones."""
        return self.preferences.clients.get(client, Choices()) if client else self.preferences.general

    def choose(self, client: str, choices: Choices) -> None:
        if client:
            self.preferences = self.preferences._replace(clients={**self.preferences.clients, client: choices})
        else:
            self.preferences = self.preferences._replace(general=choices)

    def use_profile(self, key: str) -> None:
        self.choose("", self.preferences.general._replace(profile=key))
        self.profiles_changed.emit()

    def add_profile(self, recipe: Recipe) -> None:
        key = new_key()
        self.put_profile(key, recipe)
        self.use_profile(key)

    def put_profile(self, key: str, recipe: Recipe) -> None:
        """A name that is taken gets a number."""
        taken = {AUTOMATIC, *(other.name for other_key, other in self.recipes.items() if other_key != key)}
        names = (f"{recipe.name} {number}" if number > 1 else recipe.name for number in count(1))
        self.recipes[key] = recipe._replace(name=next(name for name in names if name not in taken))

    def delete_profile(self, key: str) -> None:
        del self.recipes[key]
        for client in ("", *self.preferences.clients):
            if (choices := self.choices_of(client)).profile == key:
                self.choose(client, choices._replace(profile=""))
        self.profiles_changed.emit()

    def store(self) -> None:
        # The preferences first: they may be refused, and then no profile has been deleted.
        save_preferences(self.preferences)
        store_recipes(self.recipes, self._stored)
        self._stored = dict(self.recipes)


class ProfileChooser(QComboBox):
    def __init__(self, without_one: str = AUTOMATIC) -> None:
        super().__init__()
        self._without_one = without_one
        self.setAccessibleName(tr("Profile"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(18)

    def show_profiles(self, recipes: Mapping[str, Recipe], chosen: str) -> None:
        self.clear()
        self.addItem(self._without_one, "")
        for key, recipe in recipes.items():
            self.addItem(recipe.name, key)
        if chosen and chosen not in recipes:
            self.addItem(tr("(missing profile)"), chosen)
        self.setCurrentIndex(self.findData(chosen))
