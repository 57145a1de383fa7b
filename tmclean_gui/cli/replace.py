"""tmclean replace"""

from pathlib import Path
from typing import Annotated

import typer

from tmclean_gui.cli import filtering, options
from tmclean_gui.cli.console import one_line, progress, until_the_reader_leaves, with_tags
from tmclean_gui.cli.filtering import Chosen, Sides, with_filters
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.text.edit import Role
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.saving import Saving, save_here
from tmclean_gui.workspace.search.query import Mode, Query
from tmclean_gui.workspace.search.replacing import Obstacle, Replacements, replace_work

_WHY_LEFT = {
    Obstacle.TAG: "a tag is in the way",
    Obstacle.LOCKED: "the segment is locked",
    Obstacle.WORKING_SOURCE: "the source of a bilingual file cannot be changed",
    Obstacle.REJECTED: "it is rejected",
    Obstacle.DAMAGED: "the unit is damaged",
}


@with_filters
def replace(
    file: options.File,
    find: Annotated[str, typer.Argument(metavar="FIND", show_default=False)],
    replacement: Annotated[str, typer.Argument(metavar="REPLACEMENT", show_default=False)],
    out: Annotated[Path | None, typer.Option("-o", "--output", metavar="OUT", help="The file to write.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the changes, and write nothing.")] = False,
    side: filtering.In = Sides.TARGET,
    regex: filtering.Regex = False,
    match_case: filtering.MatchCase = False,
    whole_word: filtering.WholeWord = False,
    profile: options.ProfileName = "",
    source: options.SourceLanguage = "",
    target: options.TargetLanguage = "",
    meaning: options.MeaningModel = None,
    encoding: options.EncodingName = "",
    overwrite: options.Overwrite = False,
    *,
    chosen: Chosen,
) -> None:
    r"""Replace text, leaving every tag in its place. With --regex, \1 in REPLACEMENT stands for the first group."""
    if not dry_run:
        if out is None:
            raise UserError("name the file to write with -o, or pass --dry-run.")
        options.refuse_to_overwrite([out], overwrite)
    query = Query(find, Mode.REGEX if regex else Mode.PLAIN, side.roles, match_case, whole_word)
    settings = chosen.settings(Languages(source, target), profile, meaning)
    with options.scanned([file], encoding, settings, one_file=True) as document:
        with progress() as report:
            found = replace_work(document, chosen.ids(document, report), query, replacement)(report)
            lines = []
            if out and not dry_run:
                document.do(found.step(found.own))
                lines = list(save_here(Saving(document, 0, out), report).describe())
        with until_the_reader_leaves():
            if dry_run:
                _print_changes(document, found)
            verb = "would change" if dry_run else "changed"
            print(f"{counted(document.index.size, 'pair')}: {len(found.own):,} {verb}.")
            left = [f"A match is left in {counted(n, 'pair')}: {_WHY_LEFT[why]}." for why, n in found.left.items()]
            for line in (*left, *lines):
                print(one_line(line))


def _print_changes(document: Document, found: Replacements) -> None:
    for entry in document.entries(found.own):
        before, after = entry.pair, found.own[entry.id].applied_to(entry.record.pair)
        lines = [f"Unit {entry.number} ({before.source_lang} > {before.target_lang})"]
        for side in Role:
            if (old := getattr(before, side)) != (new := getattr(after, side)):
                lines += [f"  - {side}: {with_tags(old)}", f"  + {side}: {with_tags(new)}"]
        print(*map(one_line, lines), "", sep="\n")
