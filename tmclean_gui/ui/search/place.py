"""Brings her back to where she was when the same files are read again."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from tmclean_gui.ui.grid import Grid
from tmclean_gui.ui.grid_model import Order
from tmclean_gui.ui.search.view import View
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.index import ALL, Category
from tmclean_gui.workspace.search.filters import Filter
from tmclean_gui.workspace.search.query import Query


class Place(NamedTuple):
    paths: tuple[Path, ...] = ()
    category: Category = ALL
    query: Query = Query()
    wanted: Filter = Filter()
    order: Order = Order()
    key: int = 0
    """Her pair's content key, which holds even if units have been added before it."""
    pair_id: int = 0
    row: int = 0


class Bookmark:
    def __init__(self, grid: Grid, view: View) -> None:
        self._grid, self._view = grid, view
        self.place: Place | None = None
        """Until she is back there, or goes elsewhere."""
        self.is_reopened = False

    def carry_over(self, document: Document | None) -> Place:
        """Where to start in this document. The grid must still show the last one."""
        grid, view = self._grid, self._view
        if (earlier := grid.rows.document) and not self.place:
            at, asked = grid.current_id or 0, (view.category, view.finder.query, view.finder.wanted, view.sorter.order)
            self.place = Place(_paths(earlier), *asked, int(earlier.index.keys[at]), at, grid.currentIndex().row())
        if document and self.place and self.place.paths != _paths(document):
            self.place = None
        self.is_reopened = self.place is not None
        return self.place if document and self.place else Place()

    def follow(self, document: Document) -> None:
        """Her unit may reach its category only late in the scan, or not at all."""
        if not (place := self.place):
            return
        grid, view, ids = self._grid, self._view, self._grid.rows.ids
        is_settled = document.is_checked and not (view.finder.is_running or view.sorter.is_running)
        if grid.is_touched or view.category != place.category:
            self.place = None
        elif len(rows := np.flatnonzero(document.index.keys[ids] == place.key)):
            grid.go_to(int(rows[np.argmin(abs(ids[rows] - place.pair_id))]))
        elif is_settled and len(ids):
            grid.go_to(min(max(0, place.row), len(ids) - 1))
        if is_settled:
            self.place = None


def _paths(document: Document) -> tuple[Path, ...]:
    return tuple(file.path for file in document.session.files)
