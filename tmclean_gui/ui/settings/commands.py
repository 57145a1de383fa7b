"""The window's side of the settings: changing them, and preparing them for a scan."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt, command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.notices import Notice
from tmclean_gui.ui.settings.dialog import Page, SettingsDialog
from tmclean_gui.ui.settings.draft import ProfileChooser
from tmclean_gui.ui.settings.in_force import InForceBar
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.preferences import Preferences, Prepared, load_preferences, prepare, save_preferences
from tmclean_gui.workspace.profiles import stored_recipes
from tmclean_gui.workspace.progress import Cancelled
from tmclean_gui.workspace.settings import Settings

GO_TO_SETTINGS, GO_ON = tr("Open the settings"), tr("Go on without")
_MOST_PROBLEMS = 5


class SettingsCommands(QObject):
    outdated = Signal()
    """The open document was checked with other settings than she has now."""
    shown = Signal()

    def __init__(self, window: QWidget, desk: Desk) -> None:
        super().__init__(window)
        self._window, self._desk = window, desk
        self.edit = command(window, tr("Se&ttings…"), self._edit, QKeySequence.StandardKey.Preferences, "Ctrl+,")
        self.edit.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.chooser = ProfileChooser()
        tip = tr("Check the translations against a glossary or an Xbench checklist")
        self.edit_terms = command(window, tr("&Glossaries and checklists…"), partial(self._edit, Page.TERMS), tip=tip)
        self.edit_spelling = command(window, tr("Dictionaries…"), partial(self._edit, Page.SPELLING))
        self.in_force = InForceBar(command(window, tr("Change…"), lambda: self._edit(self.in_force.page)))
        self._latest: Prepared | None = None
        self._of_document: Prepared | None = None
        self._untold: list[str] = []
        self.chooser.activated.connect(self._follow_chooser)
        desk.replaced.connect(self._follow_document)

    def for_scan(self, is_reload: bool) -> Settings:
        """Where a file of hers cannot be used, she may mend the settings or go on without it."""
        while True:
            prepared = self._prepare()
            known = self._of_document.problems if is_reload and self._of_document else []
            if set(prepared.problems) <= set(known):
                break
            text = "\n\n".join(prepared.problems[:_MOST_PROBLEMS])
            if (choice := plain.ask(self._window, text, [GO_TO_SETTINGS, GO_ON])) is None:
                raise Cancelled
            if choice == GO_ON:
                break
            attempt(self._window, self._run_dialog)
        self._latest = prepared
        return prepared.settings

    def notices(self) -> list[Notice]:
        problems = self._of_document.problems if self._of_document else []
        count = len(problems)
        more = trn("There is {n:,} such problem in all.", "There are {n:,} such problems in all.", count).format(
            n=count
        )
        return [Notice(f"{problem} {more}" if count > 1 else problem, self.edit) for problem in problems[:1]]

    def show_state(self) -> None:
        """What the open document was checked with, or else what the next one will be."""
        try:
            preferences = self._of_document.in_force if self._of_document else self._load()
            recipes, _ = stored_recipes()
        except UserError:  # She is told when she opens a file or the settings.
            preferences, recipes = Preferences(), {}
        self.chooser.show_profiles(recipes, preferences.general.profile)
        self.in_force.show_preferences(preferences)
        self.shown.emit()

    def _load(self) -> Preferences:
        """Afresh each time, since another window may have changed them."""
        preferences, aside = load_preferences()
        if aside:
            text = tr("Your settings could not be read, and have been set aside as {path}. The default settings apply.")
            self._untold.append(text.format(path=aside))
        return preferences

    def _load_and_tell(self) -> Preferences:
        preferences = self._load()
        while self._untold:
            plain.warn(self._window, self._untold.pop())
        return preferences

    def _prepare(self) -> Prepared:
        try:
            preferences, refusal = self._load_and_tell(), []
        except UserError as problem:
            preferences, refusal = (
                Preferences(),
                [tr("Your settings cannot be used. {problem}").format(problem=problem)],
            )
        prepared = result_of(Job.in_thread(partial(prepare, preferences)), self._window, tr("Reading your settings"))
        return prepared._replace(problems=refusal + prepared.problems)

    def _run_dialog(self, page: Page = Page.CHECKS) -> bool:
        """Whether anything may have changed."""
        dialog = SettingsDialog(self._window, self._desk, self._load_and_tell(), page)
        is_accepted = bool(dialog.exec())
        dialog.deleteLater()
        self.show_state()
        return is_accepted or dialog.draft.has_written_files

    def _edit(self, page: Page = Page.CHECKS) -> None:
        if self._run_dialog(page):
            self.bring_up_to_date()

    def _follow_chooser(self) -> None:
        attempt(self._window, partial(self._use_profile, self.chooser.currentData()))
        self.show_state()

    def _use_profile(self, key: str) -> None:
        preferences = self._load_and_tell()
        save_preferences(preferences._replace(general=preferences.general._replace(profile=key)))
        self.bring_up_to_date()

    def bring_up_to_date(self) -> None:
        if document := self._desk.document:
            prepared = self._prepare()
            if prepared.settings == document.settings:
                self._of_document = prepared
                self.show_state()
            else:
                self.outdated.emit()

    def _follow_document(self) -> None:
        self._of_document = self._latest if self._desk.document else None
        self.show_state()
