import re

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QTextDocument
from PySide6.QtWidgets import QFileDialog, QWidget

from tmclean_gui.bundled import MANUAL
from tmclean_gui.ui import manual as manual_module
from tmclean_gui.ui.about import AboutDialog
from tmclean_gui.ui.error_dialog import LogDialog
from tmclean_gui.ui.help import HelpCommands
from tmclean_gui.ui.licences import parts
from tmclean_gui.ui.manual_page import anchor_of
from tmclean_gui.workspace import crash_log


@pytest.fixture
def window(qtbot):
    qtbot.addWidget(window := QWidget())
    return window


@pytest.fixture
def manual(window, tmp_path, monkeypatch):
    filler = "\n\nSome words." * 200
    (tmp_path / "a.md").write_text(f"# Later{filler}\n\n## The `far` end\n\nA **needle** here.{filler}")
    (tmp_path / "b.md").write_text("# First\n\nA needle, and [the end](a.md#the-far-end).")
    (readme := tmp_path / "README").write_text("See [a](docs/a.md).\n\n| [b](docs/b.md) |")
    monkeypatch.setattr(manual_module, "MANUAL", tmp_path)
    monkeypatch.setattr(manual_module, "README", readme)
    commands = HelpCommands(window)
    commands.manual.trigger()
    return commands.manual_window


def test_the_contents_follow_the_readme_and_turn_the_page(manual):
    assert [manual.contents.item(row).text() for row in range(manual.contents.count())] == ["First", "Later"]
    assert manual.page.toPlainText().startswith("First")
    manual.contents.setCurrentRow(1)
    assert manual.page.toPlainText().startswith("Later")


def test_a_link_leads_to_its_heading_and_back(manual):
    manual.page.anchorClicked.emit(QUrl("a.md#the-far-end"))
    top = manual.page.cursorForPosition(manual.page.viewport().rect().topLeft()).block()
    assert "The far end" in (top.text(), top.next().text())
    assert manual.contents.currentRow() == 1
    manual.back.trigger()
    assert manual.contents.currentRow() == 0


def test_a_web_link_goes_to_the_browser(manual, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    manual.page.anchorClicked.emit(QUrl("https://example.org/"))
    assert (opened, manual.page.path.name) == ([QUrl("https://example.org/")], "b.md")


def test_find_goes_through_every_page_and_round_again(manual, qtbot):
    manual.wanted.setText("a Needle")
    found = []
    for _ in range(3):
        qtbot.keyClick(manual.wanted, Qt.Key.Key_Return)
        found.append((manual.page.path.name, manual.page.textCursor().selectedText()))
    assert found == [("b.md", "A needle"), ("a.md", "A needle"), ("b.md", "A needle")]
    manual.wanted.setText("haystack")
    manual.find_next.trigger()
    assert "does not have" in manual.outcome.text()


@pytest.mark.parametrize("page", sorted(MANUAL.glob("*.md")), ids=lambda page: page.name)
def test_every_link_and_picture_of_the_manual_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = MANUAL / (name or page.name)
        assert target.exists()
        if anchor:
            assert anchor in map(anchor_of, re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE))


def test_every_part_has_its_licence():
    licences = {part.name.split(" ")[0].lower(): part.licence() for part in parts()}
    assert "CC BY-SA 4.0" in licences["language"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licences["pyside6_essentials"]
    assert "markupsafe" in licences
    assert "pytest" not in licences
    assert [name for name, licence in licences.items() if len(licence) < 500] == []


def test_about_shows_the_licence_that_she_picks(window, qtbot):
    about = AboutDialog(window)
    qtbot.waitUntil(lambda: about.names.count() > 1, timeout=120_000)
    assert "GNU GENERAL PUBLIC LICENSE" in about.licence.toPlainText()
    about.names.setCurrentRow(1)
    assert "CC BY-SA 4.0" in about.licence.toPlainText()


def test_the_log_can_be_copied_and_saved(window, tmp_path, monkeypatch):
    assert not LogDialog(window, "").copy.isEnabled()
    crash_log.unexpected(KeyError("the secret merger"))
    dialog = LogDialog(window, "")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "log.txt"), ""))
    dialog.copy.click()
    dialog.save.click()
    assert "KeyError" in QGuiApplication.clipboard().text()
    assert (tmp_path / "log.txt").read_text() == QGuiApplication.clipboard().text()


@pytest.mark.parametrize("guide", sorted(MANUAL.glob("guide-*.md")), ids=lambda page: page.name)
def test_the_pictures_of_a_guide_are_shown_and_fit_the_page(window, guide):
    commands = HelpCommands(window)
    commands.show_manual(guide.name)
    page, kind = commands.manual_window.page, QTextDocument.ResourceType.ImageResource.value
    names = re.findall(r"!\[.*?\]\((.*?)\)", guide.read_text(encoding="utf-8"))
    widths = [page.loadResource(kind, QUrl(name)).deviceIndependentSize().width() for name in names]
    assert len(widths) >= 2 and all(0 < width < page.viewport().width() for width in widths)
    assert not page.horizontalScrollBar().maximum()
