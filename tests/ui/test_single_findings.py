"""Adding a word, and accepting one finding among several."""

import pytest
from PySide6.QtWidgets import QPushButton

from tests.dictionaries import write_dictionary
from tests.memories import entries_of, unit, write_tmx
from tmclean_gui.formats.sources import find_sources
from tmclean_gui.ui.opening import open_sources
from tmclean_gui.workspace import rechecking
from tmclean_gui.workspace.dictionaries import my_words, spelling_references
from tmclean_gui.workspace.index import DECIDED
from tmclean_gui.workspace.settings import Rules, Settings


@pytest.fixture(autouse=True)
def misspelt(translator, tmp_path, monkeypatch):
    monkeypatch.setenv("DICPATH", str(write_dictionary(tmp_path / "dictionaries").parent))
    units = (
        unit("Pay the invoice number.", "Zahlen Sie die Rechnnung Nummmer."),
        unit("Open the invoice.", "Öffnen Sie die Rechnnung."),
        unit("Please open the invoice.", "Bitte öffnen Sie die Rechnnung."),
    )
    settings = Settings(rules=Rules.named("qa", spelling_references()), meaning=False)
    sources = find_sources([write_tmx(tmp_path / "a.tmx", *units)])
    open_sources(translator.window, translator.window.desk, sources, settings)
    translator.wait_for_scan()
    assert subjects(translator) == [["Nummmer", "Rechnnung"], ["Rechnnung"], ["Rechnnung"]]


def subjects(translator):
    return [sorted(finding.subject for finding in entry.findings) for entry in entries_of(translator.document)]


def click_beside(translator, word, text):
    place = [finding.subject for finding in translator.pane.entry.findings].index(word)
    buttons = translator.pane.findings.widget().findChildren(QPushButton)
    [button for button in buttons if button.text() == text][place].click()


def test_an_added_word_is_flagged_nowhere_and_accepts_nothing(translator, monkeypatch):
    monkeypatch.setattr(rechecking, "_SIFTED_AT_ONCE", 1)
    document = translator.document
    translator.go_to(3)
    translator.press("Ctrl+E")
    translator.type(" jetzt")
    translator.press("Ctrl+Return")
    translator.go_to(1)
    click_beside(translator, "Rechnnung", "Add to my words")
    assert my_words() == {"de": ["Rechnnung"]}
    assert subjects(translator) == [["Nummmer"], [], []]
    translator.wait(lambda: not document.is_rechecking)
    assert document.index.open_marks["pair"].tolist() == [1]

    translator.press("Ctrl+Z")
    translator.go_to(1)
    translator.press("Ctrl+Shift+A")
    translator.wait(lambda: not document.is_rechecking)
    assert not len(document.index.open_marks), "undoing the edit brings no finding back"
    assert not document.session.journal.accepted()
    assert document.index.counts()[DECIDED] == 0


def test_accepting_one_word_leaves_the_other_open(translator):
    translator.go_to(1)
    click_beside(translator, "Nummmer", "Accept")
    assert subjects(translator) == [["Rechnnung"]] * 3
    assert translator.grid.current_id == 1
    translator.press("Ctrl+Z")
    translator.press("Ctrl+Shift+Return")
    assert len(translator.pane.entry.findings) == len(translator.pane.entry.accepted) == 1
