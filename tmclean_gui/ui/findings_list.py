"""The reasons under the two segments: each finding with its message, and its fix as a diff."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Finding, Verdict
from tmclean_gui.checks.meaning.shifted import Shifted
from tmclean_gui.text.cuts import Cut, parts_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.ui import plain, words
from tmclean_gui.ui.colours import tone, tone_of
from tmclean_gui.ui.groups.related import Related
from tmclean_gui.ui.icons import sign_of
from tmclean_gui.ui.review.outcomes import outcome_name
from tmclean_gui.ui.review.rows import Rows, keys_for, message, side_by_side, small_button
from tmclean_gui.ui.review.suggestions import Split, has_several_issues, suggestions
from tmclean_gui.ui.runs import Run, differences
from tmclean_gui.ui.segment_view import SegmentLine
from tmclean_gui.ui.surfaces import Sign
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.decision import Decision, Outcome
from tmclean_gui.workspace.entry import Entry

_MOST_FINDINGS, _MOST_PARTS, _LONGEST_RELATED, _LONGEST_PLACE = 30, 12, 2000, 40


class FindingsList(Rows):
    fix_chosen = Signal(int)
    """With the suggestion's number."""
    accept_chosen = Signal(int)
    word_chosen = Signal(int)
    """Both with the finding's place among the entry's findings."""

    def __init__(self) -> None:
        super().__init__(tr("Findings"))

    def show_entry(self, entry: Entry | None, related: Sequence[Related] = (), is_typed: bool = False) -> None:
        """`is_typed` says that the entry has what she is typing, which is not stored yet."""
        with self.refilled():
            if entry is None:
                self.add("", message(tr("Choose a unit above to see its findings here.")))
                return
            numbered = suggestions(entry)
            for place, finding in enumerate(entry.findings[:_MOST_FINDINGS]):
                self._add_finding(finding, self._buttons_for(entry, place, is_typed))
                if finding.check == Shifted.id and finding.fix:
                    self._add_fix(entry.pair, finding, self._apply_button(1, tr("Re-pair…  {keys}")))
                for number, suggestion in numbered.items():
                    if suggestion is finding:
                        self._add_fix(entry.pair, finding, self._apply_button(number))
                    elif isinstance(suggestion, Split) and suggestion.finding is finding and not is_typed:
                        self._add_parts(entry.pair, suggestion.cuts, self._apply_button(number))
            for other in related:
                self._add_related(entry.pair, other)
            if not is_typed:
                self._add_outcome(entry)
            elif not entry.findings:
                self.add(_done(tr("Checked")), message(tr("The rules find nothing in what you typed.")))

    def _buttons_for(self, entry: Entry, place: int, is_typed: bool) -> QWidget | None:
        buttons = []
        if entry.findings[place].check == "spelling":
            add = partial(self.word_chosen.emit, place)
            buttons.append(small_button(tr("Add to my words"), add, tr("Never flag this word again")))
        if has_several_issues(entry) and not is_typed:
            accept = partial(self.accept_chosen.emit, place)
            buttons.append(small_button(tr("Accept"), accept, tr("Accept only this finding")))
        return side_by_side(*buttons) if buttons else None

    def _apply_button(self, number: int, text: str = "") -> QWidget:
        text = (text or tr("Apply  {keys}")).format(keys=keys_for(number))
        return small_button(text, partial(self.fix_chosen.emit, number))

    def _add_related(self, own: Pair, related: Related) -> None:
        other, place = related
        pair = other.entry.pair
        # With the same target, it is the source that tells the two apart.
        is_source = pair.target == own.target and pair.source != own.source
        shown, language = (pair.source, pair.source_lang) if is_source else (pair.target, pair.target_lang)
        stamp = ", ".join(filter(None, [f"{other.date:%Y-%m-%d}" if other.date else "", other.author]))
        lines = place and tr("In {place}").format(place=place), stamp
        self.add(
            tr("Unit {number}").format(number=other.entry.number),
            SegmentLine([Run(shown.slice(0, _LONGEST_RELATED))], language),
            plain.label("\n".join(text[:_LONGEST_PLACE] for text in lines if text)),
        )

    def _add_finding(self, finding: Finding, buttons: QWidget | None) -> None:
        check = CHECKS[finding.check]
        title = plain.label(check.title, bold=True, colour=tone_of(finding.severity).ink)
        grade = f"{words.VERDICT_NAMES[Verdict(finding.severity)]} ({finding.severity})"
        title.setToolTip(plain.tooltip("\n\n".join([grade, *words.help_of(check)])))
        title.setAccessibleDescription(grade)
        self.add(side_by_side(Sign(*sign_of(finding.severity)), title), message(finding.message), buttons)

    def _add_fix(self, pair: Pair, finding: Finding, button: QWidget | None) -> None:
        assert finding.fix is not None
        kind = tr("Safe fix") if finding.fix.safe else tr("Suggestion")
        lines = list(_diffs(kind, pair, finding.fix.applied_to(pair)))
        for heading, line in lines or [(kind, message(tr("Write the unit as it is shown.")))]:
            self.add(heading, line, button)
            button = None

    def _add_parts(self, pair: Pair, cuts: Sequence[Cut], button: QWidget | None = None) -> None:
        for number, part in enumerate(parts_of(pair, cuts)[:_MOST_PARTS], start=1):
            source = SegmentLine([Run(part.source)], part.source_lang)
            target = SegmentLine([Run(part.target)], part.target_lang)
            aside = button if number == 1 else button and QWidget()
            self.add(tr("Part {number}").format(number=number), side_by_side(source, target), aside)

    def _add_outcome(self, entry: Entry) -> None:
        if entry.decision:
            self._add_decision(entry, entry.decision)
        for finding in entry.accepted[:_MOST_FINDINGS]:
            self.add(_done(tr("Accepted")), message(f"{CHECKS[finding.check].title}: {finding.message}"))
        if not (entry.findings or entry.decision or entry.accepted):
            self.add("", message(tr("No findings.")))

    def _add_decision(self, entry: Entry, decision: Decision) -> None:
        name, change = outcome_name(decision.outcome), decision.change
        if change.rejection:
            self.add(_done(name), message(change.rejection))
            return
        if change.cuts:
            count = len(change.cuts) + 1
            text = trn("It will be saved as {n:,} unit.", "It will be saved as {n:,} units.", count).format(n=count)
            self.add(_done(name), message(text))
            self._add_parts(entry.pair, change.cuts)
            name = outcome_name(Outcome.JOINED if change.joined else Outcome.EDITED if change.stamp else Outcome.FIXED)
        lines = list(_diffs(name, entry.record.pair, entry.pair))
        for heading, line in lines if lines or change.cuts else [(name, message(tr("The text is as it was.")))]:
            self.add(_done(heading), line)


def _done(text: str) -> QWidget:
    return plain.label(f"✓ {text}", bold=True, colour=tone("green").ink)


def _diffs(heading: str, before: Pair, after: Pair) -> Iterator[tuple[str, QWidget]]:
    if before.source != after.source:
        line = SegmentLine(differences(before.source, after.source), after.source_lang)
        yield tr("{heading}, source").format(heading=heading), line
        heading = tr("{heading}, target").format(heading=heading)
    if before.target != after.target:
        yield heading, SegmentLine(differences(before.target, after.target), after.target_lang)
