"""The commands that open the two dialogs, and carry out what she chose."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import answered
from tmclean_gui.ui.groups.group_dialog import GroupDialog
from tmclean_gui.ui.groups.rule_dialog import RuleDialog, checks_with_groups
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.group_review import author_of, reviewable_checks


class GroupCommands:
    def __init__(self, window: QWidget, desk: Desk, page: ReviewPage, move_on: Callable[[], None]) -> None:
        self._window, self._desk, self._page, self._move_on = window, desk, page, move_on
        self.compare = command(
            window, tr("&Compare…"), self._compare, "Ctrl+K", tip=tr("See the whole group side by side, and keep one")
        )
        self.keep_by_rule = command(
            window, tr("&Keep by rule…"), self._keep_by_rule, "Ctrl+Shift+K", tip=tr("Keep one unit of every group")
        )
        self.compare.setIconText(tr("Compare…"))

    def enable(self, entry: Entry | None) -> None:
        desk = self._desk
        self.compare.setEnabled(bool(entry and reviewable_checks(entry)))
        is_settled = desk.can_decide and desk.open_document.is_checked and not desk.open_document.is_rechecking
        self.keep_by_rule.setEnabled(is_settled)

    def _compare(self) -> None:
        if not (self._page.keep_typing() and (entry := self._page.pane.entry)):
            return
        with answered(GroupDialog(self._window, self._desk.open_document, entry.id, _open_first(entry))) as dialog:
            if dialog.ruling:
                self._desk.do(dialog.ruling.step)
                self._move_on()
            else:
                self._page.go_to_pair(dialog.selected.entry.id)

    def _keep_by_rule(self) -> None:
        if not self._page.keep_typing():
            return
        document, entry = self._desk.open_document, self._page.pane.entry
        if not (checks := checks_with_groups(document)):
            plain.tell(self._window, tr("There are no duplicates or inconsistencies left for a rule to settle."))
            return
        own = _open_first(entry)[:1] if entry else []
        checks.sort(key=lambda check: check not in own)
        author = author_of(entry.pair.details) if entry else ""
        with answered(RuleDialog(self._window, document, checks, author)) as dialog:
            self._desk.do(dialog.ruling.step)
            self._move_on()


def _open_first(entry: Entry) -> list[str]:
    still_open = {finding.check for finding in entry.findings}
    return sorted(dict.fromkeys(reviewable_checks(entry)), key=lambda check: check not in still_open)
