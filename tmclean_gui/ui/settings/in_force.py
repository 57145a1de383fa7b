"""The bar that names what is in force, so that one client's wording is never silently held against another's files."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QToolBar

from tmclean_gui.text.wording import counted
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.workspace.preferences import Choices, Preferences

_LONGEST_NAME, _MOST_NAMED = 24, 2


class InForceBar(QToolBar):
    def __init__(self, change: QAction) -> None:
        super().__init__("In force", movable=False)
        self.label = plain.label(wrap=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.label.setMinimumWidth(1)
        # A toolbar would otherwise make room for one word a line.
        self.label.setFixedHeight(2 * self.label.fontMetrics().lineSpacing())
        self.label.setContentsMargins(8, 0, 8, 0)
        # A toolbar's style ignores the palette.
        self.setStyleSheet(f"QToolBar {{ background: {tone('blue').wash.name()}; border: none }}")
        self.addWidget(self.label)
        self.addAction(change)

    def show_preferences(self, preferences: Preferences) -> None:
        own = {name.casefold(): choices for name, choices in preferences.clients.items() if choices != Choices()}
        general, of_job = preferences.general, own.get(preferences.client.casefold(), Choices())
        glossaries, checklists = general.glossaries + of_job.glossaries, general.checklists + of_job.checklists
        field = preferences.client_field
        parts = [
            preferences.client and f"client {_short(preferences.client)}",
            _named(glossaries, "glossary", "glossaries"),
            _named(checklists, "checklist", "checklists"),
            _named(preferences.references, "reference memory", "reference memories"),
            field and f"clients by “{_short(field)}”",
            f"own rules for {counted(len(own), 'client')}" if field and own else "",
            "100% matches left out" if preferences.skip_exact_matches else "",
            "" if preferences.meaning else "meaning not judged",
        ]
        text = "  ·  ".join(filter(None, parts))
        self.label.setText(text and f"In force:  {text}")
        paths = map(str, (*glossaries, *checklists, *preferences.references))
        self.label.setToolTip(plain.tooltip("\n".join([text, *paths])))
        self.setVisible(bool(text))


def _named(paths: Sequence[Path], one: str, many: str) -> str:
    names = ", ".join(_short(path.name) for path in paths[:_MOST_NAMED])
    more = f" and {len(paths) - _MOST_NAMED} more" if len(paths) > _MOST_NAMED else ""
    return f"{many if len(paths) > 1 else one} {names}{more}" if paths else ""


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
