"""Her choice of theme and text size, as commands that take effect at once."""

import sys
from functools import cache, partial

from PySide6.QtCore import QDir, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QActionGroup, QColor, QFont, QFontMetrics, QKeySequence, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QWidget

from tmclean_gui.ui.colours import TONES, is_dark
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.icons import ICONS, refresh_icons
from tmclean_gui.ui.surfaces import Heading
from tmclean_gui.ui.theme import DARK, LIGHT, Theme, palette_of, style_sheet_of
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.window_state import WindowState, remember

TEXT_PERCENTS = (80, 90, 100, 110, 125, 150, 175)
_SCHEMES = {"": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_Keys = QKeySequence.StandardKey


class Appearance(QObject):
    changed = Signal()
    resized = Signal(float)
    """With the factor by which the text has grown."""

    def __init__(self, window: QWidget, state: WindowState) -> None:
        """Make it before the window's parts, or each is styled twice."""
        super().__init__(window)
        self._window = window
        self._choice = state.theme if state.theme in _SCHEMES else ""
        self.percent = state.text_percent if state.text_percent in TEXT_PERCENTS else 100
        make = partial(command, window)
        self.larger = make(tr("Lar&ger text"), partial(self._step, 1), _Keys.ZoomIn, "Ctrl+=")
        self.smaller = make(tr("S&maller text"), partial(self._step, -1), _Keys.ZoomOut)
        self.usual = make(tr("&Usual text size"), partial(self._resize, 100), "Ctrl+0")
        names = {"": tr("As the &system"), "light": tr("&Light"), "dark": tr("&Dark")}
        self.themes = {choice: make(name, partial(self._choose, choice)) for choice, name in names.items()}
        self.theme_menu, group = QMenu(tr("&Theme"), window), QActionGroup(self)
        for choice, action in self.themes.items():
            action.setCheckable(True)
            action.setChecked(choice == self._choice)
            self.theme_menu.addAction(group.addAction(action))
        # The signal comes before the system's new palette.
        self._following = QTimer(self, singleShot=True, interval=0)
        self._following.timeout.connect(self._apply)
        QApplication.styleHints().setColorScheme(_SCHEMES[self._choice])
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self._apply()

    def _follow_system(self) -> None:
        self._following.start()

    def _choose(self, choice: str) -> None:
        self._choice = choice
        # For the title bar and the system's own dialogs.
        QApplication.styleHints().setColorScheme(_SCHEMES[choice])
        self._apply()
        remember(theme=choice)

    def _step(self, way: int) -> None:
        self._resize(TEXT_PERCENTS[TEXT_PERCENTS.index(self.percent) + way])

    def _resize(self, percent: int) -> None:
        factor, self.percent = percent / self.percent, percent
        self._apply()
        self.resized.emit(factor)
        remember(text_percent=percent)

    def _theme(self) -> Theme | None:
        """None leaves the colours to the system."""
        scheme = _SCHEMES[self._choice] if self._choice else system_scheme()
        if scheme is Qt.ColorScheme.Unknown:
            # Windows says so in a contrast theme, whose colours she needs as they are.
            if sys.platform == "win32" and QApplication.platformName() == "windows":
                return None
            return DARK if _system_look()[1] else LIGHT
        return DARK if scheme is Qt.ColorScheme.Dark else LIGHT

    def _apply(self) -> None:
        font, theme = QFont(_system_look()[0]), self._theme()
        font.setPointSizeF(font.pointSizeF() * self.percent / 100)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        sheet = style_sheet_of(theme, QFontMetrics(font).height()) if theme else ""
        if not sheet or (sheet, font) != (application.styleSheet(), application.font()):
            application.setFont(font)
            application.setPalette(palette_of(theme) if theme else QPalette())
            application.setStyleSheet(sheet)
            # The widgets must have their new look before anything is measured by it.
            for news in (QEvent.Type.ApplicationFontChange, QEvent.Type.ApplicationPaletteChange):
                application.sendPostedEvents(None, news)
            _restyle_labels(self._window)
            refresh_icons(self._window)
            self.changed.emit()
        self.larger.setEnabled(self.percent < TEXT_PERCENTS[-1])
        self.smaller.setEnabled(self.percent > TEXT_PERCENTS[0])
        self.usual.setEnabled(self.percent != 100)


def system_scheme() -> Qt.ColorScheme:
    return QApplication.styleHints().colorScheme()


@cache
def _system_look() -> tuple[QFont, bool]:
    """Its font and whether it is dark, from before any theme. The first call also prepares the application for one."""
    font, was_dark = QApplication.font(), is_dark()
    if font.pointSizeF() <= 0:
        font.setPointSizeF(0.75 * font.pixelSize())
    # The styles of Windows and macOS draw many parts in colours of their own, whatever the palette says.
    QApplication.setStyle("Fusion")
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    QDir.setSearchPaths("icons", [str(ICONS)])
    return font, was_dark


def _restyle_labels(window: QWidget) -> None:
    """A label keeps the colour and the size that it was given, also in a dialog that is open as night falls."""
    dark, role = is_dark(), QPalette.ColorRole.WindowText
    inks = {both[not dark][0]: both[dark][0] for both in TONES.values()}
    for label in window.findChildren(QLabel):
        if ink := inks.get((palette := label.palette()).color(role).name()):
            palette.setColor(role, QColor(ink))
            label.setPalette(palette)
        if isinstance(label, Heading):
            label.follow_text_size()
