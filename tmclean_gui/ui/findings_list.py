"""The reasons under the two segments: each finding with its message, and its fix as a diff."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QScrollArea, QWidget

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Finding, Verdict
from tmclean_gui.text.pair import Pair
from tmclean_gui.ui import plain, words
from tmclean_gui.ui.colours import tone, tone_of
from tmclean_gui.ui.groups.related import Related
from tmclean_gui.ui.runs import Run, differences
from tmclean_gui.ui.segment_view import SegmentLine
from tmclean_gui.workspace.entry import Entry

MOST_SUGGESTIONS = 9
_MOST_FINDINGS, _LONGEST_RELATED, _LONGEST_PLACE = 30, 2000, 60


class FindingsList(QScrollArea):
    fix_chosen = Signal(int)
    """With the suggestion's number, from 1."""
    accept_chosen = Signal(int)
    word_chosen = Signal(int)
    """Both with the finding's place among the entry's findings."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Findings")
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows = QGridLayout()

    def show_entry(self, entry: Entry | None, related: Sequence[Related] = ()) -> None:
        page = QWidget()
        self._rows = QGridLayout(page)
        self._rows.setContentsMargins(0, 2, 4, 2)
        self._rows.setVerticalSpacing(4)
        self._rows.setColumnStretch(1, 1)
        if entry:
            fixable = suggestions(entry)
            for place, finding in enumerate(entry.findings[:_MOST_FINDINGS]):
                number = fixable.index(finding) + 1 if finding in fixable else 0
                self._add_finding(entry.pair, finding, number, self._buttons_for(entry, place))
            for other in related:
                self._add_related(entry.pair, other)
            self._add_outcome(entry)
        self._rows.setRowStretch(self._rows.rowCount(), 1)
        # The click on one of the old page's buttons may still be under way.
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(page)

    def _buttons_for(self, entry: Entry, place: int) -> QWidget | None:
        buttons = []
        if entry.findings[place].check == "spelling":
            buttons.append(_button("Add to my words", self.word_chosen, place, "Never flag this word again"))
        if has_several_issues(entry):
            buttons.append(_button("Accept", self.accept_chosen, place, "Accept only this finding"))
        if not buttons:
            return None
        layout = QHBoxLayout(row := QWidget())
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addStretch()
        for button in buttons:
            layout.addWidget(button)
        return row

    def _add_related(self, own: Pair, related: Related) -> None:
        other, place = related
        pair = other.entry.pair
        # With the same target, it is the source that tells the two apart.
        shown = pair.source if pair.target == own.target and pair.source != own.source else pair.target
        stamp = ", ".join(filter(None, [f"{other.date:%Y-%m-%d}" if other.date else "", other.author]))
        aside = plain.label("\n".join(text[:_LONGEST_PLACE] for text in (place and f"In {place}", stamp) if text))
        self._add(f"Unit {other.entry.number}", SegmentLine([Run(shown.slice(0, _LONGEST_RELATED))]), aside)

    def _add_finding(self, pair: Pair, finding: Finding, number: int, buttons: QWidget | None) -> None:
        check = CHECKS[finding.check]
        title = plain.label(check.title, bold=True, colour=tone_of(finding.severity).ink)
        grade = f"{words.VERDICT_NAMES[Verdict(finding.severity)]} ({finding.severity})"
        title.setToolTip(plain.tooltip("\n\n".join([grade, *words.help_of(check)])))
        self._add(title, _message(finding.message), buttons)
        if not (number and finding.fix):
            return
        keys = QKeySequence(f"Ctrl+{number}").toString(QKeySequence.SequenceFormat.NativeText)
        button: QPushButton | None = _button(f"Apply  {keys}", self.fix_chosen, number)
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
            self._add("", _message("No findings."))

    def _add(self, heading: QWidget | str, content: QWidget, aside: QWidget | None = None) -> None:
        row = self._rows.rowCount()
        if isinstance(heading, str):
            heading = plain.label(heading, colour=tone("grey").ink)
        self._rows.addWidget(heading, row, 0)
        self._rows.addWidget(content, row, 1, 1, 1 if aside else 2)
        if aside:
            self._rows.addWidget(aside, row, 2, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight)


def suggestions(entry: Entry) -> list[Finding]:
    """The findings that have a fix, in the order of their numbers."""
    return [finding for finding in entry.findings if finding.fix][:MOST_SUGGESTIONS]


def has_several_issues(entry: Entry) -> bool:
    """Findings of one check and subject are accepted together."""
    return len({(finding.check, finding.subject) for finding in entry.findings}) > 1


def _button(text: str, signal: SignalInstance, number: int, tip: str = "") -> QPushButton:
    button = QPushButton(text)
    button.setToolTip(tip)
    button.clicked.connect(lambda: signal.emit(number))
    return button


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
