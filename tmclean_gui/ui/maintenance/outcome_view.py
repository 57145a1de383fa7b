"""What an operation will do: its counts, examples and files."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QProgressBar, QTabWidget, QVBoxLayout, QWidget

from tmclean_gui.maintenance.operations.outcome import Count, Example, Outcome, Written
from tmclean_gui.ui import plain
from tmclean_gui.ui.changes_table import from_first_mark
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.runs import Run, differences
from tmclean_gui.ui.runs_table import RunsModel, RunsTable, badge, text_run
from tmclean_gui.ui.translation import tr, trn

_MOST_REMARKS = 4


class ExamplesModel(RunsModel):
    def __init__(self, is_translation: bool) -> None:
        sides = (tr("Source"), tr("New target")) if is_translation else (tr("Before"), tr("After"))
        super().__init__({"#": 6, **dict.fromkeys(sides, 0)})
        self._is_translation = is_translation
        self._examples: Sequence[Example] = ()

    def show_examples(self, examples: Sequence[Example]) -> None:
        self.beginResetModel()
        self._examples, self.size = examples, len(examples)
        self.endResetModel()

    def cell(self, row: int, title: str) -> Iterable[Run]:
        place, before, after, is_edit = self._examples[row]
        column = self.titles.index(title)
        if column == 0:
            return [text_run(place)]
        if column == 2 and not after.text and not self._is_translation:
            return [badge(tr("Left out"), "red")]
        if not is_edit:
            return from_first_mark([Run(before if column == 1 else after)])
        runs = differences(before, after)
        if column == 2:
            return from_first_mark(run for run in runs if not run.is_struck)
        return from_first_mark(run._replace(is_struck=False) for run in runs if run.is_struck or not run.tone)


class FilesModel(RunsModel):
    def __init__(self) -> None:
        super().__init__({tr("File"): 0, tr("Units"): 14})
        self._files: Sequence[Written] = ()

    def show_files(self, files: Sequence[Written]) -> None:
        self.beginResetModel()
        self._files, self.size = files, len(files)
        self.endResetModel()

    def cell(self, row: int, title: str) -> Iterable[Run]:
        file = self._files[row]
        return [text_run(file.path.name if title == self.titles[0] else f"{file.units:,}")]


class OutcomeView(QWidget):
    def __init__(self, is_translation: bool) -> None:
        super().__init__()
        self.summary, self.remarks = plain.label(wrap=True), plain.label(wrap=True, colour=tone("amber").ink)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress of the preview"))
        self.examples, self.files = ExamplesModel(is_translation), FilesModel()
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Preview"))
        self.tabs.addTab(RunsTable(tr("Examples"), self.examples), tr("Examples"))
        self.tabs.addTab(files := RunsTable(tr("Files to write"), self.files), "")
        files.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in (self.summary, self.remarks, self.progress):
            layout.addWidget(part)
        layout.addWidget(self.tabs, 1)

    def show_message(self, message: str, is_busy: bool = False) -> None:
        self.show_outcome(Outcome(is_partial=is_busy))
        self.summary.setText(message)

    def show_outcome(self, outcome: Outcome) -> None:
        heading = [tr("Still counting. In the first units:")] if outcome.is_partial else []
        self.summary.setText("\n".join([*heading, *figures_of(outcome, is_preview=True)]))
        self.remarks.setText("\n".join(remarks_of(outcome)))
        self.remarks.setVisible(bool(outcome.remarks))
        self.progress.reset()
        self.progress.setVisible(outcome.is_partial)
        self.examples.show_examples(outcome.examples)
        self.files.show_files(outcome.files)
        self.tabs.setTabText(1, tr("Files to write ({n:,})").format(n=len(outcome.files)))
        self.tabs.setCurrentIndex(len(outcome.files) > 1 or bool(outcome.files and not outcome.examples))

    def show_progress(self, share: float) -> None:
        self.progress.setValue(round(100 * share))


def remarks_of(outcome: Outcome) -> list[str]:
    if (more := len(outcome.remarks) - _MOST_REMARKS) < 2:
        return outcome.remarks
    rest = trn("There is {n:,} more remark.", "There are {n:,} more remarks.", more).format(n=more)
    return [*outcome.remarks[:_MOST_REMARKS], rest]


def figures_of(outcome: Outcome, is_preview: bool = False) -> list[str]:
    lines = {
        Count.READ: tr("Units read: {n:,}"),
        Count.CHANGED: tr("Units changed: {n:,}"),
        Count.DUPLICATES: tr("Exact duplicates left out: {n:,}"),
        Count.WITHOUT_PAIR: tr("Units left out for lack of a language: {n:,}"),
        Count.UNTRANSLATED: tr("Untranslated or rejected segments left out: {n:,}"),
        Count.TAGS: tr("Tags removed: {n:,}"),
        Count.EMPTIED: tr("Segments that held only tags: {n:,}"),
        Count.USERS: tr("Different user names replaced: {n:,}"),
        Count.EMAILS: tr("Different e-mail addresses replaced: {n:,}"),
        Count.PHONES: tr("Different phone numbers replaced: {n:,}"),
        Count.EMPTY: tr("Empty targets: {n:,}"),
        Count.FILLED: tr("Filled: {n:,}"),
        Count.LOCKED: tr("Locked, and left alone: {n:,}"),
        Count.UNMATCHED: tr("Without an exact match: {n:,}"),
        Count.OTHER_TAGS: tr("Matches not used, since their tags do not fit: {n:,}"),
        Count.AMBIGUOUS: tr("With several translations, of which the newest is used: {n:,}"),
        Count.WRITTEN: tr("Units to write: {n:,}") if is_preview else tr("Units written: {n:,}"),
    }
    return [lines[count].format(n=number) for count, number in outcome.figures()]
