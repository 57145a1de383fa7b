"""Keys, mnemonics and names, and a whole review without a mouse."""

import re
import shutil
import sys
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QWidget

from tests.memories import entries_of, opened, unit, write_tmx
from tmclean_gui.bundled import RESOURCES
from tmclean_gui.ui.commands import keys_of
from tmclean_gui.ui.main_window import MainWindow


def mnemonic_clashes(texts):
    letters = {text: QKeySequence.mnemonic(text).toString() for text in texts}
    return [text for text, letter in letters.items() if letter and list(letters.values()).count(letter) > 1]


def clashes_in(window):
    menus = [[action.text() for action in menu.actions()] for menu in window.findChildren(QMenu)]
    captions = [label.text() for label in window.findChildren(QLabel) if label.buddy()]
    bar = [action.text() for action in window.menuBar().actions()]
    return [clash for texts in (*menus, bar + captions) for clash in mnemonic_clashes(texts)]


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_no_key_or_mnemonic_has_two_meanings(qtbot, monkeypatch, platform):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        qtbot.addWidget(window := MainWindow())
    keys = Counter(key.toString() for action in window.actions() for key in keys_of(action))
    assert len(keys) > 40 and [key for key, count in keys.items() if count > 1] == []
    assert not {"Ctrl+D", "Ctrl+G"} & set(keys)
    assert clashes_in(window) == []
    if platform == "darwin":
        first_keys = [keys_of(action)[0].toString() for action in window.actions() if keys_of(action)]
        lacking = [key for key in first_keys if re.search(r"\b(F\d+|Del|Ins|Home|End|PgUp|PgDown)$", key)]
        assert set(lacking) <= {"F1"} and "Ctrl+H" not in keys, "on a Mac, Qt gives the manual another key"
        roles = Counter(action.menuRole() for action in window.actions())
        assert [roles[QAction.MenuRole[f"{name}Role"]] for name in ("Quit", "About", "Preferences")] == [1, 1, 1]


def test_the_shortcut_sheet_lists_every_key_and_can_be_searched(translator):
    seen = {}

    def read(sheet):
        items = sheet.table.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
        seen["keys"] = {key for item in items for key in item.text(1).split(",  ")}
        translator.qtbot.keyClicks(sheet.search, "ctrl+shift+f")
        seen["found"] = [item.text(0) for item in items if not item.isHidden()]
        sheet.reject()

    translator.answers.append(read)
    translator.press("Ctrl+/")
    window = translator.window
    actions = [action for action in window.actions() if action not in window.review.fixes[1:]]
    assert {key.toString().replace("Return", "Enter") for one in actions for key in keys_of(one)} <= seen["keys"]
    assert seen["found"] == ["Review", window.review.clean_up.iconText()]


def test_whatever_takes_the_focus_has_a_name_and_the_edit_menu_acts_on_it(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", unit("Wait 36 days.", "Warten Sie 38 Tage.")))
    window = translator.window
    focusable = [
        widget
        for widget in window.findChildren(QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.window() is window and not widget.focusProxy()
    ]
    names = {one: QAccessible.queryAccessibleInterface(one).text(QAccessible.Text.Name) for one in focusable}
    assert len(names) > 20
    assert [widget for widget, name in names.items() if not (name or widget.accessibleName())] == []

    translator.press("Ctrl+E")
    by_name = {action.iconText(): action for action in window.actions()}
    for name in ("Select all", "Cut", "Paste", "Paste"):
        by_name[name].trigger()
    assert translator.pane.target.segment().text == "Warten Sie 38 Tage." * 2
    assert clashes_in(window) == []


def test_a_whole_review_needs_no_mouse(translator, tmp_path):
    memory = shutil.copyfile(RESOURCES / "samples" / "sample.tmx", tmp_path / "memory.tmx")
    window, pane, press = translator.window, translator.pane, translator.press

    def enter(dialog):
        translator.wait(dialog.isActiveWindow)
        translator.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)

    def type_the_name(dialog):
        translator.wait(dialog.isActiveWindow)
        translator.type(str(memory))
        enter(dialog)

    def go_on_until(is_wanted):
        for _ in range(translator.document.index.size):
            if is_wanted():
                return pane.entry
            press("Ctrl+Return")
        raise AssertionError("The review never came to such a unit.")

    translator.reads_summaries = True
    translator.answers += [type_the_name, enter, enter]
    press("Ctrl+O")
    translator.wait_for_scan(reviews=False)
    assert translator.page.overview.isVisible()
    press("Return")
    assert len(translator.document.history.done) == 1, "Enter on the overview cleans up"

    rejected = pane.entry
    press("Backspace")
    spared = pane.entry
    press("Del")
    press("Ctrl+Z")
    assert pane.entry.id == spared.id != rejected.id
    fixed = go_on_until(window.review.fixes[0].isEnabled)
    press("Ctrl+1")
    mended = translator.document.entry(fixed.id).pair
    edited = go_on_until(lambda: pane.entry.id != fixed.id)
    press("Ctrl+E")
    press("Ctrl+A")
    translator.type("Von Hand")
    press("Return")
    go_on_until(lambda: not translator.document.index.verdicts.any())
    assert "No open problems are left" in window.statusBar().currentMessage()
    press("Ctrl+S")
    assert not window.isWindowModified()
    press("Ctrl+W")

    with opened(memory) as saved:
        texts = [(entry.pair.source.text, entry.pair.target.text) for entry in entries_of(saved)]
    assert (rejected.pair.source.text, rejected.pair.target.text) not in texts
    assert mended != fixed.pair and (mended.source.text, mended.target.text) in texts
    assert (edited.pair.source.text, "Von Hand") in texts
