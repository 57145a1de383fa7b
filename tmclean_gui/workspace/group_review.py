"""The whole group behind a finding of duplication or inconsistency, for her to compare."""

from datetime import datetime
from typing import NamedTuple

import numpy as np

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.check import GroupCheck
from tmclean_gui.checks.groupings import Grouping
from tmclean_gui.checks.memory.ranking import date_of
from tmclean_gui.formats.xliff1 import whole_number
from tmclean_gui.text.pair import Details
from tmclean_gui.workspace.bulletin import Ids, ids_of
from tmclean_gui.workspace.decision import stamped
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.gathering import Groups

REPEATS = ("duplicate", "near-duplicate")
REVIEWED = (*REPEATS, "inconsistent-target", "inconsistent-source")
PAGE = 200


class Group(NamedTuple):
    check: str
    ids: Ids
    """The pair that was asked about, then the others in file order. Rejected ones are among them."""
    reference_ids: Ids


class Candidate(NamedTuple):
    """Its context, key and fields are in `entry.pair.details`."""

    entry: Entry
    file_name: str
    date: datetime | None
    author: str
    """Who changed it last, or else made it."""
    usage: int


def reviewable_checks(entry: Entry) -> list[str]:
    """The checks that have a group for this pair, whether or not their findings are still open."""
    return [finding.check for finding in entry.record.findings if finding.check in REVIEWED]


def group_of(document: Document, pair_id: int, check: str) -> Group:
    ids = groups_of(document, check).of_pairs([pair_id]).ids
    is_own = ids <= document.index.size
    return Group(check, np.concatenate([ids_of([pair_id]), ids[is_own & (ids != pair_id)]]), ids[~is_own])


def candidates(document: Document, group: Group, start: int = 0, count: int = PAGE) -> list[Candidate]:
    return _described(document, list(document.entries(group.ids[start : start + count])))


def in_references(document: Document, group: Group, count: int = PAGE) -> list[Candidate]:
    """To show only: nothing can be decided about these."""
    records = document.store.records(group.reference_ids[:count])
    return _described(document, [Entry(record, None, record.pair, [], [], 0) for record in records])


def groups_of(document: Document, check: str) -> Groups:
    """No groups, until the scan has compared the units."""
    return Groups.stored(document.store, grouping_of(check)) or Groups(ids_of(()), ids_of(()))


def grouping_of(check: str) -> Grouping:
    kind = type(CHECKS[check])
    assert issubclass(kind, GroupCheck)
    return kind.grouping


def author_of(details: Details) -> str:
    return details.changed_by or details.created_by


def usage_of(details: Details) -> int:
    return whole_number(dict(details.bookkeeping).get("usagecount", ""))


def _described(document: Document, entries: list[Entry]) -> list[Candidate]:
    names = document.store.fact("plan").file_names
    details = [stamped(entry.pair, entry.decision).details for entry in entries]
    return [
        Candidate(entry, names[entry.record.file], date_of(own), author_of(own), usage_of(own))
        for entry, own in zip(entries, details, strict=True)
    ]
