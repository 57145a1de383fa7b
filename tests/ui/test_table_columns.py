"""Opening a table."""

import pytest

from tmclean_gui.formats.imports.table import TablePreview
from tmclean_gui.ui import file_commands, opening
from tmclean_gui.ui.table_columns import ColumnsDialog


@pytest.mark.parametrize(
    ("typed", "problem"),
    [("Field", "at least two"), ("English", "same language"), ("Blurb", "not a language"), ("pt_BR", "")],
)
def test_the_columns_are_validated(qtbot, typed, problem):
    qtbot.addWidget(dialog := ColumnsDialog(None, "a.csv", TablePreview(("en", ""), (("a", "b"),), ("en", "field"))))
    dialog.choosers[1].setCurrentText(typed)
    assert problem in dialog.problem.text()
    assert dialog.ok.isEnabled() == (not problem) == (dialog.columns == ("en", "pt-BR"))


def test_her_columns_and_source_hold_through_a_reload(translator, tmp_path):
    def choose(dialog):
        for chooser, text in zip(dialog.choosers, ("Key", "German", "en-GB", "Leave out"), strict=True):
            chooser.setCurrentText(text)
        dialog.source.setCurrentIndex(dialog.source.findData("en-GB"))
        dialog.ok.click()

    (path := tmp_path / "a.tsv").write_text("k1\tDie Tür\tThe door\tx\nk2\tDas Dach\tThe roof\ty\n", encoding="utf-8")
    translator.answers.append(choose)
    translator.open(path)
    earlier = translator.document
    translator.press("F5")
    translator.wait_for_scan(earlier)
    pair = translator.document.entry(2).pair
    assert (pair.source.text, pair.target.text, pair.details.key) == ("The roof", "Das Dach", "k2")
    assert not pair.details.fields


def test_a_typed_code_is_not_completed_to_another_language(qtbot):
    qtbot.addWidget(dialog := ColumnsDialog(None, "a.csv", TablePreview(("en", ""), (("a", "b"),), ("en", "field"))))
    dialog.choosers[1].clearEditText()
    qtbot.keyClicks(dialog.choosers[1], "es")
    dialog.choosers[1].completer().popup().hide()
    assert dialog.columns == ("en", "es")


def test_the_columns_that_she_decided_on_are_proposed_again(translator, tmp_path):
    def choose(dialog):
        dialog.choosers[1].setCurrentText("de")
        dialog.ok.click()

    (path := tmp_path / "a.tsv").write_text("en\tfr\nThe roof\tDas Dach\n")
    translator.answers.append(choose)
    translator.open(path)
    translator.press("Del")
    translator.answers += file_commands.LATER, lambda dialog: dialog.ok.click(), opening.RESTORE
    translator.press("Ctrl+W")
    translator.open(path)
    assert translator.document.entry(1).pair.target_lang == "de"
    assert translator.document.entry(1).rejection
