"""Themes, text size and the remembered layout."""

from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QLabel, QSplitter

from tests.memories import unit, write_tmx
from tmclean_gui.ui import appearance, colours
from tmclean_gui.ui.grid_model import Column
from tmclean_gui.ui.icons import ICONS, ON_ACCENT, drawn
from tmclean_gui.ui.main_window import MainWindow
from tmclean_gui.ui.segment_view import SegmentLine
from tmclean_gui.ui.theme import DARK, LIGHT
from tmclean_gui.workspace.window_state import remember

TAGGED = unit('Wait <ph x="1">{0}</ph> for 36 days.', 'Warten Sie <ph x="1">{0}</ph> 38 Tage.')


def contrast(*pair):
    """As WCAG defines it."""

    def luminance(colour):
        parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


def colours_in(image):
    return {image.pixelColor(x, y).name() for x, y in product(range(image.width()), range(image.height()))}


@pytest.fixture
def another_window(qtbot):
    def make():
        qtbot.addWidget(window := MainWindow())
        with qtbot.waitExposed(window):
            window.show()
        return window

    return make


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_all_text_can_be_read_on_what_it_stands_on(theme):
    tones = [both[theme.is_dark] for both in colours.TONES.values()]
    inks = [theme.text, theme.quiet, theme.link, *(ink for ink, _ in tones)]
    pairs = [*product(inks, (theme.window, theme.base, theme.stripe, theme.selection)), *tones]
    pairs += [(theme.text, wash) for _, wash in tones] + [(ON_ACCENT, theme.accent)]
    pairs += [(colours.ON_FILL, colours.fill_of(verdict)) for verdict in range(4)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_every_icon_draws_in_the_colour_asked_for(qapp):
    for path in ICONS.glob("*.svg"):
        assert "#ff0000" in colours_in(drawn(path.stem, QColor("red"), 24).toImage()), path.name


def test_the_theme_changes_at_once_and_what_she_typed_stays(translator, tmp_path, another_window):
    translator.open(write_tmx(tmp_path / "a.tmx", TAGGED))
    window, pane = translator.window, translator.pane
    translator.press("Ctrl+E")
    translator.type("0")
    window.appearance.themes["dark"].trigger()

    assert pane.target.segment().plain.endswith("380 Tage.") and pane.is_changed
    (_, light_chip), (_, dark_chip) = colours.TONES["violet"]
    seen = colours_in(pane.target.viewport().grab().toImage())
    assert {DARK.base, dark_chip, colours.TONES["amber"][1][1]} <= seen and light_chip not in seen
    light_inks = {light[0] for light, _ in colours.TONES.values()} | {LIGHT.text}
    labels = [label for label in window.findChildren(QLabel) if label.isVisible()]
    assert [label.text() for label in labels if label.palette().windowText().color().name() in light_inks] == []
    assert DARK.text in colours_in(window.files.save.icon().pixmap(32).toImage())
    assert another_window().appearance.themes["dark"].isChecked()


def test_the_system_is_followed_until_she_chooses(translator, monkeypatch):
    def nightfall():
        monkeypatch.setattr(appearance, "system_scheme", lambda: Qt.ColorScheme.Dark)
        QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)

    assert not colours.is_dark()
    nightfall()
    translator.wait(colours.is_dark)
    translator.window.appearance.themes["light"].trigger()
    nightfall()
    QApplication.processEvents()
    assert not colours.is_dark()


def test_the_zoom_keys_resize_rows_and_text_and_the_window_still_fits_a_laptop(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", TAGGED))
    window, grid = translator.window, translator.grid

    def sizes():
        return grid.rowHeight(0), translator.pane.target.document().defaultFont().pointSizeF()

    usual = sizes()
    for keys in ("Ctrl+=", "Ctrl++", "Ctrl+=", "Ctrl+=", "Ctrl+-"):
        translator.press(keys)
    assert window.appearance.percent == 150
    assert grid.rowHeight(0) >= 2 * grid.fontMetrics().height() > usual[0]
    assert sizes()[1] == pytest.approx(1.5 * usual[1], rel=0.02)
    QApplication.processEvents()
    least = window.minimumSizeHint()
    assert least.width() <= 1366 and least.height() <= 700
    translator.press("Ctrl+0")
    assert sizes() == usual


def test_in_a_narrow_window_a_suggestion_and_every_button_can_be_seen(translator, tmp_path):
    translator.window.resize(790, 700)
    translator.open(write_tmx(tmp_path / "a.tmx", TAGGED))
    findings, row = translator.pane.findings, translator.pane.button_row
    (line,) = findings.widget().findChildren(SegmentLine)
    translator.wait(lambda: line.isVisible() and line.height() >= line.document().size().height() > 0)
    assert 0.6 * findings.width() < line.width() <= findings.widget().width() <= findings.width()
    translator.wait(translator.window.progress.isVisible)
    shown = [button for button in row.buttons.values() if button.isVisible()]
    assert len(shown) >= 5 and all(row.rect().contains(button.geometry()) for button in shown)


def test_the_layout_comes_back_and_can_be_reset(translator, tmp_path, another_window):
    def splitter_of(window):
        return window.findChild(QSplitter, "grid and pane")

    window, memory = translator.window, write_tmx(tmp_path / "a.tmx", TAGGED)
    translator.open(memory)
    usual = translator.grid.columnWidth(Column.PROBLEM)
    window.resize(window.width(), 640)
    splitter_of(window).setSizes([120, 400])
    translator.grid.setColumnWidth(Column.PROBLEM, 123)
    translator.press("Ctrl+Shift+I")
    dragged = splitter_of(window).saveState()
    window.close()

    later = another_window()
    assert (later.height(), later.page.grid.columnWidth(Column.PROBLEM)) == (640, 123)
    assert splitter_of(later).saveState() == dragged and later.review.pane.invisibles.isChecked()
    later.reset_layout.trigger()
    assert later.page.grid.columnWidth(Column.PROBLEM) == usual and splitter_of(later).saveState() != dragged


def test_a_layout_of_nonsense_is_passed_over(another_window):
    remember(theme="pink", text_percent=-3, geometry="ü!", splitters={"grid and pane": "AAAA"})
    remember(columns={"problem": 10**30, "number": -1})
    window = another_window()
    assert window.appearance.percent == 100 and window.appearance.themes[""].isChecked()
    assert 20 < window.page.grid.columnWidth(Column.PROBLEM) < window.width()
