"""Opening a table: she says what each column holds."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QCompleter,
    QDialog,
    QDialogButtonBox,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from tmclean_gui.formats.imports.columns import FIELD, KEY, LEFT_OUT, SOURCE_MARK, is_language
from tmclean_gui.formats.imports.language_names import language_named
from tmclean_gui.formats.imports.table import TablePreview, is_table, preview_table
from tmclean_gui.formats.sources import Source
from tmclean_gui.text.language import UNKNOWN, language_of
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.forms import answered, caption, fit, ok_and_cancel, row
from tmclean_gui.ui.opening import mention_set_aside
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.journal import Journal
from tmclean_gui.workspace.progress import Report

_ROLES = {tr("Key"): KEY, tr("Field"): FIELD, tr("Leave out"): LEFT_OUT}
_OFFERED = (  # Not translated: these are codes.
    "ar bg ca cs da de el en es et fa fi fr he hi hr hu id it ja ko lt lv nb nl pl pt ro ru sk sl sr sv th tr uk vi zh"
)
_MOST_COLUMNS, _LONGEST = 200, 300
_HELP = tr(
    "Say what each column holds. Choose a language, or type its name or a code such as pt-BR. A key is a string’s"
    " identifier; a field is other information, such as the client."
)


def with_columns(window: QWidget, sources: Sequence[Source]) -> list[Source]:
    """Asks about each table."""
    chosen = list(sources)
    with closing(Journal()) as journal:
        mention_set_aside(window, journal.set_aside)
        previews = result_of(Job.in_thread(partial(_previews, sources, journal)), window, tr("Reading"))
    for number, preview in previews.items():
        with answered(ColumnsDialog(window, sources[number].path.name, preview)) as dialog:
            source = dialog.source.currentData()
            marked = (SOURCE_MARK + column if source and column == source else column for column in dialog.columns)
            chosen[number] = sources[number]._replace(columns=tuple(marked))
    return chosen


class ColumnsDialog(QDialog):
    def __init__(self, parent: QWidget | None, name: str, preview: TablePreview) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open a table"))
        fit(self, 1050, 580)
        shown = preview.columns[:_MOST_COLUMNS]
        self._beyond = preview.columns[_MOST_COLUMNS:]
        self.table = QTableWidget(len(preview.rows) + 1, len(shown))
        self.table.setAccessibleName(tr("The table’s first rows"))
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.table.setTabKeyNavigation(False)
        self.table.setWordWrap(False)
        self.table.setShowGrid(False)
        self.table.setAlternatingRowColors(True)
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setDefaultSectionSize(max(170, 1000 // len(shown)))
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        titles = [
            _one_line(title) or tr("Column {n}").format(n=at + 1)
            for at, title in enumerate(preview.header[: len(shown)])
        ]
        self.table.setHorizontalHeaderLabels(titles)
        for number, cells in enumerate(preview.rows, start=1):
            for at, cell in enumerate(cells[: len(shown)]):
                self.table.setItem(number, at, QTableWidgetItem(plain.in_its_direction(_one_line(cell))))
        self._meanings = _ROLES | dict(sorted((_label(code), code) for code in _OFFERED.split()))
        self._meanings |= {_label(code): code for code in filter(is_language, shown)}
        self.choosers = [QComboBox(editable=True) for _ in shown]
        self.source, self.problem = QComboBox(), plain.label(wrap=True, colour=tone("red").ink)
        self.source.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        buttons = ok_and_cancel(self)
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        layout = QVBoxLayout(self)
        heading = tr("{file}, sheet “{sheet}”").format(file=name, sheet=preview.sheet) if preview.sheet else name
        layout.addWidget(plain.label(heading, bold=True, wrap=True))
        layout.addWidget(plain.label(_HELP, wrap=True))
        layout.addWidget(self.table)
        layout.addLayout(row(caption(tr("&Source language:"), self.source), self.source))
        layout.addWidget(self.problem)
        layout.addWidget(buttons)
        earlier: QWidget = self.table
        for at, (chooser, column) in enumerate(zip(self.choosers, shown, strict=True)):
            chooser.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            # Completing inline would turn the code “es” into Estonian.
            if completer := chooser.completer():
                completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            chooser.setAccessibleName(tr("What “{column}” holds").format(column=titles[at]))
            chooser.addItems(list(self._meanings))
            chooser.setCurrentIndex(list(self._meanings.values()).index(column))
            chooser.currentTextChanged.connect(self._validate)
            self.table.setCellWidget(0, at, chooser)
            self.setTabOrder(earlier, earlier := chooser)
        self.table.setRowHeight(0, self.choosers[0].sizeHint().height())
        self._validate()
        self.source.setCurrentIndex(max(0, self.source.findData(preview.source)))

    @property
    def columns(self) -> tuple[str, ...]:
        typed = (chooser.currentText().strip() for chooser in self.choosers)
        meant = (self._meanings[text] if text in self._meanings else language_named(text) or UNKNOWN for text in typed)
        return *meant, *self._beyond

    def _validate(self) -> None:
        columns = self.columns
        codes = [code for code in columns if is_language(code) and code != UNKNOWN]
        problem = ""
        if UNKNOWN in columns:
            typed = self.choosers[columns.index(UNKNOWN)].currentText()
            problem = tr("“{typed}” is not a language’s name or code.").format(typed=typed)
        elif len({language_of(code).code for code in codes}) < len(codes):
            problem = tr("Two columns have the same language. Leave one out, or tell them apart as in en-US and en-GB.")
        elif len(codes) < 2:
            problem = tr("Choose a language for at least two columns.")
        self.problem.setText(problem)
        self.ok.setEnabled(not problem)
        chosen = self.source.currentData()
        self.source.clear()
        self.source.addItem(tr("The column headed “Source”, or else the first language"), "")
        for code in dict.fromkeys(codes):
            self.source.addItem(_label(code), code)
        self.source.setCurrentIndex(max(0, self.source.findData(chosen)))


def _previews(sources: Sequence[Source], journal: Journal, report: Report) -> dict[int, TablePreview]:
    previews = {}
    for number, source in enumerate(sources):
        report("Reading", number / len(sources))
        if source.partner or not is_table(source.path):
            continue
        # Her earlier decisions fit only the columns that they were made on.
        earlier = log.original.source.columns if (log := journal.log(source.path)) else ()
        # With fewer columns there is nothing to choose, and opening says what is wrong.
        if len((preview := preview_table(source._replace(columns=earlier))).columns) > 1:
            previews[number] = preview
    return previews


def _label(code: str) -> str:
    return f"{language_of(code).name} ({code})"


def _one_line(text: str) -> str:
    return " ".join(text[:_LONGEST].split())
