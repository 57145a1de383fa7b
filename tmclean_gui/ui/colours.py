"""The colours that carry meaning, for a light and a dark window. Each comes with a word or a line as well."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QGuiApplication

from tmclean_gui.checks.finding import Severity


class Tone(NamedTuple):
    ink: QColor
    wash: QColor


_TONES = {
    "red": (("#a4161a", "#ffd9d6"), ("#ffb4ab", "#6b2320")),
    "amber": (("#8a4b00", "#ffe3a8"), ("#ffc978", "#5f4208")),
    "blue": (("#124f9c", "#d6e7ff"), ("#a9c9ff", "#21416d")),
    "green": (("#14622e", "#cdf0d3"), ("#9ddfaa", "#1d4d2a")),
    "grey": (("#555b64", "#e6e8eb"), ("#b9bec6", "#42464c")),
    "violet": (("#4f3a91", "#e5defa"), ("#d3c6ff", "#463873")),
}
_BY_SEVERITY = {Severity.CRITICAL: "red", Severity.MAJOR: "amber", Severity.MINOR: "blue", Severity.NOTE: "grey"}


def tone(name: str) -> Tone:
    is_dark = QGuiApplication.palette().base().color().lightness() < 128
    return Tone(*map(QColor, _TONES[name][is_dark]))


def tone_of(severity: int) -> Tone:
    """Takes a verdict too."""
    return tone(_BY_SEVERITY[Severity(severity)])
