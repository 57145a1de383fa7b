"""Comparing a group and keeping by rule, in the real window."""

from PySide6.QtWidgets import QLabel

from tests.memories import unit, write_tmx
from tests.workspace.comparisons import COVER, FLAP, LID, SOURCE, checking, dated, prop, rejected, segment, write_xliff
from tmclean_gui.formats.sources import Source, find_sources
from tmclean_gui.ui.opening import open_sources
from tmclean_gui.workspace import group_review
from tmclean_gui.workspace.file_parts import Content

TANK = "Fill the tank."


def column(model, title):
    return [model.text(row, title).strip() for row in range(model.size)]


def wait_for_account(translator, dialog):
    translator.wait(lambda: not dialog.account.text().startswith(("Working", "Comparing")))
    return dialog.account.text()


def open_with(translator, settings, *paths):
    open_sources(translator.window, translator.window.desk, find_sources(paths), settings)
    translator.wait_for_scan()


def labels(translator):
    return [label.text() for label in translator.pane.findings.widget().findChildren(QLabel)]


def test_she_is_told_what_keeping_one_does_and_can_merge(translator, tmp_path):
    elsewhere = dated(COVER, 2012, "", prop("x-Context", "1, 2"))
    units = dated(LID, 2010), dated(FLAP, 2020, 'changeid="&lt;b&gt;ab" usagecount="7"'), elsewhere
    translator.open(write_tmx(tmp_path / "a.tmx", *units))
    translator.go_to(1)

    def keep_the_second(dialog):
        assert column(dialog.units, "Changed")[1] == "2020-01-01 <b>ab"
        assert column(dialog.units, "Context and fields") == ["", "", "Context: 1, 2"]
        assert dialog.selected.entry.id == 2, "the one that the check prefers"
        struck = [run.segment.text for run in dialog.units.cell(0, "Target") if run.is_struck]
        assert struck == ["die Klappe"]
        account = wait_for_account(translator, dialog)
        assert "Unit 2 will be kept, and 1 other unit rejected." in account
        assert "1 unit left alone: the context" in account
        assert column(dialog.units, "Outcome") == ["Will be rejected", "Will be kept", "Left alone"]
        dialog.merge.click()
        assert not dialog.keep.isEnabled(), "the earlier preview is void"
        assert "It will gain 1 context or field." in wait_for_account(translator, dialog)
        translator.qtbot.keySequence(dialog.table, "Return")

    translator.answers = [keep_the_second]
    translator.press("Ctrl+K")
    assert rejected(translator.document) == [1, 3]
    assert translator.document.entry(2).pair.details.context == [("x-Context", "1, 2")]
    translator.press("Ctrl+Z")
    assert not translator.document.history.decisions


def test_a_working_file_takes_one_translation_but_not_into_a_locked_segment(translator, tmp_path):
    translator.open(write_xliff(tmp_path / "a.xlf", segment(LID), segment(FLAP), segment(COVER, locked=True)))
    translator.go_to(1)

    def use_the_first(dialog):
        dialog.table.selectRow(0)
        assert "1 segment left alone: locked." in wait_for_account(translator, dialog)
        assert dialog.keep.text() == "&Use this translation for all"
        assert not dialog.merge.isVisible()
        dialog.keep.click()

    translator.answers = [use_the_first]
    translator.click("Compare…")
    assert [entry.pair.target.text for entry in translator.document.entries([1, 2, 3])] == [LID, LID, COVER]


def test_only_the_rows_on_screen_are_read_and_she_can_go_to_one(translator, tmp_path, monkeypatch):
    translator.open(write_tmx(tmp_path / "a.tmx", *[unit(SOURCE, LID)] * 600))
    translator.go_to(2)
    read, described = [], group_review._described
    monkeypatch.setattr(group_review, "_described", lambda *given: read.extend(given[1]) or described(*given))

    def go_to_the_last(dialog):
        translator.qtbot.keySequence(dialog.table, "Ctrl+End")
        assert "599 other units rejected" in wait_for_account(translator, dialog)
        dialog.go_to.click()

    translator.answers = [go_to_the_last]
    translator.press("Ctrl+K")
    assert translator.grid.current_id == 600
    assert 0 < len(read) < 150
    assert not translator.document.history.decisions


def test_other_files_and_reference_memories_are_named(translator, tmp_path):
    reference = Content.of(Source(write_tmx(tmp_path / "acme.tmx", unit(TANK, "Füllen Sie den Tank."))))
    first = write_tmx(tmp_path / "a.tmx", dated(LID, 2010), unit(TANK, "Befüllen Sie den Behälter."))
    open_with(translator, checking(references=(reference,)), first, write_tmx(tmp_path / "b.tmx", dated(FLAP, 2020)))
    translator.go_to(1)
    assert "In b.tmx\n2020-01-01" in labels(translator)
    translator.go_to(2)
    assert "In reference memory acme.tmx" in labels(translator)

    def look(dialog):
        assert column(dialog.units, "File") == ["a.tmx"]
        assert column(dialog.references, "Target") == ["Füllen Sie den Tank."]
        assert wait_for_account(translator, dialog) == "No other unit would change."
        assert not dialog.keep.isEnabled()
        dialog.reject()

    translator.answers = [look]
    translator.press("Ctrl+K")


def test_a_rule_previews_every_change_and_is_one_undo_step(translator, tmp_path):
    def tank(target, year):
        return dated(f"Füllen Sie den {target}.", year, source=TANK)

    doors = (dated(f"Öffnen Sie die {door}.", 2015, source="Open the door.") for door in ("Tür", "Pforte"))
    units = dated(LID, 2010, 'changeid="ab"'), dated(FLAP, 2020), tank("Tank", 2021), tank("Behälter", 2011), *doors
    translator.open(write_tmx(tmp_path / "a.tmx", *units))

    def choose(dialog):
        dialog.prefer.setCurrentIndex(dialog.prefer.findData("author"))
        dialog.author.setText("AB")
        assert "1 group will be settled. Left to you: 2 groups with no unit" in wait_for_account(translator, dialog)
        dialog.prefer.setCurrentIndex(0)
        assert not dialog.apply.isEnabled()
        assert wait_for_account(translator, dialog) == "2 groups will be settled. Left to you: 1 group with a tie."
        changes = dialog.table.changes
        rows = [" ".join(changes.index(row, at).data() for at in (0, 3)) for row in range(changes.rowCount())]
        assert rows == ["2 Kept", "1 Rejected", "3 Kept", "4 Rejected"]
        dialog.apply.click()

    translator.answers = [choose]
    translator.press("Ctrl+Shift+K")
    assert rejected(translator.document) == [1, 4]
    translator.press("Ctrl+Z")
    assert rejected(translator.document) == []
