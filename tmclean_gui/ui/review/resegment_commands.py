"""Splitting and joining units."""

from PySide6.QtWidgets import QWidget

from tmclean_gui.checks.checker import is_analysed
from tmclean_gui.text.cuts import Cut
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import answered
from tmclean_gui.ui.review.preview import PreviewDialog, worked_out
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace import resegmenting
from tmclean_gui.workspace.entry import Entry


class ResegmentCommands:
    def __init__(self, window: QWidget, desk: Desk, page: ReviewPage) -> None:
        self._window, self._desk, self._page = window, desk, page
        self.split = command(
            window, tr("Split u&nit…"), self._split, "Ctrl+Shift+J", tip=tr("Split at the cursors, or by sentences")
        )
        self.join = command(
            window, tr("&Join with the next unit"), self._join, "Ctrl+J", tip=tr("The next one in the file")
        )
        self.split_all = command(
            window, tr("Split all &by sentences…"), self._split_all, tip=tr("Shows every change first")
        )

    def enable(self, entry: Entry | None) -> None:
        document = self._desk.document if self._desk.can_decide else None
        in_a_memory = bool(document and entry and not document.facts[entry.record.file].working_file)
        for action in (self.split, self.join):
            action.setEnabled(bool(in_a_memory and entry and is_analysed(entry.pair) and not entry.rejection))
        self.split_all.setEnabled(bool(document and document.is_read and in_a_memory))

    def _split(self) -> None:
        from tmclean_gui.ui.review.split_dialog import SplitDialog

        pane, document = self._page.pane, self._desk.open_document
        cursors = Cut(pane.source.cursor_offset, pane.target.cursor_offset)
        if self._page.keep_typing() and (entry := pane.entry):
            with answered(SplitDialog(self._window, document, entry, cursors)) as dialog:
                self._desk.do(resegmenting.split(document, entry, dialog.cuts))
            self._page.grid.setFocus()

    def _join(self) -> None:
        if self._page.keep_typing() and (entry := self._page.pane.entry):
            self._desk.do(resegmenting.join(self._desk.open_document, entry))

    def _split_all(self) -> None:
        if not self._page.keep_typing():
            return
        document = self._desk.open_document
        work = resegmenting.resegment_work(document)
        step = worked_out(work, document.index.size, self._window, tr("Finding sentences"))
        if not step.decisions:
            plain.tell(self._window, tr("No unit plainly holds the same sentences on both sides."))
            return
        explanation = tr("The sentences of these units pair up. Each becomes a unit, with the same dates and fields.")
        with answered(PreviewDialog(self._window, document, step, tr("Split all by sentences"), explanation)):
            self._desk.do(step)
