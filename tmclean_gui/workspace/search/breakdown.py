"""Where the problems are: by check, year, author, file, language or the value of a field."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.text.language import language_of
from tmclean_gui.workspace.bulletin import CHECK_IDS, Ids, ids_of
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.fields import added_up
from tmclean_gui.workspace.index import Index
from tmclean_gui.workspace.lanes import Lane
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.search.digest import Digest, field_key
from tmclean_gui.workspace.search.filters import Filter, has_language
from tmclean_gui.workspace.search.searchable import folded

_USUAL_FIELDS = ("project", "client", "file", "doc")
# A group stands out with twice the rest's share of problems, where chance would hardly give it so many.
_TIMES_THE_REST, _STANDARD_ERRORS, _FEWEST_PROBLEMS = 2, 3, 5


class Bar(NamedTuple):
    label: str
    """Empty for the pairs that have no date, author or value."""
    shown_by: Filter
    counts: Sequence[int]
    """Of its pairs, by verdict."""
    stands_out: bool = False

    @property
    def pairs(self) -> int:
        return sum(self.counts)

    @property
    def problems(self) -> int:
        return self.pairs - self.counts[Verdict.KEEP]


class Breakdown(NamedTuple):
    labels: Sequence[str]
    filters: Sequence[Filter]
    ids: Ids
    groups: Ids
    """For each of `ids`, its place among the labels. A pair with two values of a field is in two groups."""
    is_in_order: bool = False
    """Otherwise the groups that matter most come first."""

    @property
    def is_empty(self) -> bool:
        return not any(self.labels)

    def bars(self, verdicts: NDArray[np.uint8], most: int | None = None) -> list[Bar]:
        cells = self.groups * len(Verdict) + verdicts[self.ids]
        counts = np.bincount(cells, minlength=len(self.labels) * len(Verdict)).reshape(-1, len(Verdict))
        pairs = counts.sum(axis=1)
        problems = pairs - counts[:, Verdict.KEEP]
        stands_out = _standing_out(problems, pairs)
        order = np.lexsort((-pairs, -problems, ~stands_out))
        order = order[pairs[order] > 0][:most]
        places = sorted(order.tolist()) if self.is_in_order else order.tolist()
        return [Bar(self.labels[at], self.filters[at], counts[at].tolist(), bool(stands_out[at])) for at in places]


class Breakdowns(NamedTuple):
    years: Breakdown
    authors: Breakdown


def breakdowns_work(document: Document) -> Work[Breakdowns]:
    """The digest must be built, as for `field_work`."""
    digest = Digest.of(document)
    return lambda _: Breakdowns(_by_year(digest), _by_author(digest))


def chartable_fields(document: Document) -> list[str]:
    """The likeliest to name a project comes first."""
    fields = added_up(*(facts.fields for facts in document.facts))

    def rank(name: str) -> tuple[bool, int]:
        usual = next((at for at, start in enumerate(_USUAL_FIELDS) if name.startswith(start)), len(_USUAL_FIELDS))
        # One value says nothing, and neither does a value for each unit.
        return not 1 < len(fields[name]) <= fields[name].total() / 2, usual

    return sorted(fields, key=rank)


def field_work(document: Document, name: str) -> Work[Breakdown]:
    values = added_up(*({name: facts.fields[name]} for facts in document.facts if name in facts.fields))
    return partial(_by_field, Digest.of(document), name, list(values.get(name, ())))


def target_languages(document: Document) -> list[str]:
    return sorted({language_of(code).code for facts in document.facts for _, code in facts.languages if code})


def language_work(document: Document) -> Work[Breakdown]:
    return partial(_by_language, Digest.of(document), document.store.fact("lanes"), target_languages(document))


def file_work(document: Document) -> Work[Breakdown]:
    paths, sizes = [file.path for file in document.session.files], [facts.pairs for facts in document.facts]
    filters = [Filter(files=(str(path),)) for path in paths]
    groups = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
    return lambda _: Breakdown([path.name for path in paths], filters, _all_ids(len(groups)), groups)


def check_bars(index: Index) -> list[Bar]:
    """For each check, the pairs in which it has found more than a note."""
    marks = index.open_marks
    marks = marks.compress(marks["severity"] > 0)
    cells = np.sort(marks["pair"].astype(np.int64) * len(CHECK_IDS) + marks["check"])
    ids, checks = np.divmod(cells[np.diff(cells, prepend=-1) != 0], len(CHECK_IDS))
    counts = np.bincount(checks * len(Verdict) + index.verdicts[ids], minlength=len(CHECK_IDS) * len(Verdict))
    counts = counts.reshape(-1, len(Verdict))
    counts[:, Verdict.KEEP] = index.size - counts[:, Verdict.FIX :].sum(axis=1)
    found = np.flatnonzero(np.bincount(checks)).tolist()
    bars = [Bar(CHECKS[CHECK_IDS[at]].title, Filter(checks=(CHECK_IDS[at],)), counts[at].tolist()) for at in found]
    return sorted(bars, key=lambda bar: -bar.problems)


def _all_ids(size: int) -> Ids:
    return np.arange(1, size + 1, dtype=np.int32)


def _by_year(digest: Digest) -> Breakdown:
    days = digest.column("day")[1:]
    dated = days[days > 0]
    years = range(date.fromordinal(dated.min()).year, date.fromordinal(dated.max()).year + 1) if len(dated) else ()
    starts = [date(year, 1, 1) for year in years]
    groups = np.searchsorted([start.toordinal() for start in starts], days, side="right").astype(np.int32) - 1
    groups[days == 0] = len(starts)
    filters = [*(Filter(since=start, until=date(start.year, 12, 31)) for start in starts), Filter(undated=True)]
    return Breakdown([*map(str, years), ""], filters, _all_ids(digest.size), groups, is_in_order=True)


def _by_author(digest: Digest) -> Breakdown:
    numbers: dict[str, tuple[int, str]] = {}
    groups = ids_of(numbers.setdefault(folded(name), (len(numbers), name))[0] for name in digest.authors())
    names = [name for _, name in numbers.values()]
    filters = [Filter(authors=(name,)) for name in names]
    return Breakdown(names, filters, _all_ids(digest.size), groups[digest.column("author")[1:]])


def _by_language(digest: Digest, lanes: Sequence[Lane], codes: Sequence[str], _: Report) -> Breakdown:
    lane_of_pair, ids = digest.column("lane")[1:], _all_ids(digest.size)
    members = [ids[np.array([has_language(lane, [code]) for lane in lanes]).take(lane_of_pair)] for code in codes]
    groups = np.repeat(np.arange(len(codes), dtype=np.int32), list(map(len, members)))
    return Breakdown(codes, [Filter(languages=(code,)) for code in codes], np.concatenate(members), groups)


def _by_field(digest: Digest, name: str, values: Sequence[str], _: Report) -> Breakdown:
    """`values` are the commonest, and only those get a bar."""
    by_key = dict(sorted({field_key(value): value for value in reversed(values) if value}.items()))
    fields = digest.fields()
    is_named_so = fields["name"] == field_key(name)
    ids, keys = fields["pair"][is_named_so], fields["value"][is_named_so]
    is_known = np.isin(keys, list(by_key))
    lacks_it = np.ones(digest.size + 1, np.bool_)
    lacks_it[0] = lacks_it[ids] = False
    without = np.flatnonzero(lacks_it)
    groups = np.concatenate([np.searchsorted(list(by_key), keys[is_known]), np.full(len(without), len(by_key))])
    labels = [*by_key.values(), ""]
    filters = [Filter(fields=((name, value),)) for value in labels]
    return Breakdown(
        labels, filters, np.concatenate([ids[is_known], without]).astype(np.int32), groups.astype(np.int32)
    )


def _standing_out(problems: NDArray[np.intp], pairs: NDArray[np.intp]) -> NDArray[np.bool_]:
    others = pairs.sum() - pairs
    expected = pairs * (problems.sum() - problems + 1) / (others + 2)
    is_many = problems >= np.maximum(_TIMES_THE_REST * expected, expected + _STANDARD_ERRORS * np.sqrt(expected))
    found: NDArray[np.bool_] = is_many & (problems >= _FEWEST_PROBLEMS) & (others > 0)
    return found
