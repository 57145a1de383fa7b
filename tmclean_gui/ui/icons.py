"""Icons: line drawings that take their colour from the theme."""

from functools import cache

from PySide6.QtCore import QObject, QSize
from PySide6.QtGui import QAction, QColor, QFontMetrics, QGuiApplication, QIcon, QImageReader, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractButton

from tmclean_gui.bundled import RESOURCES
from tmclean_gui.checks.finding import Severity
from tmclean_gui.ui.colours import tone, tone_name

ICONS = RESOURCES / "icons"
ICON = ICONS / "tmclean.svg"
ON_ACCENT = "#ffffff"
_WORN = "wornIcon"
_SIGNS = {Severity.CRITICAL: "remove", Severity.MAJOR: "review", Severity.MINOR: "fix", Severity.NOTE: "note"}


def icon_size() -> QSize:
    """It goes with the text."""
    side = max(16, QFontMetrics(QGuiApplication.font()).height())
    return QSize(side, side)


def icon(name: str, colour: str = "") -> QIcon:
    """`colour` is a tone's name or `#rrggbb`. Without it, the icon has that of the text."""
    if not colour.startswith("#"):
        colour = (tone(colour).ink if colour else QGuiApplication.palette().text().color()).name()
    return _icon(name, colour, icon_size().width())


def sign_of(severity: int) -> tuple[str, str]:
    """The name and the tone of a severity's or a verdict's icon. Each has a shape of its own."""
    return _SIGNS[Severity(severity)], tone_name(severity)


def wear(wearer: QAction | QAbstractButton, name: str, colour: str = "") -> None:
    """Gives it an icon that `refresh_icons` keeps in step with the theme."""
    wearer.setProperty(_WORN, f"{name} {colour}")
    wearer.setIcon(icon(name, colour))
    if isinstance(wearer, QAbstractButton):
        wearer.setIconSize(icon_size())


def refresh_icons(window: QObject) -> None:
    wearers: list[QAction | QAbstractButton] = [*window.findChildren(QAction), *window.findChildren(QAbstractButton)]
    for wearer in wearers:
        if worn := wearer.property(_WORN):
            wear(wearer, *worn.split(" "))


def drawn(name: str, colour: QColor, pixels: int) -> QPixmap:
    reader = QImageReader(str(ICONS / f"{name}.svg"))
    reader.setScaledSize(QSize(pixels, pixels))
    image = reader.read()
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), colour)
    return QPixmap.fromImage(image)


@cache
def _icon(name: str, colour: str, side: int) -> QIcon:
    made, faded = QIcon(), QColor("#80858c")
    faded.setAlphaF(0.6)
    for pixels in {round(side * screen.devicePixelRatio()) for screen in QGuiApplication.screens()} | {2 * side}:
        picture = drawn(name, QColor(colour), pixels)
        made.addPixmap(picture)
        made.addPixmap(picture, QIcon.Mode.Selected)
        made.addPixmap(drawn(name, faded, pixels), QIcon.Mode.Disabled)
    return made
