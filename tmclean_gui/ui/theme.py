"""The light and the dark look: a palette, and a style sheet for what a palette cannot say."""

from string import Template
from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

from tmclean_gui.ui.colours import TONES
from tmclean_gui.ui.icons import ICONS, ON_ACCENT

_Role = QPalette.ColorRole


class Theme(NamedTuple):
    is_dark: bool
    window: str
    base: str
    stripe: str
    button: str
    hover: str
    line: str
    edge: str
    """Around what can be clicked or typed in."""
    text: str
    quiet: str
    disabled: str
    accent: str
    link: str
    selection: str
    """Of rows. It is pale, so that the highlights in them can still be read."""


LIGHT = Theme(
    False,
    *("#f3f4f6", "#ffffff", "#f8f9fb", "#ffffff", "#e7eaee", "#dcdfe4", "#b9bfc8"),
    *("#1c2128", "#5b626c", "#9aa0a8", "#1f64b8", "#1a58a6", "#d9e5f6"),
)
DARK = Theme(
    True,
    *("#26292e", "#1b1d21", "#202327", "#34383f", "#40454d", "#3a3e45", "#585e68"),
    *("#e8eaed", "#a9afb8", "#747a83", "#2f70c4", "#8fbcff", "#2b3b52"),
)


def palette_of(theme: Theme) -> QPalette:
    palette = QPalette(QColor(theme.button), QColor(theme.window))
    inks = (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText)
    for colour, roles in (
        (theme.text, inks),
        (theme.base, (_Role.Base, _Role.ToolTipBase)),
        (theme.stripe, (_Role.AlternateBase,)),
        (theme.quiet, (_Role.PlaceholderText,)),
        (theme.edge, (_Role.Mid,)),
        (theme.accent, (_Role.Highlight, _Role.Accent)),
        (ON_ACCENT, (_Role.HighlightedText,)),
        (theme.link, (_Role.Link, _Role.LinkVisited)),
    ):
        for role in roles:
            palette.setColor(role, QColor(colour))
    for role in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(theme.disabled))
    return palette


def style_sheet_of(theme: Theme, line_height: int) -> str:
    washes = {f"{name}_wash": both[theme.is_dark][1] for name, both in TONES.items()}
    box = round(0.72 * line_height)
    sizes = {"box": box, "round": box // 2 + 1, "arrow": round(0.6 * line_height)}
    sheet = Template((ICONS / "theme.qss").read_text(encoding="utf-8"))
    return sheet.substitute(theme._asdict() | washes | sizes, on_accent=ON_ACCENT)
