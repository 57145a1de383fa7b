"""The grid's rows. It holds only ids, and fetches the rows that are on screen."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.text.edit import Role
from tmclean_gui.text.segment import Segment, compose
from tmclean_gui.ui import plain, words
from tmclean_gui.ui.colours import tone, tone_of
from tmclean_gui.ui.run_delegate import RUNS, Runs
from tmclean_gui.ui.runs import Run, excerpt_start, highlighted, highlights
from tmclean_gui.ui.table_model import ROOT, Index, TableModel
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.search.query import Query
from tmclean_gui.workspace.search.scoring import Scores, found_ranges

_PAGE, _PAGES_KEPT = 32, 20
_SHOWN_CHARACTERS = 400


class Column(IntEnum):
    NUMBER = 0
    FILE = 1
    LANGUAGE = 2
    SOURCE = 3
    TARGET = 4
    PROBLEM = 5
    MATCH = 6


class Order(NamedTuple):
    column: Column | None = None
    """None leaves the order to the category or the search."""
    is_descending: bool = False


SIDES = {Column.SOURCE: Role.SOURCE, Column.TARGET: Role.TARGET}


class GridModel(TableModel):
    def __init__(self) -> None:
        super().__init__()
        self.ids: Ids = np.zeros(0, np.int32)
        self.titles = ("#", tr("File"), tr("Languages"), tr("Source"), tr("Target"), tr("Problem"), tr("Match"))
        self.query = Query()
        self.scores: Scores | None = None
        self.document: Document | None = None
        self._pages: dict[int, list[Entry]] = {}

    def reset(self, document: Document | None, ids: Ids) -> None:
        self.beginResetModel()
        self.document, self.ids = document, ids
        self._pages.clear()
        self.endResetModel()

    def update(self, ids: Ids) -> None:
        """Unlike a reset, this leaves the view where she has scrolled it."""
        had, has = len(self.ids), len(ids)
        if has > had:
            self.beginInsertRows(ROOT, had, has - 1)
        elif has < had:
            self.beginRemoveRows(ROOT, has, had - 1)
        self.ids = ids
        self._pages.clear()
        if has > had:
            self.endInsertRows()
        elif has < had:
            self.endRemoveRows()
        if has:
            self.dataChanged.emit(self.index(0, 0), self.index(has - 1, len(Column) - 1))

    def entry(self, row: int) -> Entry:
        assert self.document is not None
        page, place = divmod(row, _PAGE)
        if page not in self._pages:
            if len(self._pages) >= _PAGES_KEPT:
                self._pages.clear()
            self._pages[page] = list(self.document.entries(self.ids[page * _PAGE : (page + 1) * _PAGE]))
        return self._pages[page][place]

    def count_rows(self) -> int:
        return len(self.ids)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, RUNS) or not index.isValid():
            return None
        entry, column = self.entry(index.row()), Column(index.column())
        if role == RUNS:
            if column in SIDES:
                language = entry.pair.source_lang if column is Column.SOURCE else entry.pair.target_lang
                return Runs(_excerpt(entry, SIDES[column], self.query), language)
            return Runs(_problem(entry)) if column is Column.PROBLEM else None
        if role == Qt.ItemDataRole.DisplayRole:
            return self._text(entry, column)[:_SHOWN_CHARACTERS]
        messages = "\n".join(finding.message for finding in entry.findings) or entry.rejection
        return plain.tooltip(messages if column is Column.PROBLEM else self._text(entry, column))

    def _text(self, entry: Entry, column: Column) -> str:
        assert self.document is not None
        pair = entry.pair
        match column:
            case Column.NUMBER:
                return entry.number
            case Column.FILE:
                return self.document.session.files[entry.record.file].path.name
            case Column.LANGUAGE:
                return f"{pair.source_lang} › {pair.target_lang}"
            case Column.SOURCE:
                return pair.source.plain
            case Column.TARGET:
                return pair.target.plain
            case Column.MATCH:
                score = self.scores[entry.id] if self.query.is_ranked and self.scores is not None else 0
                return f"{score}%" if score else ""
            case Column.PROBLEM:
                return "".join(run.segment.text for run in _problem(entry))


def _excerpt(entry: Entry, side: Role, query: Query) -> Iterator[Run]:
    """A long segment is shown from shortly before its first match, or else its first problem."""
    segment = entry.pair.source if side is Role.SOURCE else entry.pair.target
    if entry.rejection:
        yield Run(segment.slice(0, _SHOWN_CHARACTERS), tone("grey"), is_struck=True)
        return
    marks = highlights(segment, side, entry.findings)
    found = found_ranges(query, segment.text) if query.text and side in query.sides else []
    first = found[0][0] if found else min((mark.start for mark in marks), default=0)
    if start := excerpt_start(segment.text, first):
        yield Run(Segment("… "))
    end = min(len(segment.text), start + _SHOWN_CHARACTERS)
    for left, right in found:
        if left < end:
            yield from highlighted(segment, marks, start, left)
            yield Run(segment.slice(left, start := min(right, end)), tone("green"))
    yield from highlighted(segment, marks, start, end)


def _problem(entry: Entry) -> Iterator[Run]:
    outcome = words.outcome_of(entry)
    if outcome and entry.verdict is Verdict.KEEP:
        yield Run(Segment(f" ✓ {outcome} "), tone("green"), is_badge=True)
    elif entry.findings:
        yield Run(Segment(f" {words.VERDICT_NAMES[entry.verdict]} "), tone_of(entry.verdict), is_badge=True)
        yield Run(compose([f" {words.problems_of(entry)}"]))
