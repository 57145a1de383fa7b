"""The options that choose some of a document's pairs, for any command."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any

import numpy as np
import typer

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.cli import options
from tmclean_gui.cli.console import tell
from tmclean_gui.cli.groups import OptionGroup
from tmclean_gui.errors import UserError
from tmclean_gui.text.edit import Role
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.fields import field_name
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.search.digest import Digest, field_key
from tmclean_gui.workspace.search.filters import Filter, day_from
from tmclean_gui.workspace.search.hits import find_here
from tmclean_gui.workspace.search.query import BOTH_SIDES, Query
from tmclean_gui.workspace.search.saved import Saved, saved_filters


class VerdictName(StrEnum):
    KEEP = "keep"
    FIX = "fix"
    REVIEW = "review"
    REMOVE = "remove"


class Sides(StrEnum):
    SOURCE = "source"
    TARGET = "target"
    BOTH = "both"

    @property
    def roles(self) -> tuple[Role, ...]:
        return BOTH_SIDES if self is Sides.BOTH else (Role(self.value),)


In = Annotated[Sides, typer.Option("--in", help="The side to look in.")]
Regex = Annotated[bool, typer.Option("--regex", help="The text to find is a regular expression.")]
MatchCase = Annotated[bool, typer.Option("--match-case", help="Capitals must be as typed.")]
WholeWord = Annotated[bool, typer.Option("--whole-word", help="Not as part of a longer word.")]


@dataclass(frozen=True)
class Chosen(OptionGroup):
    wanted: Filter
    query: Query
    """That of a saved filter."""

    @classmethod
    def maker(cls) -> Callable[..., "Chosen"]:
        return _chosen

    def reading(self, judging: options.Judging) -> options.Reading:
        """The pairs are checked only where the filter asks about findings."""
        return judging if self.wanted.is_about_findings else judging.unchecked

    def ids(self, document: Document, report: Report) -> Ids:
        """In file order."""
        ids = find_here(document, self.query, self.wanted, report)[0]
        self.mention_what_is_absent(document)
        return np.sort(ids)

    def mention_what_is_absent(self, document: Document) -> None:
        """After a search. A mistyped name would choose no pairs, or with an empty value all, without a word."""
        options.mention_checks_not_run(document, self.wanted.checks)
        for name in dict(self.wanted.fields):
            if field_key(field_name(name)) not in Digest.of(document).fields()["name"]:
                tell(f"No pair has the field “{name}”.")


def _only(name: str, metavar: str | None, what: str) -> Any:
    return typer.Option(name, metavar=metavar, help=f"Only pairs {what}", show_default=False)


def _chosen(
    only_verdict: Annotated[list[VerdictName] | None, _only("--verdict", None, "with this verdict.")] = None,
    only_check: Annotated[list[str] | None, _only("--check", "ID", "with a finding of this check.")] = None,
    only_since: Annotated[str, _only("--since", "DATE", "changed in or after 2019, 2019-03 or 2019-03-21.")] = "",
    only_until: Annotated[str, _only("--until", "DATE", "changed then or before.")] = "",
    only_author: Annotated[list[str] | None, _only("--author", "NAME", "last changed by this user.")] = None,
    only_field: Annotated[list[str] | None, _only("--where", "FIELD[=VALUE]", "with this field or value.")] = None,
    only_file: Annotated[list[str] | None, _only("--from-file", "NAME", "of this file; * is a wildcard.")] = None,
    only_language: Annotated[list[str] | None, _only("--with-language", "CODE", "with this language.")] = None,
    only_shortest: Annotated[int | None, _only("--min-length", "N", "of at least so many characters.")] = None,
    only_longest: Annotated[int | None, _only("--max-length", "N", "of at most so many characters.")] = None,
    only_measured: Annotated[Role, typer.Option("--length-of", help="The side that is measured.")] = Role.SOURCE,
    only_saved: Annotated[str, _only("--filter", "NAME", "that this filter, saved in the window, shows.")] = "",
) -> Chosen:
    for check in only_check or ():
        if check not in CHECKS:
            raise UserError(f"--check {check}: there is no such check. They are: {', '.join(sorted(CHECKS))}.")
    fields = (written.partition("=") for written in only_field or ())
    given = Filter(
        verdicts=tuple(Verdict[verdict.name] for verdict in only_verdict or ()),
        checks=tuple(only_check or ()),
        since=day_from(only_since, is_end=False),
        until=day_from(only_until, is_end=True),
        authors=tuple(only_author or ()),
        fields=tuple((name, value if equals else None) for name, equals, value in fields),
        files=tuple(only_file or ()),
        languages=tuple(only_language or ()),
        shortest=only_shortest,
        longest=only_longest,
        measured=only_measured,
    )
    query, saved = _saved(only_saved) if only_saved else (Query(), Filter())
    conditions = zip(given, saved, Filter(), strict=True)
    return Chosen(Filter._make(kept if new == unset else new for new, kept, unset in conditions), query)


def _saved(name: str) -> Saved:
    if name not in (filters := saved_filters()):
        raise UserError(f"--filter {name}: no filter has this name. You have saved: {', '.join(filters) or 'none'}.")
    return filters[name]
