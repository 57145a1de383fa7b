from PySide6.QtWidgets import QApplication

from tests.maintenance.terms.memories import with_terms
from tests.ui.test_files import choosing
from tmclean_gui.formats.glossaries.reading import read_glossary


def press(translator, dialog, *keys):
    dialog.activateWindow()
    translator.wait(dialog.isActiveWindow)
    for key in keys:
        translator.qtbot.keySequence(QApplication.focusWidget(), key)


def test_she_approves_skips_and_corrects_by_keyboard_and_is_asked_before_losing_that(translator, tmp_path):
    found = []

    def review(dialog):
        translator.wait(lambda: dialog.found)
        found.extend(dialog.found.terms)
        assert not dialog.write.isEnabled()
        assert found[0].source in dialog.examples[0].toPlainText()
        press(translator, dialog, "Return", "Delete", "F2")
        translator.type("Akkux")
        press(translator, dialog, "Backspace", "Return")
        assert "Approved: 2" in dialog.summary.text()
        press(translator, dialog, "Escape")

    translator.open(with_terms(tmp_path / "a.tmx"))
    translator.answers += [review, "Write…", choosing(out := tmp_path / "terms.tbx")]
    translator.window.exports.terms.trigger()
    written = [[term.text for term in concept] for concept in read_glossary(out).concepts]
    assert written == [[found[0].source, found[0].target], [found[2].source, "Akku"]]
