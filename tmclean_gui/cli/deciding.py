"""tmclean decide, and tmclean accepted"""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from tmclean_gui.cli import filtering, options
from tmclean_gui.cli.console import changed_lines, one_line, progress, tell, until_the_reader_leaves
from tmclean_gui.cli.filtering import Chosen
from tmclean_gui.errors import UserError
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.bulk import Verb, bulk_work
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.journal import Journal
from tmclean_gui.workspace.likeness import Likeness
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.saving import Saving, save_here
from tmclean_gui.workspace.search.filters import Filter
from tmclean_gui.workspace.search.query import Mode, Query


class Decision(StrEnum):
    ACCEPT = "accept"
    FIX = "fix"
    REJECT = "reject"


Text = Annotated[str, typer.Option("--text", metavar="TEXT", help="Only pairs with this text.", show_default=False)]


def decide(
    file: options.File,
    decision: Annotated[Decision, typer.Argument(metavar="accept|fix|reject", show_default=False)],
    text: Text = "",
    regex: filtering.Regex = False,
    *,
    writing: options.Writing,
    checking: options.Checking,
    chosen: Chosen,
) -> None:
    """Accept, fix or reject all pairs that the filters choose. With --check, only those findings count."""
    if text:
        chosen = replace(chosen, query=Query(text, Mode.REGEX if regex else Mode.PLAIN))
    if chosen.wanted == Filter() and not chosen.query.text:
        raise UserError("choose the pairs with a filter, such as --check, --author or --text.")
    if decision is Decision.ACCEPT and writing.out:
        raise UserError("accepting changes no file, and takes no -o.")
    out, dry_run = None if decision is Decision.ACCEPT else writing.destination(), writing.dry_run
    rejected_path = out and options.rejected_beside(out, writing.overwrite)
    with checking.scanned([file], one_file=True) as document:
        with progress() as report:
            ids = chosen.ids(document, report)
            accepted = _decide(document, Verb[decision.name], ids, chosen.wanted, report)
            lines = list(_preview(document, accepted)) if dry_run else []
            changed = f"{len(document.history.decisions):,}"
            done = counted(len(accepted), "finding") if decision is Decision.ACCEPT else changed
            lines.append(f"{counted(len(ids), 'pair')} chosen: {done} {'would be ' * dry_run}{decision}ed.")
            if accepted and not dry_run:
                document.session.journal.write("do", None, {}, dict.fromkeys(accepted, True))
            elif out:
                lines += save_here(Saving(document, 0, out, rejected_path=rejected_path), report).describe()
        with until_the_reader_leaves():
            print(*map(one_line, lines), sep="\n")


def accepted(
    text: Text = "",
    check: Annotated[str, typer.Option(metavar="ID", help="Only findings of this check.", show_default=False)] = "",
    revokes: Annotated[bool, typer.Option("--revoke", help="Have the listed findings flagged again.")] = False,
) -> None:
    """List the findings that you have accepted in any file, or revoke some."""
    if revokes and not (text or check):
        raise UserError("choose what to revoke with --text or --check. It cannot be undone.")
    with closing(Journal()) as journal:
        if journal.set_aside:
            tell(f"Your stored decisions could not be read, and have been set aside as {journal.set_aside}.")
        wanted = (one for one in journal.accepted() if check in ("", one.check))
        listed = [one for one in wanted if text.casefold() in f"{one.source}\n{one.target}\n{one.subject}".casefold()]
        if revokes:
            journal.write("do", None, {}, dict.fromkeys(listed, False))
    with until_the_reader_leaves():
        for one in listed:
            print(*map(one_line, _described(one)), sep="\n")
        print(f"{'Revoked' if revokes else 'Found'} {counted(len(listed), 'accepted finding')}.")


def _decide(document: Document, verb: Verb, ids: Ids, wanted: Filter, report: Report) -> list[Acceptance]:
    """Returns what is accepted, which the document alone would not store."""
    scopes: list[Likeness | None] = [None]
    if wanted.checks and verb is not Verb.REJECT:
        findings = ((entry, one) for entry in document.entries(ids) for one in entry.findings)
        scopes = [
            *dict.fromkeys(Likeness.of(*found).whole_check for found in findings if found[1].check in wanted.checks)
        ]
    acceptances: list[Acceptance] = []
    for scope in scopes:
        step = bulk_work(document, verb, ids, scope)(report).step
        acceptances += step.acceptances
        document.do(step)
        document.catch_up()
    return acceptances


def _preview(document: Document, acceptances: list[Acceptance]) -> Iterator[str]:
    for one in acceptances:
        yield from _described(one)
    for entry in document.entries(sorted(document.history.decisions)):
        yield from changed_lines(entry.number, entry.record.pair, entry.pair, bool(entry.rejection))


def _described(one: Acceptance) -> Iterator[str]:
    yield " ".join(filter(None, [one.check, one.subject, f"({one.source_lang} > {one.target_lang})", one.client]))
    yield f"  source: {one.source}"
    yield f"  target: {one.target}"
