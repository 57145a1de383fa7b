"""Lists of the files that checks consult, each with what it holds or why it cannot be read."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QGroupBox, QListWidgetItem, QVBoxLayout, QWidget

from tmclean_gui.checks.references import Reference, describe_glossary
from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.kinds import kind_of
from tmclean_gui.formats.sources import FILE_FILTERS, find_sources
from tmclean_gui.formats.xbckl import read_checklist
from tmclean_gui.ui import plain
from tmclean_gui.ui.checklists.editor import edit_checklist
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import button, files_to_read, row
from tmclean_gui.ui.hinted_list import HintedList
from tmclean_gui.ui.settings.draft import Draft
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.jobs import Job


class FileKind(NamedTuple):
    title: str
    hint: str
    name_filter: str
    describe: Callable[[Path], str]
    """Raises for a file that cannot be used."""


def _describe_checklist(path: Path) -> str:
    checklist = read_checklist(path)
    count = len(checklist.rules)
    return "; ".join(filter(None, [checklist.name, trn("{n:,} rule", "{n:,} rules", count).format(n=count)]))


def _describe_memory(path: Path) -> str:
    find_sources([path])
    with naming(path):
        kind_of(path)
    return str(path.parent)


GLOSSARIES = FileKind(
    tr("Glossaries"),
    tr("Add a glossary (TBX, Excel, CSV or MultiTerm) to check its terms."),
    tr("Glossaries") + " (*.tbx *.xml *.xlsx *.csv *.tsv *.tab *.txt)",
    lambda path: describe_glossary(Reference.to(path)),
)
CHECKLISTS = FileKind(
    tr("Checklists"),
    tr("Add an Xbench checklist, or write a new one."),
    tr("Checklists") + " (*.xbckl)",
    _describe_checklist,
)
MEMORIES = FileKind(
    tr("Reference memories"),
    tr("Add a memory to compare the translations with."),
    tr("Memories") + f" ({' '.join(FILE_FILTERS[0][1])})",
    _describe_memory,
)


class FileList(QGroupBox):
    changed = Signal()

    def __init__(self, kind: FileKind, desk: Desk) -> None:
        super().__init__(kind.title)
        self._kind, self._desk = kind, desk
        self.paths: tuple[Path, ...] = ()
        self.list = HintedList(kind.hint)
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setAccessibleName(kind.title)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add, self.remove = button(self, tr("Add…"), self._choose), button(self, tr("Remove"), self._remove)
        self.buttons = row(self.add, self.remove)
        for one in (self.add, self.remove):
            one.setAccessibleDescription(kind.title)
        layout = QVBoxLayout(self)
        layout.addWidget(self.list)
        layout.addLayout(self.buttons)
        self._describing: dict[int, Job[str]] = {}
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._take_descriptions)

    def show_paths(self, paths: Iterable[Path]) -> None:
        self.paths = tuple(dict.fromkeys(paths))
        self.list.clear()
        for path in self.paths:
            QListWidgetItem(f"{path.name}\n" + tr("Reading…"), self.list).setToolTip(plain.tooltip(str(path)))
        self.list.setCurrentRow(len(self.paths) - 1)
        self.remove.setEnabled(bool(self.paths))
        self._describing = dict(enumerate(map(self._describe, self.paths)))
        self._timer.start()

    def add_path(self, path: Path) -> None:
        result_of(self._describe(path), self, tr("Reading"))
        self.show_paths([*self.paths, path])
        self.changed.emit()

    def _describe(self, path: Path) -> Job[str]:
        describe = self._kind.describe
        return Job.in_thread(lambda _: describe(path))

    def _take_descriptions(self) -> None:
        for number in [number for number, job in self._describing.items() if job.is_done]:
            item, path = self.list.item(number), self.paths[number]
            try:
                description = self._describing.pop(number).result()
            except UserError as problem:
                description = tr("Cannot be used: {cause}").format(cause=str(problem).removeprefix(f"{path}: "))
                item.setForeground(tone("red").ink)
            item.setText(f"{path.name}\n{description}")
        if not self._describing:
            self._timer.stop()

    def _choose(self) -> None:
        job = self._desk.document.session.files[0].path if self._desk.document else None
        for path in files_to_read(self, self._kind.title, self._kind.name_filter, near=job):
            self.add_path(path)

    def _remove(self) -> None:
        self.show_paths([path for number, path in enumerate(self.paths) if number != self.list.currentRow()])
        self.changed.emit()


class TermFiles(QWidget):
    """The glossaries and checklists of one client, or the general ones."""

    def __init__(self, draft: Draft, desk: Desk) -> None:
        super().__init__()
        self._draft, self._desk, self._client = draft, desk, ""
        self.glossaries, self.checklists = FileList(GLOSSARIES, desk), FileList(CHECKLISTS, desk)
        self.new = button(self, tr("New…"), lambda: self._edit(None))
        self.edit = button(
            self, tr("Edit…"), lambda: self._edit(self.checklists.paths[self.checklists.list.currentRow()])
        )
        self.checklists.buttons.insertWidget(2, self.new)
        self.checklists.buttons.insertWidget(3, self.edit)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for files in (self.glossaries, self.checklists):
            layout.addWidget(files)
            files.changed.connect(self._keep)

    def show_client(self, client: str | None) -> None:
        """An empty name stands for the general ones, and None for nothing to show."""
        self._client, choices = client or "", self._draft.choices_of(client or "")
        self.setEnabled(client is not None)
        self.glossaries.show_paths(() if client is None else choices.glossaries)
        self.checklists.show_paths(() if client is None else choices.checklists)
        self.edit.setEnabled(bool(self.checklists.paths))

    def _keep(self) -> None:
        choices = self._draft.choices_of(self._client)
        self._draft.choose(
            self._client, choices._replace(glossaries=self.glossaries.paths, checklists=self.checklists.paths)
        )
        self.edit.setEnabled(bool(self.checklists.paths))

    def _edit(self, path: Path | None) -> None:
        if saved := edit_checklist(self, self._desk, path):
            self._draft.has_written_files = True
            self.checklists.add_path(saved)
