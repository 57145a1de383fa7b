"""The Settings dialog by itself."""

import pytest
from PySide6.QtCore import QObject, Qt

from tests.dictionaries import write_dictionary
from tests.memories import opened, unit, write_tmx
from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.profile import BUILT_IN, load_profile
from tmclean_gui.errors import UserError
from tmclean_gui.formats.xbckl import Checklist
from tmclean_gui.maintenance.checklists import save_checklist
from tmclean_gui.ui import plain
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.settings import checks_page, file_lists
from tmclean_gui.ui.settings.dialog import SettingsDialog
from tmclean_gui.workspace.dictionaries import dictionaries, my_words
from tmclean_gui.workspace.preferences import Choices, load_preferences
from tmclean_gui.workspace.profiles import profile_path, stored_recipes


@pytest.fixture
def settings(qtbot):
    owner = QObject()

    def make(document=None):
        desk = Desk(owner)
        desk.document = document
        qtbot.addWidget(dialog := SettingsDialog(None, desk, load_preferences()[0]))
        dialog.show()
        return dialog

    return make


def chosen_profile():
    return load_profile(str(profile_path(load_preferences()[0].general.profile)))


def test_changing_a_built_in_profile_makes_one_copy(settings):
    page = (dialog := settings()).checks
    page.items["number"].setCheckState(0, Qt.CheckState.Unchecked)
    page.tree.setCurrentItem(page.items["too-long"])
    page.details.widget().thresholds["most_characters"].setValue(500)
    page.details.widget().severity.setCurrentIndex(3)
    assert page.items["too-long"].text(1) == "Critical"
    dialog.accept()
    profile = chosen_profile()
    assert (profile.name, profile.checks["too-long"].most_characters) == ("Translating (my copy)", 500)
    assert "number" not in profile.checks
    assert len(stored_recipes()[0]) == len(BUILT_IN) + 1


def test_looking_at_every_check_changes_nothing(settings):
    page = (dialog := settings()).checks
    for check_id in CHECKS:
        page.tree.setCurrentItem(page.items[check_id])
    assert tuple(dialog.draft.recipes) == BUILT_IN


def test_cancel_stores_nothing(settings, home):
    (dialog := settings()).checks.copy.click()
    dialog.qa.exact.click()
    dialog.reject()
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_a_profile_is_exported_deleted_and_imported(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(checks_page, "file_to_write", lambda *_: tmp_path / "shared.toml")
    monkeypatch.setattr(checks_page, "files_to_read", lambda *_: [tmp_path / "shared.toml"])
    monkeypatch.setattr(plain, "ask", lambda *_: "Delete")
    (dialog := settings()).checks.items["number"].setCheckState(0, Qt.CheckState.Unchecked)
    dialog.checks.give_out.click()
    dialog.draft.choose("North", dialog.draft.preferences.general)
    dialog.accept()
    (dialog := settings()).checks.delete.click()
    dialog.accept()
    assert (tuple(stored_recipes()[0]), load_preferences()[0].clients) == (BUILT_IN, {"North": Choices()})
    (dialog := settings()).checks.take_in.click()
    dialog.accept()
    assert "number" not in chosen_profile().checks


def test_a_glossary_is_described_and_an_unreadable_one_refused(settings, qtbot, tmp_path):
    (path := tmp_path / "terms.csv").write_text("en,de\ninvoice,Rechnung\n")
    glossaries = (dialog := settings()).terms.glossaries
    glossaries.add_path(path)
    with pytest.raises(UserError, match="gone"):
        glossaries.add_path(tmp_path / "gone.csv")
    qtbot.waitUntil(lambda: "1 concept" in glossaries.list.item(0).text(), timeout=60_000)
    dialog.accept()
    path.unlink()
    glossaries = (dialog := settings()).terms.glossaries
    qtbot.waitUntil(lambda: "Cannot be used" in glossaries.list.item(0).text(), timeout=60_000)
    glossaries.remove.click()
    assert dialog.draft.preferences.general == Choices()


def test_clients_come_from_a_field_and_keep_their_own_files(settings, tmp_path):
    (terms := tmp_path / "terms.csv").write_text("en,de\ninvoice,Rechnung\n")
    memory = write_tmx(tmp_path / "a.tmx", unit("Door", "Tür", properties='<prop type="x-Client">North</prop>'))
    with opened(memory) as document:
        page = (dialog := settings(document)).clients
    page.field.setCurrentText("client (such as North)")
    page.add_client("North")
    page.files.glossaries.add_path(terms)
    page.add_client("South")
    assert page.files.glossaries.paths == ()
    page.add_client("NORTH")
    assert page.files.glossaries.paths == (terms,)
    page.add_client("South")
    page.remove.click()
    dialog.qa.client.setCurrentText("North")
    dialog.pages.setCurrentIndex(2)
    dialog.accept()
    stored, _ = load_preferences()
    assert (stored.client_field, stored.client, stored.general) == ("client", "North", Choices())
    assert stored.clients == {"North": Choices("", (terms,))}


def test_dictionaries_and_words_are_added_and_removed(settings, qtbot, tmp_path):
    page = (dialog := settings()).spelling
    dialog.pages.setCurrentWidget(page)
    page.add_dictionary(write_dictionary(tmp_path / "new"))
    qtbot.keyClicks(page.word, "Skonto\r")
    assert my_words() == {"de": ["Skonto"]}
    assert dialog.isVisible()
    page.words.setCurrentRow(0)
    page.remove_word.click()
    page.dictionaries.setCurrentRow(0)
    page.remove.click()
    assert (my_words(), dictionaries()) == ({}, [])


def test_a_checklist_that_she_writes_joins_the_list(settings, qtbot, tmp_path, monkeypatch):
    save_checklist(Checklist("North"), path := tmp_path / "north.xbckl")
    monkeypatch.setattr(file_lists, "edit_checklist", lambda *_: path)
    (dialog := settings()).terms.new.click()
    dialog.terms.edit.click()
    qtbot.waitUntil(lambda: "North; 0 rules" in dialog.terms.checklists.list.item(0).text(), timeout=60_000)
    assert dialog.draft.preferences.general.checklists == (path,)
    assert dialog.draft.has_written_files
