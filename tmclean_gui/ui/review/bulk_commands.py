"""Deciding on many units at once: those that she has selected, or all that are like the current one."""

from collections.abc import Callable

from PySide6.QtWidgets import QMainWindow

from tmclean_gui.errors import UserError
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import answered
from tmclean_gui.ui.review.preview import PreviewDialog, worked_out
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import settled
from tmclean_gui.workspace.bulk import Verb, bulk_work
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.decision import Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.likeness import Likeness

NOTICE_MILLISECONDS = 8000


class BulkCommands:
    def __init__(self, window: QMainWindow, desk: Desk, page: ReviewPage, move_on: Callable[[], None]) -> None:
        self._window, self._desk, self._page, self._move_on = window, desk, page, move_on
        tip = tr("Accept, fix or reject all units with the same finding")
        self.alike = command(window, tr("All l&ike this…"), self._offer_alike, "Ctrl+L", tip=tip)
        self.alike.setIconText(tr("All like this…"))
        tip = tr("Apply all safe fixes. Shows every change first")
        self.clean_up = command(window, tr("Clean up: apply all safe fi&xes…"), self._clean_up, "Ctrl+Shift+F", tip=tip)
        self.clean_up.setIconText(tr("Clean up…"))
        page.overview.clean_up.clicked.connect(self.clean_up.trigger)

    def decide(self, verb: Verb, ids: Ids, like: Likeness | None = None) -> None:
        """Fixes are shown first, since most of the units are out of sight."""
        document = self._settled() if verb is not Verb.RESTORE else self._desk.open_document
        bulk = worked_out(bulk_work(document, verb, ids, like), len(ids), self._window, tr("Working out the changes"))
        if not bulk.decided:
            raise UserError(_nothing_to(verb))
        passed_over = trn("{n:,} unit stays as it is.", "{n:,} units stay as they are.", bulk.passed_over)
        rest = [passed_over.format(n=bulk.passed_over)] if bulk.passed_over else []
        if verb is Verb.FIX:
            explanation = " ".join([tr("These units get their suggestions."), *rest])
            with answered(PreviewDialog(self._window, document, bulk.step, tr("Apply fixes"), explanation)):
                pass
        self._desk.do(bulk.step)
        self._tell_of(bulk.step, *rest)
        if verb is not Verb.RESTORE:
            self._move_on()

    def _clean_up(self) -> None:
        from tmclean_gui.ui.cleanup_dialog import offer_cleanup

        if self._page.keep_typing() and (step := offer_cleanup(self._window, self._desk.open_document)):
            self._desk.do(step)
            self._tell_of(step)
            (self._page.start_review if self._page.overview.isVisible() else self._move_on)()

    def _tell_of(self, step: Step, *more: str) -> None:
        done = tr("Done: {step}. Undo takes it back.").format(step=step.name)
        self._window.statusBar().showMessage(" ".join([done, *more]), NOTICE_MILLISECONDS)

    def _offer_alike(self) -> None:
        from tmclean_gui.ui.review.alike_dialog import AlikeDialog

        if not (self._page.keep_typing() and (entry := self._page.pane.entry) and entry.findings):
            return
        with answered(AlikeDialog(self._window, self._settled(), entry)) as dialog:
            verb, (likeness, ids, _), description = dialog.verb, dialog.chosen, dialog.description
        if verb:
            self.decide(verb, ids, likeness)
        else:
            self._page.show_only(ids, tr("Like this: {finding}").format(finding=description))
            self._page.grid.setFocus()

    def _settled(self) -> Document:
        return settled(self._desk.open_document, self._window)


def _nothing_to(verb: Verb) -> str:
    return {
        Verb.ACCEPT: tr("None of these units has an open finding."),
        Verb.FIX: tr("None of these units has a fix that can be applied on its own."),
        Verb.REJECT: tr("All these units are locked, or rejected already."),
        Verb.RESTORE: tr("Nothing has been decided about these units."),
    }[verb]
