"""What a report holds, taken from the document in a moment. The texts stay in the store until they are written."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import numpy as np
from more_itertools import longest_common_prefix

from tmclean_gui import __version__
from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Severity, Verdict
from tmclean_gui.maintenance.checklists import checklist_omissions
from tmclean_gui.maintenance.reports.runs import printable
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.actions import files_to_repair
from tmclean_gui.workspace.bulletin import CHECK_IDS, Marks
from tmclean_gui.workspace.coverage import dictionary_notices, glossary_notices
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.index import Category


class Section(NamedTuple):
    check: str
    marks: Marks
    """Worst first, and then in file order."""

    @property
    def title(self) -> str:
        return CHECKS[self.check].title

    @property
    def summary(self) -> str:
        return " ".join((inspect.getdoc(CHECKS[self.check]) or "").partition("\n\n")[0].split())

    @property
    def worst(self) -> Severity:
        return Severity(self.marks["severity"][0])

    @property
    def size(self) -> int:
        return len(self.marks)


class Notice(NamedTuple):
    """A problem that belongs to no pair."""

    check: str
    file: str
    message: str


class Contents(NamedTuple):
    title: str
    summary: list[tuple[str, str]]
    notices: list[Notice]
    sections: list[Section]
    file_names: list[str]
    store: Path
    decisions: Mapping[int, Decision]

    @property
    def size(self) -> int:
        return sum(section.size for section in self.sections)


def contents_of(document: Document, with_notes: bool) -> Contents:
    marks = document.index.open_marks
    notes = marks["severity"] == Severity.NOTE
    marks = marks if with_notes else marks[~notes]
    marks = marks[np.lexsort((marks["pair"], Severity.CRITICAL - marks["severity"].astype(int)))]
    sections = [Section(CHECK_IDS[check], marks[marks["check"] == check]) for check in np.unique(marks["check"])]
    sections.sort(key=lambda section: (-section.worst, -CHECKS[section.check].risk))
    names = short_names([file.path for file in document.session.files])
    notices = [Notice(check, printable(file), printable(text)) for check, file, text in _notices(document, names)]
    summary = _summary(document, names, marks, notes_left_out=0 if with_notes else int(notes.sum()))
    title = f"QA report: {names[0] if len(names) == 1 else counted(len(names), 'file')}"
    return Contents(title, summary, notices, sections, names, document.cache.path, dict(document.history.decisions))


def _notices(document: Document, names: Sequence[str]) -> Iterator[Notice]:
    for number in files_to_repair(document):
        for cause in document.facts[number].outer_damage:
            yield Notice("damaged", names[number], f"The file is damaged. {cause}")
    for omission in checklist_omissions(document.settings):
        yield Notice("checklist", omission.path.name, omission.message)
    for notice in glossary_notices(document):
        for path in glossaries_of(document):
            notice = notice.replace(str(path), path.name)
        yield Notice("term", "", notice)
    for notice in dictionary_notices(document):
        yield Notice("spelling", "", notice)


def glossaries_of(document: Document) -> list[Path]:
    all_rules = filter(None, [document.settings.rules, *document.settings.client_rules.values()])
    return [glossary.path for rules in all_rules for glossary in rules.references.glossaries]


def _summary(document: Document, names: Sequence[str], marks: Marks, notes_left_out: int) -> list[tuple[str, str]]:
    counts, rules = document.index.counts(), document.settings.rules
    assert rules is not None
    verdicts = ", ".join(f"{counts[Category(v)]:,} to {v}" for v in (Verdict.REMOVE, Verdict.REVIEW, Verdict.FIX))
    by_severity = np.bincount(marks["severity"], minlength=len(Severity))
    findings = [f"{by_severity[s]:,} {s}" for s in (Severity.CRITICAL, Severity.MAJOR, Severity.MINOR)]
    findings += [counted(by_severity[Severity.NOTE], "note")] if by_severity[Severity.NOTE] else []
    left_out = f" ({counted(notes_left_out, 'note')} left out)" if notes_left_out else ""
    lines = {
        "Files": names,
        "Languages": [" → ".join(codes) for facts in document.facts for codes in facts.languages],
        "Profile": [rules.profile(facts.working_file).name for facts in document.facts],
        "Glossaries": [path.name for path in glossaries_of(document)],
        "Checklists": [reference.path.name for reference in rules.references.checklists],
        "Pairs": [f"{document.index.size:,}: {verdicts}"],
        "Findings": [f"{len(marks):,}: {', '.join(findings)}{left_out}"],
        "Made": [f"{datetime.now():%Y-%m-%d %H:%M} by TMClean {__version__}"],
    }
    return [(name, printable(", ".join(dict.fromkeys(values)))) for name, values in lines.items() if values]


def short_names(paths: Sequence[Path]) -> list[str]:
    """A report goes to the client, so it shows only as much of her folders as tells the files apart."""
    if len({path.name for path in paths}) == len(paths):
        return [printable(path.name) for path in paths]
    all_parts = [path.absolute().parts for path in paths]
    shared = len(list(longest_common_prefix(parts[:-1] for parts in all_parts)))
    return [printable("/".join(parts[shared:])) for parts in all_parts]
