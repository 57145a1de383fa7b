"""The dialog of every operation: its inputs and options on the left, and what it will do on the right."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QHBoxLayout, QVBoxLayout, QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations.flow import ExistsError, Survey, Task, survey
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.maintenance.operations.outcome import Outcome
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.forms import answered, file_to_write, fit, folder_for
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.maintenance.form import Form
from tmclean_gui.ui.maintenance.outcome_view import OutcomeView
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Cancelled

FIRST_UNITS = 3000
"""How many are previewed at once. The rest are counted meanwhile."""
_BYTES_IN_A_UNIT = 150


class OperationDialog(QDialog):
    def __init__(self, parent: QWidget, form: Form, open_files: Sequence[Input]) -> None:
        super().__init__(parent)
        self.setWindowTitle(form.title)
        fit(self, 1160, 620)
        self.form, self.lists = form, form.input_lists(open_files)
        self.preview = OutcomeView(form.shows_translations)
        self.expected: Outcome | None = None
        self.written: Outcome | None = None
        self._task: Task | None = None
        self._is_surveyed = False
        self._surveying, self._previewing = LiveJob(self, self._offer), LiveJob(self, self._show)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.write = buttons.addButton(tr("&Write…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self._lay_out(buttons)
        self.write.setDefault(True)
        buttons.accepted.connect(lambda: attempt(self, self._write))
        buttons.rejected.connect(self.reject)
        for job in (self._surveying, self._previewing):
            job.failed.connect(self._show_problem)
            job.progressed.connect(self.preview.show_progress)
            self.finished.connect(job.cancel)
        for listed in self.lists:
            listed.changed.connect(self._survey)
        form.changed.connect(self._work_out)
        next((listed.add for listed in self.lists if not listed.inputs), self.lists[0].files).setFocus()
        self._survey()

    @property
    def inputs(self) -> list[Input]:
        return [given for listed in self.lists for given in listed.inputs]

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        choices = QWidget()
        choices.setFixedWidth(max(self.form.sizeHint().width(), 46 * self.fontMetrics().horizontalAdvance("0")))
        left = QVBoxLayout(choices)
        left.setContentsMargins(0, 0, 8, 0)
        left.setSpacing(12)
        for part in (plain.label(self.form.explanation, wrap=True), *self.lists, self.form):
            left.addWidget(part)
        left.addStretch(1)
        layout, halves = QVBoxLayout(self), QHBoxLayout()
        layout.addLayout(halves)
        halves.addWidget(choices)
        halves.addWidget(self.preview, 1)
        layout.addWidget(buttons)

    def _survey(self) -> None:
        self._is_surveyed = False
        self._surveying.cancel()
        if not all(listed.inputs for listed in self.lists):
            self._show_problem(tr("Choose the files to work on. They are only read; the result is a new file."))
            return
        self._show_problem(tr("Reading…"), is_busy=True)
        memories = list(self.lists[-1].inputs)
        self._surveying.request(lambda: partial(survey, memories), self._units())

    def _offer(self, found: Survey) -> None:
        self.form.offer(found)
        self._is_surveyed = True
        self._work_out()

    def _work_out(self) -> None:
        if not self._is_surveyed:
            return
        try:
            task = Task(self.form.operation(), self.inputs)
        except UserError as missing:
            self._show_problem(str(missing))
            return
        self._show_problem(tr("Working out what will change…"), is_busy=True)
        self._task = task
        self._previewing.request(lambda: partial(task.preview, limit=FIRST_UNITS), self._units(), is_typed=True)

    def _show(self, outcome: Outcome) -> None:
        self.expected = outcome
        self.preview.show_outcome(outcome)
        self.write.setEnabled(True)
        if outcome.is_partial and (task := self._task):
            self._previewing.request(lambda: task.preview, self._units())

    def _show_problem(self, message: str, is_busy: bool = False) -> None:
        """What was previewed no longer holds, and must not be written."""
        self._previewing.cancel()
        self._task = self.expected = None
        self.write.setEnabled(False)
        self.preview.show_message(message, is_busy)

    def _units(self) -> int:
        """A guess, which only decides whether the work is worth a process of its own."""
        size = 0
        for given in self.inputs:
            with suppress(OSError):
                size += given.path.stat().st_size
        return size // _BYTES_IN_A_UNIT

    def _write(self) -> None:
        task, expected = self._task, self.expected
        assert task and expected
        task = task._replace(destination=self._destination(task, expected))
        self._previewing.cancel()
        try:
            self.written = self._perform(task)
        except (UserError, Cancelled):
            self._show(self.expected or expected)
            raise
        self.accept()

    def _destination(self, task: Task, expected: Outcome) -> Path:
        folder = folder_for(task.inputs[0].path)
        if not task.operation.writes_many:
            return file_to_write(self, self.form.title, folder / expected.files[0].path, tr("New file"))
        dialog = QFileDialog(self, tr("Choose a folder for the files"), str(folder))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        with answered(dialog):
            return Path(dialog.selectedFiles()[0])

    def _perform(self, task: Task) -> Outcome:
        def run(overwrites: bool) -> Outcome:
            return result_of(Job.in_process(task._replace(overwrites=overwrites).perform), self, tr("Writing"))

        try:
            # The dialog that names one file has already asked.
            return run(overwrites=not task.operation.writes_many)
        except ExistsError:
            question = tr("The folder already has files of these names. Replace them? Dated backups are kept.")
            if not plain.ask(self, question, [tr("Replace")]):
                raise Cancelled from None
        return run(overwrites=True)
