"""What helps her in the pane and decides nothing: its context, signs for invisible characters, and live checks."""

from PySide6.QtWidgets import QAbstractItemView, QWidget

from tmclean_gui.checks.finding import Finding
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.review.counterparts import Counterparts
from tmclean_gui.ui.review.invisibles import show_invisibles
from tmclean_gui.ui.review.recheck import Recheck
from tmclean_gui.ui.review.suggestions import Split, Suggestion, suggestions
from tmclean_gui.ui.review.surroundings import Surroundings
from tmclean_gui.ui.segment_editor import with_tags_of
from tmclean_gui.ui.segment_view import SegmentView
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.unit_pane import UnitPane
from tmclean_gui.workspace.search.similar import Similar
from tmclean_gui.workspace.window_state import remember


class PaneCommands:
    def __init__(self, window: QWidget, desk: Desk, pane: UnitPane) -> None:
        self._window, self._pane = window, pane
        self.recheck, self.surroundings = Recheck(desk, pane), Surroundings(desk, pane)
        self._counterparts = Counterparts(desk, pane)
        tip = tr("Similar units, neighbours or details")
        self.turn_context = command(window, tr("Next conte&xt tab"), pane.context.turn, "Ctrl+I", tip=tip)
        tip = tr("Spaces, tabs, line breaks, and zero-width and direction marks")
        self.invisibles = command(window, tr("Show &invisible characters"), lambda: None, "Ctrl+Shift+I", tip=tip)
        self.invisibles.setCheckable(True)
        self.invisibles.triggered.connect(lambda is_shown: remember(shows_invisibles=is_shown))
        self.invisibles.toggled.connect(self._show_invisibles)

    def suggestions(self) -> dict[int, Suggestion]:
        """Those that can be taken now. A fix is for the text that was checked, and she may have typed on."""
        pane = self._pane
        if (entry := pane.shown) is None:
            return {}
        is_typed = pane.is_changed or pane.trial is not None
        is_current = not is_typed or entry.pair == pane.typed_pair

        def is_possible(one: Suggestion) -> bool:
            if isinstance(one, Similar):
                return not pane.target.isReadOnly()
            return not is_typed if isinstance(one, Split) else is_current

        return {
            number: one for number, one in suggestions(entry, self.surroundings.similar).items() if is_possible(one)
        }

    def type_in(self, suggestion: Finding | Similar) -> None:
        """It goes into the editors, for her to adapt, keep or drop."""
        self._pane.finish_composing()
        pane, typed = self._pane, self._pane.typed_pair
        if isinstance(suggestion, Similar):
            typed = typed._replace(target=with_tags_of(suggestion.pair.target, typed.source.tags))
        elif suggestion.fix:
            typed = suggestion.fix.applied_to(typed)
        pane.target.setFocus()
        pane.source.type_over(typed.source)
        pane.target.type_over(typed.target)

    def _show_invisibles(self, is_shown: bool) -> None:
        show_invisibles(self._window, is_shown)
        for view in self._window.findChildren(SegmentView):
            view.typeset()
            view.viewport().update()
        for table in self._window.findChildren(QAbstractItemView):
            table.viewport().update()
