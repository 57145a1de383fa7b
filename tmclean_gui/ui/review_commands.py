"""The decisions, as commands for the menu, the keys and the pane's buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow

from tmclean_gui.checks.finding import Finding, Verdict
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt, command, keys_of
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.groups.group_commands import GroupCommands
from tmclean_gui.ui.review.bulk_commands import NOTICE_MILLISECONDS, BulkCommands
from tmclean_gui.ui.review.key_hint import KeyHint
from tmclean_gui.ui.review.pane_commands import PaneCommands
from tmclean_gui.ui.review.resegment_commands import ResegmentCommands
from tmclean_gui.ui.review.suggestions import MOST_SUGGESTIONS, Split, has_several_issues, is_shifted
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace import actions, resegmenting
from tmclean_gui.workspace.bulk import Verb
from tmclean_gui.workspace.decision import Step
from tmclean_gui.workspace.dictionaries import add_word
from tmclean_gui.workspace.entry import Entry

_Keys = QKeySequence.StandardKey


class ReviewCommands(QObject):
    def __init__(self, window: QMainWindow, desk: Desk, page: ReviewPage) -> None:
        super().__init__(window)
        self._window, self._desk, self._page, self._pane = window, desk, page, page.pane
        self._offered: list[QAction] = []
        self.pane = PaneCommands(window, desk, page.pane)
        self.bulk = BulkCommands(window, desk, page, self._move_on)
        self.clean_up, self.key_hint = self.bulk.clean_up, KeyHint(window.statusBar())
        self.segments = ResegmentCommands(window, desk, page)
        self._groups = GroupCommands(window, desk, page, self._move_on)
        self.group_actions = [self.bulk.alike, self._groups.compare, self._groups.keep_by_rule]
        self._add_decisions()
        self._add_others()
        self._connect()
        signs = {self.fixes[0]: ("apply", "blue"), self.confirm: ("accept", "green"), self.reject: ("reject", "red")}
        for action, sign in (signs | {self.edit: ("edit", ""), self.bulk.alike: ("alike", "")}).items():
            self._pane.button_row.give_icon(action, *sign)
        self._enable()

    def offer(self, action: QAction) -> None:
        """Gives the action a button in the pane while it is enabled. On a shifted unit it stands for Apply fix."""
        self._offered.append(action)
        action.changed.connect(self._enable)
        self._enable()

    def _add_decisions(self) -> None:
        make = partial(command, self._window)
        self.fixes = [
            make(tr("Apply &fix"), partial(self._take, number), f"Ctrl+{number}", tip=tr("Take the suggestion"))
            for number in range(1, MOST_SUGGESTIONS + 1)
        ]
        self.confirm = make(tr("&Accept as is"), self._confirm, "Ctrl+Return", "Ctrl+Enter")
        self.accept_first = make(
            tr("Accept the first finding &only"), partial(self._accept_one, 0), "Ctrl+Shift+Return", "Ctrl+Shift+Enter"
        )
        self.edit = make(tr("&Edit"), self._pane.start_editing, "Ctrl+E", "F2", tip=tr("Type in the target"))
        self.reject = make(tr("&Reject"), self._reject, "Del", "Backspace")
        self.restore = make(tr("Re&store"), self._restore, "Ctrl+R", tip=tr("Take back all decisions on the unit"))
        tip = tr("Never flag the first misspelt word again")
        self.add_word = make(tr("Add to m&y words"), self._add_first_word, "Ctrl+Shift+A", tip=tip)

    def _add_others(self) -> None:
        make, desk, page = partial(command, self._window), self._desk, self._page
        self.undo = make(tr("&Undo"), partial(self._move_in_history, desk.undo), _Keys.Undo)
        self.redo = make(tr("&Redo"), partial(self._move_in_history, desk.redo), _Keys.Redo, "Ctrl+Shift+Z")
        tip = tr("Insert the next tag that the target lacks")
        self.insert_tag = make(tr("&Insert tag"), self._insert_tag, "Ctrl+T", tip=tip)
        self.copy_source = make(tr("Cop&y source to target"), self._copy_source, "Ctrl+Shift+C")
        self.abandon = make(tr("Cancel edit"), self._abandon, tip=tr("Drop what you typed (Esc)"))
        self.next = make(tr("&Next open unit"), partial(page.go_to_open_unit, 1), "Ctrl+Shift+Down")
        self.previous = make(tr("Pre&vious open unit"), partial(page.go_to_open_unit, -1), "Ctrl+Shift+Up")
        tip = tr("Your changes as a web page, Excel or CSV")
        self.report_changes = make(tr("Export &before-and-after report…"), self._report_changes, tip=tip)
        for moving in (self.next, self.previous, self.undo, self.redo):
            moving.setAutoRepeat(True)
        self.undo.setIconText(tr("Undo"))
        self.redo.setIconText(tr("Redo"))

    def _connect(self) -> None:
        window, page, pane = self._window, self._page, self._pane
        pane.findings.accept_chosen.connect(lambda place: attempt(window, partial(self._accept_one, place)))
        pane.findings.word_chosen.connect(lambda place: attempt(window, partial(self._add_word, place)))
        for chosen in (pane.findings.fix_chosen, pane.context.chosen):
            chosen.connect(lambda number: attempt(window, partial(self._take_for_one, number)))
        for editor in pane.editors:
            editor.confirmed.connect(self._finish_typing)
            editor.abandoned.connect(self._abandon)
        # “Undo takes it back” holds only until the next step.
        self._desk.changed.connect(window.statusBar().clearMessage)
        page.finished.connect(self._tell_of_the_end)
        page.grid.activated.connect(self.edit.trigger)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        for signal in (
            *(page.entry_shown, pane.typed, pane.rechecked, self.pane.surroundings.found, self._desk.replaced),
            *(page.grid.selectionModel().selectionChanged, application.focusChanged),
        ):
            signal.connect(self._enable)

    @property
    def _selected(self) -> int:
        """How many units a decision is about. While she is in the pane, it is the one that she sees there."""
        if self._pane.is_being_typed_in:
            return 1
        selection = self._page.grid.selectionModel().selection()
        return sum(selection.at(part).height() for part in range(selection.count()))

    def _enable(self) -> None:
        document, pane = self._desk.document, self._pane
        entry = pane.entry if self._desk.can_decide else None
        is_changed = pane.is_changed
        self._enable_decisions(entry, is_changed, self._selected)
        self.edit.setEnabled(bool(entry) and not pane.target.isReadOnly())
        self.insert_tag.setEnabled(bool(entry and entry.pair.source.tags) and self.edit.isEnabled())
        self.copy_source.setEnabled(self.edit.isEnabled())
        self.abandon.setEnabled(is_changed)
        self.accept_first.setEnabled(bool(entry and has_several_issues(entry)) and not is_changed)
        self.add_word.setEnabled(bool(entry and pane.shown and _misspelt(pane.shown)))
        self.bulk.alike.setEnabled(bool(entry and entry.findings) and not is_changed)
        self._groups.enable(None if is_changed else entry)
        self.segments.enable(entry)
        for action in (self.next, self.previous):
            action.setEnabled(document is not None)
        self.clean_up.setEnabled(
            bool(self._desk.can_decide and document and (document.is_checked or not self._desk.scan))
        )
        self.report_changes.setEnabled(bool(self._desk.can_decide and document and document.history.decisions))
        for action, steps, alone, named in (
            (self.undo, document.history.done if document else [], tr("&Undo"), tr("&Undo {step}")),
            (self.redo, document.history.undone if document else [], tr("&Redo"), tr("&Redo {step}")),
        ):
            action.setEnabled(bool(steps) and not is_changed)
            action.setText(named.format(step=plain.menu_text(steps[-1].step.name)) if steps else alone)
            action.setToolTip(plain.tooltip(named.replace("&", "").format(step=steps[-1].step.name) if steps else ""))
        pane.button_row.show_buttons(buttons := self._buttons(entry, is_changed))
        self.key_hint.show_keys(buttons)

    def _enable_decisions(self, entry: Entry | None, is_changed: bool, n: int) -> None:
        many, numbered = bool(entry) and n > 1, self.pane.suggestions() if entry else {}
        for number, action in enumerate(self.fixes, start=1):
            action.setEnabled(number == 1 if many else number in numbered or (number == 1 and bool(self._for_shift())))
        fix = tr("Split") if isinstance(numbered.get(1), Split) else tr("Apply &fix")
        self.fixes[0].setText(trn("&Fix {n:,} unit…", "&Fix {n:,} units…", n).format(n=n) if many else fix)
        accept = trn("&Accept {n:,} unit", "&Accept {n:,} units", n).format(n=n) if many else tr("&Accept as is")
        self.confirm.setText(tr("S&ave edit") if is_changed else accept)
        tip = tr("Keep what you typed") if is_changed else tr("Keep the unit, and stop flagging this")
        self.confirm.setStatusTip(tip)
        self.confirm.setEnabled(many or bool(entry and (entry.findings or is_changed)))
        self.reject.setText(trn("&Reject {n:,} unit", "&Reject {n:,} units", n).format(n=n) if many else tr("&Reject"))
        tip = tr("Mark it as needing translation") if self._pane.is_in_working_file else tr("Take the unit out")
        self.reject.setStatusTip(tip)
        # No key may reject a unit while she types.
        self.reject.setShortcuts([] if self._pane.is_being_typed_in else keys_of(self.reject))
        can_reject = bool(entry and not (entry.rejection or entry.pair.details.locked or is_changed))
        self.reject.setEnabled(many or can_reject)
        self.restore.setEnabled(many or bool(entry and (entry.decision or entry.accepted) and not is_changed))

    def _buttons(self, entry: Entry | None, is_changed: bool) -> list[QAction]:
        typing = [self.insert_tag] if self._pane.is_being_typed_in and self.insert_tag.isEnabled() else []
        if is_changed:
            return [self.confirm, self.abandon, *typing]
        offered = [action for action in self._offered if action.isEnabled()]
        others = [action for action in (self.bulk.alike, self._groups.compare, self.restore) if action.isEnabled()]
        if entry and is_shifted(entry) and self._selected <= 1:
            return [*offered, self.confirm, self.edit, self.reject, *others, *typing]
        return [self.fixes[0], self.confirm, self.edit, self.reject, *offered, *others, *typing]

    def _decide_on_many(self, verb: Verb) -> bool:
        """False where only one unit is selected."""
        if is_many := self._selected > 1:
            self.bulk.decide(verb, self._page.grid.selected_ids())
        return is_many

    def _do(self, step: Step) -> None:
        self._desk.do(step)
        self._move_on()

    def _take(self, number: int) -> None:
        if not self._decide_on_many(Verb.FIX):
            self._take_for_one(number)

    def _for_shift(self) -> QAction | None:
        is_wanted = (entry := self._pane.shown) and is_shifted(entry) and not self._pane.is_changed
        return next((action for action in self._offered if is_wanted and action.isEnabled()), None)

    def _take_for_one(self, number: int) -> None:
        entry, suggestion = self._pane.entry, self.pane.suggestions().get(number)
        if number == 1 and (instead := self._for_shift()):
            instead.trigger()
        elif not (entry and suggestion and self._desk.can_decide):
            return
        elif isinstance(suggestion, Split):
            self._do(resegmenting.split(self._desk.open_document, entry, suggestion.cuts))
        elif isinstance(suggestion, Finding) and not self._pane.is_changed:
            self._do(actions.apply_fix(self._desk.open_document, entry, suggestion))
        else:
            self.pane.type_in(suggestion)

    def _confirm(self) -> None:
        if self._pane.is_changed:
            self._finish_typing()
        elif not self._decide_on_many(Verb.ACCEPT) and (entry := self._pane.entry):
            self._do(actions.accept([entry]))

    def _reject(self) -> None:
        if not self._decide_on_many(Verb.REJECT) and (entry := self._pane.entry):
            self._do(actions.reject([entry]))

    def _restore(self) -> None:
        if not self._decide_on_many(Verb.RESTORE) and (entry := self._pane.entry):
            self._desk.do(actions.restore(self._desk.open_document, [entry]))

    def _accept_one(self, place: int) -> None:
        if self._desk.can_decide and (entry := self._pane.entry):
            self._desk.do(actions.accept_one(entry, entry.findings[place]))
            self._move_on_unless_typing()

    def _add_first_word(self) -> None:
        if entry := self._pane.shown:
            self._add_word(_misspelt(entry)[0])

    def _add_word(self, place: int) -> None:
        if entry := self._pane.shown:
            language, word = entry.pair.target_lang, entry.findings[place].subject
            add_word(language, word)
            self._desk.open_document.learn_word(language, word)
            self._desk.announce()
            self.pane.recheck.request()
            notice = tr("“{word}” is now one of your words. You can remove it in Settings.").format(word=word)
            self._window.statusBar().showMessage(notice, NOTICE_MILLISECONDS)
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
        for editor in self._pane.editors:
            editor.end_composition(keeps=False)
        self._page.show_entry(afresh=True)
        self._page.grid.setFocus()

    def _tell_of_the_end(self) -> None:
        notice = tr("No open problems are left. Save to write your decisions to the file.")
        bar = self._window.statusBar()
        if self._desk.open_document.unsaved_files() and notice not in bar.currentMessage():
            bar.showMessage(f"{bar.currentMessage()} {notice}".strip(), NOTICE_MILLISECONDS)

    def _insert_tag(self) -> None:
        if entry := self._pane.entry:
            self._pane.target.setFocus()
            self._pane.target.insert_missing_tag(entry.pair.source.tags)

    def _copy_source(self) -> None:
        self._pane.target.setFocus()
        self._pane.target.type_over(self._pane.source.segment())

    def _move_in_history(self, move: Callable[[], Step]) -> None:
        if (pair_id := move().shown_at) > 0:
            self._page.go_to_pair(pair_id)

    def _report_changes(self) -> None:
        from tmclean_gui.ui.review.changes_report import export_changes

        if self._page.keep_typing():
            export_changes(self._window, self._desk.open_document)


def _misspelt(entry: Entry) -> list[int]:
    return [place for place, finding in enumerate(entry.findings) if finding.check == "spelling"]
