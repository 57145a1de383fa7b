"""tmclean replace"""

from typing import Annotated

import typer

from tmclean_gui.cli import filtering, options
from tmclean_gui.cli.console import changed_lines, one_line, progress, until_the_reader_leaves
from tmclean_gui.cli.filtering import Chosen, Sides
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


def replace(
    file: options.File,
    find: Annotated[str, typer.Argument(metavar="FIND", show_default=False)],
    replacement: Annotated[str, typer.Argument(metavar="REPLACEMENT", show_default=False)],
    side: filtering.In = Sides.TARGET,
    regex: filtering.Regex = False,
    match_case: filtering.MatchCase = False,
    whole_word: filtering.WholeWord = False,
    *,
    writing: options.Writing,
    judging: options.Judging,
    chosen: Chosen,
) -> None:
    r"""Replace text, leaving every tag in its place. With --regex, \1 in REPLACEMENT stands for the first group."""
    out = writing.destination()
    query = Query(find, Mode.REGEX if regex else Mode.PLAIN, side.roles, match_case, whole_word)
    with chosen.reading(judging).scanned([file], one_file=True) as document:
        with progress() as report:
            found = replace_work(document, chosen.ids(document, report), query, replacement)(report)
            lines = []
            if out:
                document.do(found.step(found.own))
                lines = list(save_here(Saving(document, 0, out), report).describe())
        with until_the_reader_leaves():
            if not out:
                _print_changes(document, found)
            verb = "changed" if out else "would change"
            print(f"{counted(document.index.size, 'pair')}: {len(found.own):,} {verb}.")
            left = [f"A match is left in {counted(n, 'pair')}: {_WHY_LEFT[why]}." for why, n in found.left.items()]
            for line in (*left, *lines):
                print(one_line(line))


def _print_changes(document: Document, found: Replacements) -> None:
    for entry in document.entries(found.own):
        after = found.own[entry.id].applied_to(entry.record.pair)
        print(*map(one_line, changed_lines(entry.number, entry.pair, after)), "", sep="\n")
