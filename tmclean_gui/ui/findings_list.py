"""The reasons under the two segments: each finding with its message, and its fix as a diff."""

from collections.abc import Iterator, Sequence
from functools import partial
from inspect import cleandoc

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QScrollArea, QWidget

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Finding, Verdict
from tmclean_gui.text.pair import Pair
from tmclean_gui.ui import plain, words
from tmclean_gui.ui.colours import tone, tone_of
from tmclean_gui.ui.runs import Run, differences
from tmclean_gui.ui.segment_view import SegmentLine
from tmclean_gui.workspace.entry import Entry

MOST_SUGGESTIONS = 9
_MOST_FINDINGS = 30


class FindingsList(QScrollArea):
    fix_chosen = Signal(int)
    """With the suggestion's number, from 1."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Findings")
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows = QGridLayout()

    def show_entry(self, entry: Entry | None, related: Sequence[Entry] = ()) -> None:
        page = QWidget()
        self._rows = QGridLayout(page)
        self._rows.setContentsMargins(0, 2, 4, 2)
        self._rows.setVerticalSpacing(4)
        self._rows.setColumnStretch(1, 1)
        if entry:
            fixable = suggestions(entry)
            for finding in entry.findings[:_MOST_FINDINGS]:
                self._add_finding(entry.pair, finding, fixable.index(finding) + 1 if finding in fixable else 0)
            for other in related:
                details = other.pair.details
                stamp = words.when_and_who(details.changed or details.created, details.changed_by or details.created_by)
                self._add(f"Unit {other.number}", SegmentLine([Run(other.pair.target)]), plain.label(stamp))
            self._add_outcome(entry)
        self._rows.setRowStretch(self._rows.rowCount(), 1)
        # The click on one of the old page's buttons may still be under way.
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(page)

    def _add_finding(self, pair: Pair, finding: Finding, number: int) -> None:
        check = CHECKS[finding.check]
        title = plain.label(check.title, bold=True, colour=tone_of(finding.severity).ink)
        grade = f"{words.VERDICT_NAMES[Verdict(finding.severity)]} ({finding.severity})"
        paragraphs = (" ".join(paragraph.split()) for paragraph in cleandoc(check.__doc__ or "").split("\n\n"))
        title.setToolTip(plain.tooltip("\n\n".join([grade, *paragraphs])))
        self._add(title, _message(finding.message))
        if not (number and finding.fix):
            return
        keys = QKeySequence(f"Ctrl+{number}").toString(QKeySequence.SequenceFormat.NativeText)
        button: QPushButton | None = QPushButton(f"Apply  {keys}")
        assert button is not None
        button.clicked.connect(partial(self._choose, number))
        lines = list(_diffs(pair, finding.fix.applied_to(pair))) or [("", _message("Write the unit as it is shown."))]
        for side, line in lines:
            self._add(f"{'Safe fix' if finding.fix.safe else 'Suggestion'}{side}", line, button)
            button = None

    def _add_outcome(self, entry: Entry) -> None:
        def heading(text: str) -> QWidget:
            return plain.label(f"✓ {text}", bold=True, colour=tone("green").ink)

        if entry.rejection:
            self._add(heading("Rejected"), _message(entry.rejection))
        elif entry.decision:
            lines = list(_diffs(entry.record.pair, entry.pair)) or [("", _message("The text is as it was."))]
            for side, line in lines:
                self._add(heading(f"{words.outcome_of(entry)}{side}"), line)
        for finding in entry.accepted[:_MOST_FINDINGS]:
            self._add(heading("Accepted"), _message(f"{CHECKS[finding.check].title}: {finding.message}"))
        if not (entry.findings or entry.decision or entry.accepted):
            self._add("", _message("Nothing was found in this unit."))

    def _add(self, heading: QWidget | str, content: QWidget, aside: QWidget | None = None) -> None:
        row = self._rows.rowCount()
        if isinstance(heading, str):
            heading = plain.label(heading, colour=tone("grey").ink)
        self._rows.addWidget(heading, row, 0)
        self._rows.addWidget(content, row, 1, 1, 1 if aside else 2)
        if aside:
            self._rows.addWidget(aside, row, 2, Qt.AlignmentFlag.AlignVCenter)

    def _choose(self, number: int, _checked: bool = False) -> None:
        self.fix_chosen.emit(number)


def suggestions(entry: Entry) -> list[Finding]:
    """The findings that have a fix, in the order of their numbers."""
    return [finding for finding in entry.findings if finding.fix][:MOST_SUGGESTIONS]


def _diffs(before: Pair, after: Pair) -> Iterator[tuple[str, QWidget]]:
    if before.source != after.source:
        yield ", source", SegmentLine(differences(before.source, after.source))
    if before.target != after.target:
        yield ", target" if before.source != after.source else "", SegmentLine(differences(before.target, after.target))


def _message(text: str) -> QWidget:
    message = plain.label(text, wrap=True)
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    message.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return message
