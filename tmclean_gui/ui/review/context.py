"""Beside the findings: similar good units, the unit's neighbours in its file, and its metadata."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabWidget

from tmclean_gui.text.pair import Pair
from tmclean_gui.ui import plain, words
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.review.rows import Rows, keys_for, message, small_button
from tmclean_gui.ui.runs import Run, differences
from tmclean_gui.ui.segment_view import SegmentLine
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.search.similar import Similar

_MOST_FACTS, _LONGEST_FACT, _LONGEST_NAME = 40, 300, 24
_LONGEST_SIMILAR, _LONGEST_NEIGHBOUR = 2000, 300
_MARGIN = 6


class Context(QTabWidget):
    chosen = Signal(int)
    """With the suggestion's number."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Context"))
        self.setDocumentMode(True)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.similar, self.neighbours = Rows(tr("Similar units")), Rows(tr("Neighbours"))
        self.details = Rows(tr("Details"))
        self.addTab(self.similar, tr("Similar"))
        self.addTab(self.neighbours, tr("Neighbours"))
        self.addTab(self.details, tr("Details"))

    def turn(self) -> None:
        self.setCurrentIndex((self.currentIndex() + 1) % self.count())

    def show_similar(self, own: Pair | None, numbered: Mapping[int, Similar], can_take: bool, note: str) -> None:
        """Each source is shown as what would turn it into this unit's."""
        self.setTabText(0, tr("Similar ({n})").format(n=len(numbered)) if numbered else tr("Similar"))
        with self.similar.refilled(_MARGIN):
            for number, (_, percent, pair) in numbered.items() if own else ():
                assert own is not None
                changes = differences(pair.source.slice(0, _LONGEST_SIMILAR), own.source.slice(0, _LONGEST_SIMILAR))
                match = plain.label(tr("{percent}%").format(percent=percent), bold=True)
                self.similar.add(match, SegmentLine(changes, pair.source_lang))
                text = tr("Take  {keys}").format(keys=keys_for(number))
                take = small_button(text, partial(self.chosen.emit, number), tr("Take this translation"))
                take.setAccessibleName(tr("Take the translation of the {percent}% match").format(percent=percent))
                take.setEnabled(can_take)
                self.similar.add(take, SegmentLine([Run(pair.target.slice(0, _LONGEST_SIMILAR))], pair.target_lang))
                self.similar.add_gap()
            if note and not numbered:
                self.similar.add("", message(note))

    def show_neighbours(self, own: Entry | None, neighbours: Sequence[Entry]) -> None:
        with self.neighbours.refilled(_MARGIN):
            for entry in neighbours:
                assert own is not None
                place = tr("Before: {number}") if entry.id < own.id else tr("After: {number}")
                self._add_neighbour(entry, place.format(number=entry.number))
            if own and not neighbours:
                self.neighbours.add("", message(tr("The file has no other unit in these languages nearby.")))

    def show_details(self, entry: Entry | None) -> None:
        facts = words.facts_of(entry.pair.details) if entry else []
        with self.details.refilled(_MARGIN):
            for name, value in facts[:_MOST_FACTS]:
                self.details.add(name[:_LONGEST_NAME], message(value[:_LONGEST_FACT]))
            if entry and not facts:
                self.details.add("", message(tr("The file says nothing more about this unit.")))

    def _add_neighbour(self, entry: Entry, place: str) -> None:
        pair, look = entry.pair, (tone("grey"), True) if entry.rejection else (None, False)
        sides = (place, pair.source, pair.source_lang), (words.outcome_of(entry), pair.target, pair.target_lang)
        for heading, segment, language in sides:
            self.neighbours.add(heading, SegmentLine([Run(segment.slice(0, _LONGEST_NEIGHBOUR), *look)], language))
        self.neighbours.add_gap()
