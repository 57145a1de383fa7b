"""The colours that carry meaning, for a light and a dark window. Each comes with a word, a sign or a line as well."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QGuiApplication

from tmclean_gui.checks.finding import Severity


class Tone(NamedTuple):
    ink: QColor
    wash: QColor


# Ink and wash, for light and for dark.
TONES = {
    "red": (("#a4161a", "#ffd9d6"), ("#ffb4ab", "#6b2320")),
    "amber": (("#8a4b00", "#ffe3a8"), ("#ffc978", "#5f4208")),
    "blue": (("#124f9c", "#d6e7ff"), ("#a9c9ff", "#21416d")),
    "green": (("#14622e", "#cdf0d3"), ("#9ddfaa", "#1d4d2a")),
    "grey": (("#555b64", "#e6e8eb"), ("#b9bec6", "#42464c")),
    "violet": (("#4f3a91", "#e5defa"), ("#d3c6ff", "#463873")),
}
# For areas, where ink would be too heavy. They suit both windows.
_FILLS = {"red": "#ef7a72", "amber": "#f2b84b", "blue": "#78aef2", "grey": "#a9afb8"}
ON_FILL = "#1c2128"
_BY_SEVERITY = {Severity.CRITICAL: "red", Severity.MAJOR: "amber", Severity.MINOR: "blue", Severity.NOTE: "grey"}


def is_dark() -> bool:
    return QGuiApplication.palette().base().color().lightness() < 128


def tone(name: str) -> Tone:
    return Tone(*map(QColor, TONES[name][is_dark()]))


def tone_name(severity: int) -> str:
    """Takes a verdict too, as the next two do."""
    return _BY_SEVERITY[Severity(severity)]


def tone_of(severity: int) -> Tone:
    return tone(tone_name(severity))


def fill_of(severity: int) -> QColor:
    return QColor(_FILLS[tone_name(severity)])
