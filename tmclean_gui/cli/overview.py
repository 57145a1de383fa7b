"""tmclean overview"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

import orjson
import typer

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.cli import options
from tmclean_gui.cli.console import one_line, progress, until_the_reader_leaves
from tmclean_gui.errors import UserError
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.fields import field_name
from tmclean_gui.workspace.index import Category
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.search import breakdown
from tmclean_gui.workspace.search.breakdown import Bar
from tmclean_gui.workspace.search.digest import Digest
from tmclean_gui.workspace.search.filters import PROBLEMS

_MOST_BARS, _LONGEST_BAR, _LONGEST_LABEL = 30, 20, 32


def overview(
    files: options.Files,
    by: Annotated[str, typer.Option(metavar="FIELD", help="The field to count by.  [default: the project]")] = "",
    layout: options.TextOrJson = options.Summary.TEXT,
    *,
    checking: options.Checking,
) -> None:
    """Count the problems by verdict, check, year, author and project. Changes nothing."""
    with checking.scanned(files) as document:
        fields = breakdown.chartable_fields(document)
        if by and field_name(by) not in fields:
            raise UserError(f"--by {by}: no unit has this field. There are: {', '.join(fields) or 'none'}.")
        field = field_name(by) if by else next(iter(fields), "")
        is_json, size, counts = layout is options.Summary.JSON, document.index.size, document.index.counts()
        with progress() as report:
            charts = _charts(document, field, None if is_json else _MOST_BARS, report)
        verdicts = {str(verdict): counts[Category(verdict)] for verdict in PROBLEMS}
    with until_the_reader_leaves():
        if is_json:
            whole = {"pairs": size, "verdicts": verdicts | {"keep": size - sum(verdicts.values())}, "field": field}
            bars = {f"by_{name}": [_json_of(bar) for bar in listed] for name, listed in charts.items()}
            sys.stdout.buffer.write(orjson.dumps(whole | bars, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
        else:
            print(f"{counted(size, 'pair')}: {', '.join(f'{n:,} to {name}' for name, n in verdicts.items())}.")
            print(*map(one_line, _lines(charts, field)), sep="\n")


def _charts(document: Document, field: str, most: int | None, report: Report) -> dict[str, list[Bar]]:
    Digest.of(document).build(report)
    years, authors = breakdown.breakdowns_work(document)(report)
    groups = {"year": years, "author": authors, "field": breakdown.field_work(document, field)(report)}
    groups |= {"file": breakdown.file_work(document)(report)} if len(document.facts) > 1 else {}
    if len(breakdown.target_languages(document)) > 1:
        groups["language"] = breakdown.language_work(document)(report)
    charts = {name: [] if one.is_empty else one.bars(document.index.verdicts, most) for name, one in groups.items()}
    return {"check": breakdown.check_bars(document.index)} | charts


def _json_of(bar: Bar) -> dict[str, Any]:
    name = bar.shown_by.checks[0] if bar.shown_by.checks else bar.label.encode(errors="replace").decode()
    verdicts = {str(verdict): bar.counts[verdict] for verdict in Verdict if verdict in PROBLEMS}
    return {"name": name, "pairs": bar.pairs, "problems": bar.problems, **verdicts, "stands_out": bar.stands_out}


def _lines(charts: Mapping[str, Sequence[Bar]], field: str) -> Iterator[str]:
    for name, bars in charts.items():
        yield ""
        yield f"By {field or 'project' if name == 'field' else name}{'' if bars else ': none'}"
        most = max((bar.problems for bar in bars), default=0) or 1
        for bar in bars:
            label, drawn = (bar.label or "(none)")[:_LONGEST_LABEL], "#" * -(-_LONGEST_BAR * bar.problems // most)
            figures = f"{bar.problems:>9,} of {bar.pairs:>9,} {bar.problems / bar.pairs:6.1%}"
            yield f"  {label:{_LONGEST_LABEL}}{figures}  {drawn}{'  stands out' if bar.stands_out else ''}".rstrip()
