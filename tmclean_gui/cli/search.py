"""tmclean search"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import numpy as np
import orjson
import typer

from tmclean_gui.cli import filtering, options
from tmclean_gui.cli.check import Layout
from tmclean_gui.cli.console import one_line, progress, until_the_reader_leaves, with_tags
from tmclean_gui.cli.filtering import Chosen, Sides
from tmclean_gui.errors import UserError
from tmclean_gui.text.edit import Span
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.search.hits import find_here
from tmclean_gui.workspace.search.query import SECONDS_A_UNIT, Mode, Query, pattern_of
from tmclean_gui.workspace.search.scoring import found_ranges

if TYPE_CHECKING:
    from tmclean_gui.maintenance.exports.export import Export


def search(
    words: Annotated[list[str], typer.Argument(metavar="FILE... QUERY", show_default=False)],
    side: filtering.In = Sides.BOTH,
    regex: filtering.Regex = False,
    fuzzy: Annotated[bool, typer.Option("--fuzzy", help="Find similar wording, best first.")] = False,
    by_meaning: Annotated[bool, typer.Option("--by-meaning", help="Find the same sense, best first.")] = False,
    min_match: Annotated[int | None, typer.Option(min=1, max=100, help="The lowest percentage to list.")] = None,
    match_case: filtering.MatchCase = False,
    whole_word: filtering.WholeWord = False,
    layout: Annotated[Layout, typer.Option("--format", help="jsonl has a line for each hit.")] = Layout.TEXT,
    out: Annotated[Path | None, typer.Option("-o", "--output", metavar="OUT", help="Export the hits.")] = None,
    overwrite: options.Overwrite = False,
    *,
    judging: options.Judging,
    chosen: Chosen,
) -> None:
    """List the pairs that have QUERY. With "" as QUERY, list all that the filters let through."""
    *files, text = words
    if not files:
        raise UserError("name a file, and then what to search for.")
    modes = [mode for mode, is_on in {Mode.REGEX: regex, Mode.FUZZY: fuzzy, Mode.MEANING: by_meaning}.items() if is_on]
    if len(modes) > 1:
        raise UserError("choose one of --regex, --fuzzy and --by-meaning.")
    query = Query(text, modes[0] if modes else Mode.PLAIN, side.roles, match_case, whole_word, min_match)
    if regex:
        pattern_of(query)
    query = query if text else chosen.query
    if out and layout is Layout.JSONL:
        raise UserError("choose either -o or --format jsonl.")
    if out and not _export_for(out).writes_many:
        options.refuse_to_overwrite([out], overwrite)
    with chosen.reading(judging).scanned(list(map(Path, files))) as document:
        with progress() as report:
            ids, scores = find_here(document, query, chosen.wanted, report)
            if text and chosen.query.text:
                ids = ids[np.isin(ids, chosen.ids(document, report))]
            else:
                chosen.mention_what_is_absent(document)
        if out and len(ids):
            _export(document, np.sort(ids), out, overwrite)
            return
        with until_the_reader_leaves():
            for entry in document.entries(ids):
                percent = int(scores[entry.id]) if query.is_ranked else None
                if layout is Layout.JSONL:
                    sys.stdout.buffer.write(_json_line(document, entry, query, percent))
                else:
                    print(*map(one_line, _lines(document, entry, percent)), "", sep="\n")
            if layout is Layout.TEXT:
                print(f"Found {len(ids):,} of {counted(document.index.size, 'pair')}.")


def _export_for(out: Path) -> "type[Export]":
    # Here and below, so that a search that only prints does not wait for the writers to load.
    from tmclean_gui.maintenance.exports.kinds import kind_for

    return kind_for(out)


def _export(document: Document, ids: Ids, out: Path, overwrite: bool) -> None:
    from tmclean_gui.cli.maintain.running import carry_out
    from tmclean_gui.maintenance.exports.units import Units, files_in_use

    carry_out(_export_for(out)(Units.of(document, ids)), files_in_use(document), options.Writing(out, overwrite))


def _file_name(document: Document, entry: Entry) -> str:
    return str(document.session.files[entry.record.file].path).encode(errors="replace").decode()


def _lines(document: Document, entry: Entry, percent: int | None) -> Iterator[str]:
    pair, match = entry.pair, f" {percent}%" if percent else ""
    yield f"{_file_name(document, entry)}:{entry.number}:{match} ({pair.source_lang} > {pair.target_lang})"
    yield f"  source: {with_tags(pair.source)}"
    yield f"  target: {with_tags(pair.target)}"


def _json_line(document: Document, entry: Entry, query: Query, percent: int | None) -> bytes:
    pair = entry.pair
    ranges = {side: found_ranges(query, getattr(pair, side).text, SECONDS_A_UNIT) for side in query.sides}
    line = {
        "file": _file_name(document, entry),
        "unit": entry.record.unit,
        "source_lang": pair.source_lang,
        "target_lang": pair.target_lang,
        "source": pair.source.text,
        "target": pair.target.text,
        "spans": [Span(side, *one)._asdict() for side, found in ranges.items() for one in found],
    }
    line |= {"segment": pair.details.label} if pair.details.label else {}
    line |= {"match": percent} if percent else {}
    return orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)
