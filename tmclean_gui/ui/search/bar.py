"""The search bar, and under it a line that says what the grid is narrowed to."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.search.conditions import conditions_of
from tmclean_gui.ui.search.finder import Finder
from tmclean_gui.ui.search.preparation import Preparation
from tmclean_gui.ui.search.query_fields import QueryFields
from tmclean_gui.ui.search.sorter import Sorter
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.search.query import Mode

_WIDEST_CHIP = 30


class SearchBar(QWidget):
    left = Signal()
    """She wants to go on in the grid."""
    released = Signal()
    """She has taken away the temporary filter."""

    def __init__(self, finder: Finder, sorter: Sorter, preparation: Preparation) -> None:
        super().__init__()
        self._finder, self._sorter, self._preparation = finder, sorter, preparation
        self._rows, self._only, self._is_in_category = 0, "", False
        self.fields = fields = QueryFields(self, list(Mode))
        fields.text.setPlaceholderText(tr("Search"))
        fields.text.setClearButtonEnabled(True)
        self.summary, self.progress = plain.label(), QProgressBar(textVisible=False)
        self.summary.setMinimumWidth(1)
        self.progress.setAccessibleName(tr("Progress of the search"))
        self.progress.setFixedWidth(140)
        self.stop, self.clear = _button(tr("Stop"), self._stop), _button(tr("Show all"), self.show_all)
        self.chips: list[QToolButton] = []
        self._inputs, self._chip_row, self._line = QHBoxLayout(), QHBoxLayout(), QWidget()
        self._inputs.addWidget(fields.text, 1)
        for part in (fields.side, fields.mode, fields.match_case, fields.whole_word):
            self._inputs.addWidget(part)
        line = QHBoxLayout(self._line)
        line.setContentsMargins(2, 0, 0, 0)
        line.addWidget(self.summary)
        line.addLayout(self._chip_row)
        line.addStretch()
        for end in (self.progress, self.stop, self.clear):
            line.addWidget(end)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 6, 4)
        layout.setSpacing(3)
        layout.addLayout(self._inputs)
        layout.addWidget(self._line)
        fields.changed.connect(self._ask)
        finder.asked.connect(self._show_question)
        for signal in (finder.progressed, sorter.progressed):
            signal.connect(self._show_state)
        self._show_state()

    def add_buttons(self, actions: Sequence[QAction]) -> None:
        for action in actions:
            button = QToolButton()
            button.setDefaultAction(action)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            self._inputs.addWidget(button)

    def show_rows(self, rows: int, only: str, is_in_category: bool) -> None:
        """`only` describes the temporary filter, if there is one."""
        self._rows, self._is_in_category = rows, is_in_category
        if only != self._only:
            self._only = only
            self._show_chips()
        self._show_state()

    def show_all(self) -> None:
        if self._only:
            self.released.emit()
        else:
            self._finder.clear()
        self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        finder = self._finder
        if event.key() == Qt.Key.Key_Escape:
            if finder.query.text:
                finder.ask(finder.query._replace(text=""), finder.wanted)
            self.left.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down) and self.fields.text.hasFocus():
            if finder.was_stopped or (finder.is_running and finder.query.mode is Mode.PLAIN):
                finder.ask(finder.query, finder.wanted)
            finder.refresh()
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def _ask(self, is_typed: bool) -> None:
        query = self.fields.query
        if query.text or self._finder.query.text:
            self._finder.ask(query, self._finder.wanted, is_typed)
        else:
            self._finder.query = query

    def _stop(self) -> None:
        self._finder.stop()
        self._sorter.stop()

    def _show_question(self) -> None:
        self.fields.show_query(self._finder.query)
        self._show_chips()

    def _show_chips(self) -> None:
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        finder = self._finder
        removals: list[tuple[str, Callable[[], object]]] = [(self._only, self.show_all)]
        if not self._only:
            removals = [(text, partial(finder.ask, finder.query, rest)) for text, rest in conditions_of(finder.wanted)]
        self.chips, metrics = [], self.fontMetrics()
        for text, remove in removals:
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST_CHIP * metrics.height())
            self.chips.append(chip := _button(f"{plain.menu_text(shown)}  ×", remove))
            chip.setAccessibleName(hint := tr("Remove the filter “{name}”").format(name=text))
            chip.setToolTip(plain.tooltip(hint))
            # Many of them must not widen the window.
            chip.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
            chip.setMinimumWidth(2 * metrics.height())
            self._chip_row.addWidget(chip)

    def _show_state(self) -> None:
        finder, sorter, rows = self._finder, self._sorter, self._rows
        is_running, is_narrowed = finder.is_running or sorter.is_running, finder.is_narrowing or bool(self._only)
        share = finder.share if finder.is_running else sorter.share
        if is_running and not self._preparation.is_ready:
            text, share = tr("Preparing the search…"), self._preparation.share
        elif is_running:
            text = tr("Searching…") if finder.is_running else tr("Sorting…")
        elif finder.was_stopped:
            text = trn("Stopped after {n:,} unit", "Stopped after {n:,} units", rows).format(n=rows)
        elif self._is_in_category and not finder.problem:
            text = trn("{n:,} unit in this category", "{n:,} units in this category", rows).format(n=rows)
        else:
            text = finder.problem or trn("{n:,} unit", "{n:,} units", rows).format(n=rows)
        self.summary.setText(text)
        self.progress.setValue(round(100 * share))
        for part, is_shown in ((self.progress, is_running), (self.stop, is_running), (self.clear, is_narrowed)):
            part.setVisible(is_shown)
        self._line.setVisible(is_running or is_narrowed)


def _button(text: str, run: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setText(text)
    button.clicked.connect(lambda: run())
    return button
