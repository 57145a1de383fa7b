"""The bar that names what is in force, so that one client's wording is never silently held against another's files."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar

from tmclean_gui.ui import plain
from tmclean_gui.ui.settings.dialog import Page
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.words import shortened
from tmclean_gui.workspace.preferences import Choices, Preferences

_LONGEST_NAME, _MOST_NAMED = 24, 2
_BESIDE_THE_LABEL = 8
"""In heights of a line."""


class InForceBar(QToolBar):
    def __init__(self, change: QAction) -> None:
        super().__init__(tr("In force"), movable=False)
        self.page = Page.CHECKS
        """Of the settings: where what it names can be changed."""
        self.label = plain.label(wrap=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.label.setMinimumWidth(1)
        self.label.setContentsMargins(8, 0, 8, 0)
        self.addWidget(self.label)
        self.addAction(change)
        self._fit_the_label()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_the_label()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_the_label()

    def _fit_the_label(self) -> None:
        # A toolbar would otherwise make room for one word a line.
        metrics = self.fontMetrics()
        is_long = metrics.horizontalAdvance(self.label.text()) > self.width() - _BESIDE_THE_LABEL * metrics.height()
        self.label.setFixedHeight((2 if is_long else 1) * metrics.lineSpacing())

    def show_preferences(self, preferences: Preferences) -> None:
        own = {name.casefold(): choices for name, choices in preferences.clients.items() if choices != Choices()}
        general, of_job = preferences.general, own.get(preferences.client.casefold(), Choices())
        glossaries, checklists = general.glossaries + of_job.glossaries, general.checklists + of_job.checklists
        field, references = preferences.client_field, preferences.references
        own_rules = trn("own rules for {n:,} client", "own rules for {n:,} clients", len(own))
        parts = [
            preferences.client and tr("client {name}").format(name=_short(preferences.client)),
            _named(glossaries, trn("glossary {names}", "glossaries {names}", len(glossaries))),
            _named(checklists, trn("checklist {names}", "checklists {names}", len(checklists))),
            _named(references, trn("reference memory {names}", "reference memories {names}", len(references))),
            field and tr("clients by “{field}”").format(field=_short(field)),
            own_rules.format(n=len(own)) if field and own else "",
            tr("100% matches left out") if preferences.skip_exact_matches else "",
            "" if preferences.meaning else tr("meaning not judged"),
        ]
        text = "  ·  ".join(filter(None, parts))
        self.label.setText(text and tr("In force:  {settings}").format(settings=text))
        paths = map(str, (*glossaries, *checklists, *references))
        self.label.setToolTip(plain.tooltip("\n".join([text, *paths])))
        self.setVisible(bool(text))
        self._fit_the_label()
        self.page = Page.TERMS if general.glossaries or general.checklists else Page.CLIENTS if field else Page.QA


def _named(paths: Sequence[Path], text: str) -> str:
    names = ", ".join(_short(path.name) for path in paths[:_MOST_NAMED])
    if (more := len(paths) - _MOST_NAMED) > 0:
        names = trn("{names} and {n:,} more", "{names} and {n:,} more", more).format(names=names, n=more)
    return text.format(names=names) if paths else ""


def _short(name: str) -> str:
    return shortened(name, _LONGEST_NAME)
