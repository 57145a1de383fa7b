"""Marks the word that she points at, and its counterpart on the other side."""

from functools import partial

from PySide6.QtCore import QObject

from tmclean_gui.classifier.meaning import counterparts
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.unit_pane import UnitPane
from tmclean_gui.workspace.progress import Work

_Links = list[tuple[tuple[int, int], tuple[int, int]]]


class Counterparts(QObject):
    """The words are matched only once she points at one, and on another thread, which may have the lexicon to load."""

    def __init__(self, desk: Desk, pane: UnitPane) -> None:
        super().__init__(pane)
        self._desk, self._pane = desk, pane
        self._job = LiveJob(self, self._take)
        self._texts: tuple[str, str] | None = None
        """Those that the links are, or will be, of."""
        self._links: _Links = []
        self._side, self._offset = 0, -1
        self._marked: _Links = []
        for side, editor in enumerate(pane.editors):
            editor.pointed.connect(partial(self._point, side))
        pane.typed.connect(self._follow_typing)
        pane.loaded.connect(self._forget)

    def _point(self, side: int, offset: int) -> None:
        self._side, self._offset = side, offset
        if offset >= 0 and self._texts is None and self._pane.entry:
            self._texts = self._current_texts()
            self._job.request(self._work, pairs=1, is_typed=self._pane.is_changed)
        self._mark()

    def _follow_typing(self) -> None:
        if self._texts != self._current_texts():
            side, offset = self._side, self._offset
            self._forget()
            self._point(side, offset)

    def _forget(self) -> None:
        self._job.cancel()
        self._texts, self._links, self._offset = None, [], -1
        self._mark()

    def _current_texts(self) -> tuple[str, str]:
        return self._pane.source.segment().text, self._pane.target.segment().text

    def _work(self) -> Work[_Links]:
        assert self._pane.entry and self._texts
        (source, target), survey = self._texts, self._desk.open_document.meaning_survey(self._pane.entry.record.lane)
        return lambda _: counterparts(source, target, survey)

    def _take(self, links: _Links) -> None:
        self._links = links
        self._mark()

    def _mark(self) -> None:
        side, offset = self._side, self._offset
        inside = [link for link in self._links if link[side][0] <= offset < link[side][1]]
        # The cursor stands at the end of a word that she has just typed.
        marked = inside or [link for link in self._links if link[side][1] == offset]
        if marked != self._marked:
            self._marked = marked
            for side, editor in enumerate(self._pane.editors):
                editor.show_counterparts({link[side] for link in marked})
