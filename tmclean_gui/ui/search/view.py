"""Which pairs the grid shows, and in which order."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QObject

from tmclean_gui.ui.categories import OVERVIEW
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.search.finder import Finder
from tmclean_gui.ui.search.preparation import Preparation
from tmclean_gui.ui.search.sorter import Sorter
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.bulletin import Ids, ids_of
from tmclean_gui.workspace.index import ALL, DECIDED, Category


class Only(NamedTuple):
    """A temporary filter. While it lasts, the category and the search are set aside."""

    ids: Ids
    description: str


class View(QObject):
    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self.category = ALL
        self.only: Only | None = None
        self.preparation = Preparation(self, desk)
        self.finder, self.sorter = Finder(self, desk, self.preparation), Sorter(self, desk, self.preparation)

    def ids(self) -> Ids:
        if self._desk.document is None or self.category == OVERVIEW:
            return ids_of(())
        return self.sorter.arranged(self.only.ids if self.only else self.within(self.category))

    def within(self, category: Category) -> Ids:
        return self.finder.narrowed(self._desk.open_document.index.ids(category))

    def are_open(self, ids: Ids) -> NDArray[np.bool_]:
        """Rows stay in the grid once they are decided. These still belong there."""
        index, verdict = self._desk.open_document.index, self.category.verdict
        if self.only or verdict is None:
            return index.verdicts.take(ids) > 0
        if verdict and not self.category.check:
            return np.equal(index.verdicts.take(ids), verdict.value)
        return np.isin(ids, index.ids(self.category))

    def why_empty(self) -> str:
        finder = self.finder
        if finder.is_running or finder.problem:
            return finder.problem or tr("Searching…")
        if finder.is_narrowing and self.category != ALL and (elsewhere := len(self.within(ALL))):
            text = trn(
                "Nothing here, but {n:,} under “All units”.", "Nothing here, but {n:,} under “All units”.", elsewhere
            )
            return text.format(n=elsewhere)
        if (
            self._desk.scan
            and self.category != DECIDED
            and (finder.wanted.is_about_findings or not finder.is_narrowing)
        ):
            return tr("Nothing so far. The check is still running.")
        if finder.query.text and not finder.query.is_ranked:
            return tr("Nothing found. A fuzzy search, or one by meaning, may find more.")
        if finder.is_narrowing:
            return tr("Nothing found.")
        return tr("You have decided nothing yet.") if self.category == DECIDED else tr("No units here.")
