"""A report's rows, one for each finding, read from the store as they are needed."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.maintenance.reports.contents import Contents, Section
from tmclean_gui.maintenance.reports.runs import Run, difference, highlighted, printable
from tmclean_gui.text.direction import is_right_to_left
from tmclean_gui.text.edit import Role
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.checking import checker_of
from tmclean_gui.workspace.entry import Entry, revised_findings
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.store import Store

_BETWEEN_REPORTS = 500


class ShownSide(NamedTuple):
    language: str
    direction: str
    runs: list[Run]
    change: list[Run]
    """The suggestion as a diff. Empty where this side would stay as it is."""


class Row(NamedTuple):
    severity: Severity
    file: str
    number: str
    source: ShownSide
    target: ShownSide
    message: str
    is_safe: bool


class Rows:
    def __init__(self, contents: Contents, store: Store, report: Report) -> None:
        self._contents, self._store, self._report = contents, store, report
        self._checker_of = cache(partial(checker_of, store))
        self.written = 0

    def of(self, section: Section) -> Iterator[Row]:
        for severity in reversed(Severity):
            marks = section.marks[section.marks["severity"] == severity]
            # The marks already leave out what she accepted or rejected, and what has lapsed.
            still_open = set(zip(marks["pair"].tolist(), marks["acceptance"].tolist(), strict=True))
            for record in self._store.stream(np.unique(marks["pair"])):
                pair, found = record.pair, record.found
                if decision := self._contents.decisions.get(record.id):
                    pair = decision.applied_to(pair)
                    found = revised_findings(record, decision, self._checker_of(record.lane))
                findings = [finding for finding, _, _ in found.with_sensitivities()]
                for finding in findings:
                    is_here = (finding.check, finding.severity) == (section.check, severity)
                    if is_here and (record.id, Acceptance.of(pair, finding).key) in still_open:
                        yield self._row(Entry(record, decision, pair, findings, (), 0), finding)

    def _row(self, entry: Entry, finding: Finding) -> Row:
        if not self.written % _BETWEEN_REPORTS:
            self._report("Writing the report", self.written / self._contents.size)
        self.written += 1
        pair = entry.pair
        fixed = finding.fix.applied_to(pair) if finding.fix else pair
        return Row(
            finding.severity,
            self._contents.file_names[entry.record.file],
            printable(entry.number),
            _shown(finding, Role.SOURCE, pair.source_lang, pair.source, fixed.source),
            _shown(finding, Role.TARGET, pair.target_lang, pair.target, fixed.target),
            printable(finding.message),
            bool(finding.fix and finding.fix.safe),
        )


def _shown(finding: Finding, side: Role, language: str, segment: Segment, fixed: Segment) -> ShownSide:
    runs = highlighted(segment, (span for span in finding.spans if span.side is side))
    change = difference(segment, fixed) if fixed != segment else []
    direction = "rtl" if is_right_to_left(segment.text + fixed.text, language) else "ltr"
    return ShownSide(printable(language), direction, runs, change)
