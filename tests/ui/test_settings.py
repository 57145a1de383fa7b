"""Settings, notices and reports in the real window."""

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from tests.memories import unit, write_tmx
from tmclean_gui.ui.settings.commands import GO_ON, GO_TO_SETTINGS
from tmclean_gui.workspace.preferences import Choices, Preferences, load_preferences, save_preferences

UNITS = unit("Pay the invoice now.", "Zahlen Sie jetzt den Beleg."), unit("Door 2", "Tür 2")


def notices(translator):
    return [notice.text for notice in translator.page.notices.shown]


def test_a_glossary_applies_at_once_keeps_decisions_and_stays_in_sight(translator, tmp_path):
    def add_glossaries(dialog):
        dialog.terms.glossaries.add_path(terms)
        dialog.terms.glossaries.add_path(french)
        dialog.accept()

    def choose_name(dialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "report"))
        dialog.accept()

    (terms := tmp_path / "north.csv").write_text("en,de\ninvoice,Rechnung\n")
    (french := tmp_path / "french.csv").write_text("en,fr\ninvoice,facture\n")
    window, bar = translator.window, translator.window.settings.in_force
    translator.open(write_tmx(tmp_path / "a.tmx", *UNITS))
    translator.go_to(2)
    translator.press("Del")
    earlier = translator.document
    translator.answers.append(lambda dialog: dialog.accept())
    window.settings.edit.trigger()
    assert translator.document is earlier
    assert not bar.isVisible()

    translator.answers.append(add_glossaries)
    translator.press("Ctrl+,")
    translator.wait_for_scan(earlier)
    assert "term" in [finding.check for finding in translator.document.entry(1).findings]
    assert translator.document.entry(2).rejection
    assert bar.isVisible()
    assert "north.csv" in bar.label.text()

    translator.wait(lambda: notices(translator))
    (notice,) = translator.page.notices.shown
    assert "french.csv has no terms" in notice.text
    notice.remedy.trigger()
    assert not notices(translator)

    translator.answers += lambda dialog: (dialog.kind.setCurrentIndex(2), dialog.accept()), choose_name, "Close"
    window.files.report.trigger()
    assert "Rechnung" in (tmp_path / "report.csv").read_text(encoding="utf-8-sig")


def test_a_missing_glossary_does_not_lock_her_out(translator, tmp_path):
    save_preferences(Preferences(Choices("", (tmp_path / "gone.csv",)), meaning=False))
    translator.answers += GO_TO_SETTINGS, lambda dialog: dialog.reject(), GO_ON
    translator.open(write_tmx(tmp_path / "a.tmx", *UNITS))
    assert "gone.csv" in translator.told[0]
    assert "gone.csv" in notices(translator)[0]
    translator.answers.append(lambda dialog: (dialog.terms.glossaries.remove.click(), dialog.accept()))
    translator.page.notices.shown[0].remedy.trigger()
    assert not notices(translator)


def test_newer_settings_do_not_lock_her_out(translator, tmp_path, home):
    (home / "preferences.json").write_text('{"format": 2}')
    translator.answers.append(GO_ON)
    translator.open(write_tmx(tmp_path / "a.tmx", *UNITS))
    translator.window.settings.edit.trigger()
    assert ["newer TMClean" in text for text in translator.told] == [True, True]


def test_the_toolbar_chooses_the_profile(translator, qtbot, tmp_path, home):
    (home / "preferences.json").write_text("damaged")
    translator.open(write_tmx(tmp_path / "a.tmx", *UNITS))
    assert "set aside" in translator.told[0]
    earlier = translator.document
    qtbot.keyClicks(translator.window.settings.chooser, "M")
    translator.wait_for_scan(earlier)
    assert translator.document.settings.rules.for_memories.name == "MT training"
    assert translator.window.settings.chooser.currentData() == load_preferences()[0].general.profile == "mt-training"


def test_many_notices_are_folded_and_dismissed_together(translator, tmp_path):
    def dismiss(dialog):
        listed.append(dialog.findChild(QPlainTextEdit).toPlainText())
        dialog.accept()

    paths, listed = tuple(tmp_path / f"{n}.csv" for n in range(5)), []
    for path in paths:
        path.write_text("en,fr\ninvoice,facture\n")
    save_preferences(Preferences(Choices("", paths), meaning=False))
    translator.open(write_tmx(tmp_path / "a.tmx", *UNITS))
    translator.wait(lambda: notices(translator))
    assert notices(translator)[2:] == ["3 more notices."]
    translator.answers.append(dismiss)
    translator.page.notices.shown[2].remedy.trigger()
    assert listed[0].count("has no terms") == 5
    assert not notices(translator)
