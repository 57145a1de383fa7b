"""tmclean clean"""

from enum import StrEnum
from typing import Annotated

import typer

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.cli import options
from tmclean_gui.cli.console import one_line, progress
from tmclean_gui.cli.keep import Among, Keep, Merge, keep_by_rule, rule_from
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.cleanup import cleanup_step, cleanup_work, rejection_step
from tmclean_gui.workspace.index import Category
from tmclean_gui.workspace.saving import Saving, save_here


class Rejected(StrEnum):
    REMOVE = "remove"
    REVIEW = "review"


def clean(
    file: options.File,
    out: options.Out,
    reject: Annotated[Rejected | None, typer.Option(help="Also take out units with this verdict or worse.")] = None,
    keep: Keep = "",
    among: Among = None,
    merge: Merge = False,
    overwrite: options.Overwrite = False,
    *,
    checking: options.Checking,
) -> None:
    """Apply the safe fixes, and move empty, duplicate and irreparable units to OUT's stem + .rejected.tmx."""
    rule = rule_from(keep, among, merge)
    options.refuse_to_overwrite([out], overwrite)
    rejected_path = options.rejected_beside(out, overwrite)
    with checking.scanned([file], one_file=True) as document:
        options.mention_checks_not_run(document, among or ())
        with progress() as report:
            ruled = list(keep_by_rule(document, rule, among, report)) if rule else []
            document.do(cleanup_step(cleanup_work(document)(report)))
            document.catch_up()
            document.do(rejection_step(document, Verdict[reject.name] if reject else None))
            saved = save_here(Saving(document, 0, out, well_formed=True, rejected_path=rejected_path), report)
        rejected = sum(bool(decision.change.rejection) for decision in document.history.decisions.values())
        fixed, counts = len(document.history.decisions) - rejected, document.index.counts()
        remaining = sum(counts[Category(verdict)] for verdict in Verdict if verdict > Verdict.KEEP)
        outcome = f"{fixed:,} fixed, {rejected:,} rejected, {remaining:,} left to review"
        print(f"{counted(document.index.size, 'pair')}: {outcome}.")
        print(*map(one_line, [*ruled, *saved.describe()]), sep="\n")
        if not saved.rejected_path and rejected_path.exists():
            print(one_line(f"Nothing was moved out. {rejected_path.name} is from an earlier run."))
