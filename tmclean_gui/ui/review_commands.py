"""The decisions, as commands for the menu, the keys and the pane's buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.ui import plain
from tmclean_gui.ui.cleanup_dialog import offer_cleanup
from tmclean_gui.ui.commands import attempt, command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.findings_list import MOST_SUGGESTIONS, has_several_issues, suggestions
from tmclean_gui.ui.groups.group_commands import GroupCommands
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.decision import Step
from tmclean_gui.workspace.dictionaries import add_word
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.jobs import Job

_Keys = QKeySequence.StandardKey
_READ_WITHOUT_WAITING = 500
_NOTICE_MILLISECONDS = 8000


class ReviewCommands(QObject):
    def __init__(self, window: QMainWindow, desk: Desk, page: ReviewPage) -> None:
        super().__init__(window)
        self._window, self._desk, self._page, self._pane = window, desk, page, page.pane
        make = partial(command, window)
        self.undo = make("&Undo", partial(self._move_in_history, desk.undo), _Keys.Undo)
        self.redo = make("&Redo", partial(self._move_in_history, desk.redo), _Keys.Redo, "Ctrl+Shift+Z")
        self.fixes = [
            make("Apply &fix", partial(self._apply_fix, number), f"Ctrl+{number}", tip="Take the suggestion")
            for number in range(1, MOST_SUGGESTIONS + 1)
        ]
        self.confirm = make("&Accept as is", self._confirm, "Ctrl+Return", "Ctrl+Enter")
        self.edit = make("&Edit", self._pane.start_editing, "Ctrl+E", "F2", tip="Type in the target")
        self.reject = make(
            "&Reject", partial(self._decide, actions.reject), "Del", "Backspace", tip="Take the unit out"
        )
        self.restore = make("Re&store", self._restore, "Ctrl+R", tip="Take back all decisions on the unit")
        self.insert_tag = make(
            "Insert &tag", self._insert_tag, "Ctrl+T", tip="Insert the next tag that the target lacks"
        )
        self.abandon = make("Cancel edit", self._abandon, tip="Drop what you typed (Esc)")
        self.next = make("&Next open unit", partial(page.go_to_open_unit, 1), "Ctrl+Shift+Down")
        self.previous = make("&Previous open unit", partial(page.go_to_open_unit, -1), "Ctrl+Shift+Up")
        self.clean_up = make("Apply all safe fi&xes…", self._clean_up, "Ctrl+Shift+F", tip="Shows every change first")
        self.accept_first = make(
            "Accept the first finding &only", partial(self._accept_one, 0), "Ctrl+Shift+Return", "Ctrl+Shift+Enter"
        )
        self.add_word = make(
            "Add to my &words", self._add_first_word, "Ctrl+Shift+A", tip="Never flag the first misspelt word again"
        )
        self._groups = GroupCommands(window, desk, page, self._move_on)
        self.group_actions = [self._groups.compare, self._groups.keep_by_rule]
        for moving in (self.next, self.previous, self.undo, self.redo):
            moving.setAutoRepeat(True)
        self.undo.setIconText("Undo")
        self.redo.setIconText("Redo")
        deciding = [self.fixes[0], self.confirm, self.edit, self.reject]
        self._pane.add_buttons([*deciding, self._groups.compare, self.restore, self.insert_tag, self.abandon])
        self._pane.findings.accept_chosen.connect(lambda place: attempt(window, partial(self._accept_one, place)))
        self._pane.findings.word_chosen.connect(lambda place: attempt(window, partial(self._add_word, place)))
        self._pane.findings.fix_chosen.connect(lambda number: self.fixes[number - 1].trigger())
        for editor in (self._pane.source, self._pane.target):
            editor.confirmed.connect(self._finish_typing)
            editor.abandoned.connect(self._abandon)
        page.grid.activated.connect(self.edit.trigger)
        for signal in (page.entry_shown, self._pane.typed, desk.replaced):
            signal.connect(self._enable)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        document, pane = self._desk.document, self._pane
        entry = pane.entry if self._desk.can_decide else None
        is_typing, is_changed = pane.is_being_typed_in, pane.is_changed
        is_decided = bool(entry and (entry.decision or entry.accepted))
        for number, action in enumerate(self.fixes):
            action.setEnabled(bool(entry and number < len(suggestions(entry))) and not is_changed)
        self.confirm.setText("S&ave edit" if is_changed else "&Accept as is")
        self.confirm.setStatusTip("Keep what you typed" if is_changed else "Keep the unit, and stop flagging this")
        self.confirm.setEnabled(bool(entry and (entry.findings or is_changed)))
        self.edit.setEnabled(bool(entry) and not pane.target.isReadOnly())
        # No key may reject a unit while she types.
        self.reject.setShortcuts([] if is_typing else [QKeySequence("Del"), QKeySequence("Backspace")])
        self.reject.setEnabled(bool(entry and not (entry.rejection or entry.pair.details.locked or is_changed)))
        self.restore.setEnabled(is_decided and not is_changed)
        self.insert_tag.setEnabled(bool(entry and entry.pair.source.tags) and self.edit.isEnabled())
        self.abandon.setEnabled(is_changed)
        self.accept_first.setEnabled(bool(entry and has_several_issues(entry)) and not is_changed)
        self.add_word.setEnabled(bool(entry and _misspelt(entry)))
        self._groups.enable(None if is_changed else entry)
        for action in (self.next, self.previous):
            action.setEnabled(document is not None)
        self.clean_up.setEnabled(self._desk.can_decide and self._desk.scan is None)
        for action, verb, steps in (
            (self.undo, "&Undo", document.history.done if document else []),
            (self.redo, "&Redo", document.history.undone if document else []),
        ):
            action.setEnabled(bool(steps) and not is_changed)
            action.setText(f"{verb} {plain.menu_text(steps[-1].step.name)}" if steps else verb)
            action.setToolTip(plain.tooltip(f"{verb[1:]} {steps[-1].step.name}" if steps else ""))
        shown = [self.confirm, self.abandon] if is_changed else [self.fixes[0], self.confirm, self.edit, self.reject]
        shown += [action for action in (self._groups.compare, self.restore) if action.isEnabled()]
        shown += [self.insert_tag] if is_typing and self.insert_tag.isEnabled() else []
        pane.show_buttons(shown)

    def _selected(self) -> list[Entry]:
        document, ids = self._desk.open_document, self._page.grid.selected_ids()
        if len(ids) > _READ_WITHOUT_WAITING:
            return result_of(Job.in_thread(lambda _: list(document.entries(ids))), self._window, "Reading the units")
        return list(document.entries(ids)) or [entry for entry in [self._pane.entry] if entry]

    def _decide(self, decide: Callable[[Sequence[Entry]], Step]) -> None:
        entries = self._selected()
        self._desk.do(step := decide(entries))
        if len(entries) > 1:
            # Most of them may be out of sight.
            self._window.statusBar().showMessage(f"Done: {step.name}. Undo takes it back.", _NOTICE_MILLISECONDS)
        self._move_on()

    def _apply_fix(self, number: int) -> None:
        if entry := self._pane.entry:
            self._desk.do(actions.apply_fix(self._desk.open_document, entry, suggestions(entry)[number - 1]))
            self._move_on()

    def _confirm(self) -> None:
        if self._pane.is_changed:
            self._finish_typing()
        else:
            self._decide(actions.accept)

    def _accept_one(self, place: int) -> None:
        if self._desk.can_decide and (entry := self._pane.entry):
            self._desk.do(actions.accept_one(entry, entry.findings[place]))
            self._move_on_unless_typing()

    def _add_first_word(self) -> None:
        if entry := self._pane.entry:
            self._add_word(_misspelt(entry)[0])

    def _add_word(self, place: int) -> None:
        if entry := self._pane.entry:
            language, word = entry.pair.target_lang, entry.findings[place].subject
            add_word(language, word)
            self._desk.open_document.learn_word(language, word)
            self._desk.announce()
            notice = f"“{word}” is now one of your words. You can remove it in Settings."
            self._window.statusBar().showMessage(notice, _NOTICE_MILLISECONDS)
            self._move_on_unless_typing()

    def _move_on_unless_typing(self) -> None:
        if not self._pane.is_changed:
            self._move_on()

    def _finish_typing(self) -> None:
        if not self._pane.is_changed:
            self._page.grid.setFocus()
        elif self._page.keep_typing():
            self._move_on()

    def _move_on(self) -> None:
        """A unit with a problem left stays in front of her."""
        self._page.grid.setFocus()
        if self._pane.entry and self._pane.entry.verdict is Verdict.KEEP:
            self._page.go_to_open_unit()

    def _abandon(self) -> None:
        self._page.show_entry(afresh=True)
        self._page.grid.setFocus()

    def _restore(self) -> None:
        self._desk.do(actions.restore(self._desk.open_document, self._selected()))

    def _insert_tag(self) -> None:
        if entry := self._pane.entry:
            self._pane.target.setFocus()
            self._pane.target.insert_missing_tag(entry.pair.source.tags)

    def _move_in_history(self, move: Callable[[], Step]) -> None:
        if (pair_id := move().shown_at) > 0:
            self._page.go_to_pair(pair_id)

    def _clean_up(self) -> None:
        if self._page.keep_typing() and (step := offer_cleanup(self._window, self._desk.open_document)):
            self._desk.do(step)
            self._move_on()


def _misspelt(entry: Entry) -> list[int]:
    return [place for place, finding in enumerate(entry.findings) if finding.check == "spelling"]
