"""Which pairs she wants to see, by what is known about them."""

import re
from calendar import monthrange
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from enum import StrEnum
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.errors import UserError
from tmclean_gui.text.edit import Role
from tmclean_gui.text.language import is_variety_of
from tmclean_gui.workspace.bulletin import CHECK_NUMBERS, Ids, ids_of
from tmclean_gui.workspace.decision import Outcome
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.fields import field_name
from tmclean_gui.workspace.index import DECIDED, Index
from tmclean_gui.workspace.lanes import Lane
from tmclean_gui.workspace.search.block import Mask
from tmclean_gui.workspace.search.digest import Digest, field_key
from tmclean_gui.workspace.search.searchable import folded
from tmclean_gui.workspace.search.standing import Standing

PROBLEMS = (Verdict.REMOVE, Verdict.REVIEW, Verdict.FIX)


class Decided(StrEnum):
    UNDECIDED = "undecided"
    ACCEPTED = "accepted"
    FIXED = "fixed"
    EDITED = "edited"
    SPLIT = "split"
    JOINED = "joined"
    REJECTED = "rejected"


class Filter(NamedTuple):
    """A pair must meet every condition that is set, and one of the choices within each. Case never matters."""

    verdicts: tuple[Verdict, ...] = ()
    checks: tuple[str, ...] = ()
    """Any open finding counts, not only the worst. Notes do not where `verdicts` asks for problems alone."""
    decisions: tuple[Decided, ...] = ()
    since: date | None = None
    until: date | None = None
    """Both days count. A pair's date is that of its last change, or else of its creation, as the file was read."""
    undated: bool = False
    authors: tuple[str, ...] = ()
    """An empty name stands for the pairs that have none."""
    fields: tuple[tuple[str, str | None], ...] = ()
    """Each field is a condition of its own. An empty value asks for pairs without the field, and None for any value."""
    files: tuple[str, ...] = ()
    """Names or whole paths, in which * and ? are wildcards."""
    languages: tuple[str, ...] = ()
    """Of either side."""
    shortest: int | None = None
    longest: int | None = None
    measured: Role = Role.SOURCE

    @property
    def is_about_findings(self) -> bool:
        return bool(self.verdicts or self.checks)

    @property
    def without_findings(self) -> Self:
        return self._replace(verdicts=(), checks=())


def day_from(text: str, is_end: bool) -> date | None:
    """The first or the last day of `2019`, `2019-03` or `2019-03-21`."""
    if not text.strip():
        return None
    if parts := re.fullmatch(r"(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?", text.strip()):
        with suppress(ValueError):
            year, month = int(parts[1]), int(parts[2] or (12 if is_end else 1))
            return date(year, month, int(parts[3] or (monthrange(year, month)[1] if is_end else 1)))
    raise UserError(f"“{text}” is not a date. Write it as 2019, 2019-03 or 2019-03-21.")


def by_findings(index: Index, wanted: Filter, ids: Ids) -> Ids:
    """The part of a filter that the index answers at once, even while the scan runs."""
    if wanted.verdicts:
        ids = ids[np.isin(np.arange(len(Verdict)), wanted.verdicts)[index.verdicts[ids]]]
    if wanted.checks:
        marks, is_marked = index.open_marks, np.zeros(index.size + 1, np.bool_)
        numbers = [CHECK_NUMBERS[check] for check in wanted.checks if check in CHECK_NUMBERS]
        least = min(min(wanted.verdicts, default=Verdict.KEEP), Verdict.FIX).value
        is_marked[marks["pair"][np.isin(marks["check"], numbers) & (marks["severity"] >= least)]] = True
        ids = ids[is_marked[ids]]
    return ids


class Sieve(NamedTuple):
    """The rest of a filter, with what it needs of the document, so that it can run in the background."""

    wanted: Filter
    lanes: Sequence[Lane]
    files: Sequence[tuple[Path, range]]
    decided: Ids

    @classmethod
    def of(cls, document: Document, wanted: Filter) -> Self:
        files = zip(document.session.files, document.facts, strict=True)
        return cls(
            wanted,
            document.store.fact("lanes") if wanted.languages else (),
            [(file.path, facts.ids) for file, facts in files] if wanted.files else (),
            document.index.ids(DECIDED) if wanted.decisions else ids_of(()),
        )

    def passing(self, standing: Standing) -> Mask:
        """By pair id."""
        wanted, digest = self.wanted, standing.digest
        passes = np.ones(digest.size + 1, np.bool_)
        passes[0] = False
        if wanted.since or wanted.until or wanted.undated:
            passes &= _by_date(digest, wanted)
        if wanted.authors:
            names = set(map(folded, wanted.authors))
            passes &= np.array([folded(name) in names for name in digest.authors()])[digest.column("author")]
        if wanted.fields:
            passes &= _by_fields(digest, wanted)
        if wanted.languages and self.lanes:
            passes &= np.array([has_language(lane, wanted.languages) for lane in self.lanes])[digest.column("lane")]
        for path, ids in self.files:
            passes[ids.start : ids.stop] &= any(is_named(path, pattern) for pattern in wanted.files)
        if wanted.shortest is not None:
            passes &= standing.lengths(wanted.measured) >= wanted.shortest
        if wanted.longest is not None:
            passes &= standing.lengths(wanted.measured) <= wanted.longest
        if wanted.decisions:
            passes &= self._by_decision(standing)
        return passes

    def _by_decision(self, standing: Standing) -> Mask:
        wanted = self.wanted.decisions
        passes = np.full(standing.digest.size + 1, Decided.UNDECIDED in wanted)
        passes[self.decided] = Decided.ACCEPTED in wanted
        for outcome in Outcome:
            passes[standing.with_outcome(outcome)] = Decided[outcome.name] in wanted
        return passes


def is_named(path: Path, pattern: str) -> bool:
    wanted = folded(pattern)
    return any(name == wanted or fnmatchcase(name, wanted) for name in (folded(path.name), folded(str(path))))


def has_language(lane: Lane, codes: Sequence[str]) -> bool:
    return any(is_variety_of(own, code) for own in (lane.source_lang, lane.target_lang) for code in codes)


def _by_date(digest: Digest, wanted: Filter) -> Mask:
    days = digest.column("day")
    passes: Mask = (days == 0) & wanted.undated
    if wanted.since or wanted.until:
        passes |= (days >= (wanted.since or date.min).toordinal()) & (days <= (wanted.until or date.max).toordinal())
    return passes


def _by_fields(digest: Digest, wanted: Filter) -> Mask:
    fields, passes = digest.fields(), np.ones(digest.size + 1, np.bool_)
    for name in {field_name(name) for name, _ in wanted.fields}:
        values = [value for other, value in wanted.fields if field_name(other) == name]
        is_named_so = fields["name"] == field_key(name)
        fits = np.full(len(passes), "" in values)
        if "" in values or None in values:
            fits[fields["pair"][is_named_so]] = None in values
        for value in filter(None, values):
            fits[fields["pair"][is_named_so & (fields["value"] == field_key(value))]] = True
        passes &= fits
    return passes
