"""What a save would change, for her to see first."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.workspace.decision import Decision, Outcome, frame_id
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.saving import rejected_path_of

_BETWEEN_REPORTS = 10_000


class Pending(NamedTuple):
    ids: Mapping[Outcome | None, list[int]]
    """The pairs that differ from what their files hold. Under None are those whose saved decision was taken back."""
    repaired: list[int]
    """The files whose frame is repaired."""
    rejected_paths: Mapping[int, Path]
    """For each memory that has units taken out, where they go if it is saved in place."""


def pending_work(document: Document, files: Sequence[int]) -> Work[Pending]:
    """For a thread: nothing may be decided meanwhile."""
    return partial(_look, document, files)


def _look(document: Document, files: Sequence[int], report: Report) -> Pending:
    ids: dict[Outcome | None, list[int]] = {outcome: [] for outcome in (*Outcome, None)}
    repaired, rejected_paths = [], {}
    for number in files:
        file, decisions = document.session.files[number], document.decisions_on(number)
        saved: Mapping[int, Decision] = file.saved
        touched = sorted({*decisions, *saved} - {frame_id(number)})
        for done, pair_id in enumerate(touched):
            if not done % _BETWEEN_REPORTS:
                report("Listing the changes", done / len(touched))
            if (decision := decisions.get(pair_id)) != saved.get(pair_id):
                ids[decision.outcome if decision else None].append(pair_id)
        if frame_id(number) in decisions and frame_id(number) not in saved:
            repaired.append(number)
        if not document.facts[number].working_file and any(one.change.rejection for one in decisions.values()):
            rejected_paths[number] = rejected_path_of(file)
    return Pending({outcome: found for outcome, found in ids.items() if found}, repaired, rejected_paths)
