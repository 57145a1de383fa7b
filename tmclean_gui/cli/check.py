"""tmclean check"""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import orjson
import typer

from tmclean_gui.checks.finding import Finding, Severity, Verdict
from tmclean_gui.cli import options
from tmclean_gui.cli.console import one_line, progress, tell, until_the_reader_leaves, with_tags
from tmclean_gui.maintenance.reports.reporting import refuse_unknown_kind, report_work
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.index import Category


class Layout(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"


class SeverityName(StrEnum):
    NOTE = "note"
    MINOR = "minor"
    MAJOR = "major"
    CRITICAL = "critical"


def check(
    files: options.Files,
    layout: Annotated[Layout, typer.Option("--format", help="jsonl has a line for every pair.")] = Layout.TEXT,
    fail_on: Annotated[SeverityName | None, typer.Option(help="Exit with 1 on a finding this severe or worse.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="OUT", help="Also write a .html, .xlsx or .csv file.")] = None,
    report_notes: Annotated[bool, typer.Option("--report-notes", help="Include notes in the report.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the report if it exists.")] = False,
    client: options.Client = "",
    reference: options.ReferenceMemories = None,
    skip_locked: options.SkipLocked = True,
    skip_exact_matches: options.SkipExact = False,
    *,
    checking: options.Checking,
) -> None:
    """Report findings in files or folders, checked together. Changes nothing."""
    if report:
        refuse_unknown_kind(report)
        options.refuse_to_overwrite([report], overwrite)
    settings = options.for_qa(checking.settings(), reference, client, skip_locked, skip_exact_matches)
    with options.scanned(files, checking.encoding, settings) as document:
        if report:
            with progress() as show_progress:
                written = report_work(document, report, report_notes)(show_progress)
            tell(f"Wrote {counted(written, 'finding')} to {report}.")
        names = [one_line(str(file.path)).encode(errors="replace").decode() for file in document.session.files]
        with until_the_reader_leaves():
            (_print_lines if layout is Layout.JSONL else _print_text)(document, names)
        outer_damage = [
            (name, cause) for name, facts in zip(names, document.facts, strict=True) for cause in facts.outer_damage
        ]
        for name, cause in outer_damage:
            tell(f"{name}: damaged. {cause}")
        severities = {*document.index.open_marks["severity"].tolist(), *([Severity.MAJOR] if outer_damage else [])}
    if fail_on and max(severities, default=-1) >= Severity[fail_on.name]:
        raise typer.Exit(1)


def _print_lines(document: Document, names: list[str]) -> None:
    write = sys.stdout.buffer.write
    for entry in document.entries(range(1, document.index.size + 1)):
        pair = entry.pair
        line = {
            "file": names[entry.record.file],
            "unit": entry.record.unit,
            "source_lang": pair.source_lang,
            "target_lang": pair.target_lang,
            "source": pair.source.text,
            "target": pair.target.text,
            "verdict": str(entry.verdict) if entry.findings else "keep",
            "risk": round(entry.risk, 6),
            "findings": [_finding_json(finding, pair) for finding in entry.findings],
        }
        if pair.details.label:
            line["segment"] = pair.details.label
        write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))


def _finding_json(finding: Finding, pair: Pair) -> dict[str, Any]:
    fix = None
    if finding.fix:
        fixed = finding.fix.applied_to(pair)
        fix = {"source": fixed.source.text, "target": fixed.target.text, "safe": finding.fix.safe}
    return {
        "check": finding.check,
        "severity": str(finding.severity),
        "message": finding.message,
        "spans": [span._asdict() for span in finding.spans],
        "fix": fix,
    }


def _print_text(document: Document, names: list[str]) -> None:
    for entry in document.entries(document.index.verdicts.nonzero()[0]):
        pair = entry.pair
        lines = [
            f"{names[entry.record.file]}:{entry.number}: {entry.verdict} ({pair.source_lang} > {pair.target_lang})",
            f"  source: {with_tags(pair.source)}",
            f"  target: {with_tags(pair.target)}",
        ]
        for finding in entry.findings:
            lines.append(f"  {finding.severity} {finding.check}: {finding.message}")
            if finding.fix:
                fixed, label = finding.fix.applied_to(pair), "safe fix" if finding.fix.safe else "fix"
                lines += (
                    [f"    {label} of the source: {with_tags(fixed.source)}"] if fixed.source != pair.source else []
                )
                lines += [f"    {label}: {with_tags(fixed.target)}"] if fixed.target != pair.target else []
        print(*map(one_line, lines), "", sep="\n")
    counts = document.index.counts()
    totals = [
        f"{counts[Category(verdict)]:,} to {verdict}" for verdict in (Verdict.REMOVE, Verdict.REVIEW, Verdict.FIX)
    ]
    totals.append(f"{counts[Category(Verdict.KEEP)]:,} with only notes")
    print(f"{counted(document.index.size, 'pair')}: {', '.join(totals)}.")
