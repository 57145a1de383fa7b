"""The options of `clean` that keep one unit of each group."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Annotated

import typer

from tmclean_gui.errors import UserError
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.cleanup import cleanup_step, cleanup_work
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.keeping_rule import Prefer, Rule, rule_work
from tmclean_gui.workspace.progress import Report


class Grouped(StrEnum):
    DUPLICATE = "duplicate"
    NEAR_DUPLICATE = "near-duplicate"
    INCONSISTENT_TARGET = "inconsistent-target"
    INCONSISTENT_SOURCE = "inconsistent-source"


_RULES = "newest|most-used|fewest-problems|author=NAME"
_USUAL = (Grouped.INCONSISTENT_TARGET, Grouped.DUPLICATE)

Keep = Annotated[
    str,
    typer.Option("--keep", metavar="RULE", help=f"Keep one unit of each group: {_RULES}.", show_default=False),
]
Among = Annotated[
    list[Grouped] | None,
    typer.Option(help=f"The groups for --keep; may be repeated.  [default: {' and '.join(_USUAL)}]"),
]
Merge = Annotated[
    bool,
    typer.Option("--merge", help="With --keep, take out other contexts too, and put them on the unit that is kept."),
]


def rule_from(keep: str, among: Among, merges: bool) -> Rule | None:
    if not keep:
        if among or merges:
            raise UserError("--merge and --among need a rule, such as --keep newest.")
        return None
    name, _, author = keep.partition("=")
    if name not in tuple(Prefer) or (name == Prefer.AUTHOR) != bool(author.strip()):
        raise UserError(f"--keep {keep}: the rule must be one of {_RULES.replace('|', ', ')}.")
    return Rule(Prefer(name), author.strip(), merges)


def keep_by_rule(document: Document, rule: Rule, among: Sequence[Grouped] | None, report: Report) -> Iterator[str]:
    """Yields a line on what was done for each check."""
    # A unit that a safe fix has mended may win, and so may the older of two duplicates.
    document.do(cleanup_step(cleanup_work(document, leaving=[Grouped.DUPLICATE])(report)))
    for check in among or _USUAL:
        document.catch_up()
        ruling = rule_work(document, check.value, rule)(report)
        document.do(ruling.step)
        left = "".join(f"; {counted(count, 'group')} left {reason}" for reason, count in ruling.left.items())
        yield f"{check}: {counted(len(ruling.kept), 'group')} settled{left}."
    document.catch_up()
