"""The units of a group, each as it differs from the selected one. Only the rows on screen are read."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.text.pair import Details, Pair
from tmclean_gui.ui import words
from tmclean_gui.ui.changes_table import changed_part
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.runs import Run
from tmclean_gui.ui.runs_table import RunsModel, badge, text_run
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.group_review import Candidate

_PAGE, _PAGES_KEPT, _MOST_TRAITS = 32, 20, 40
_SOURCE, _TARGET, FILE, _CHANGED, _USED = tr("Source"), tr("Target"), tr("File"), tr("Changed"), tr("Used")
_TRAITS, _PROBLEMS, _OUTCOME = tr("Context and fields"), tr("Other problems"), tr("Outcome")
_WIDTHS = {
    "#": 8,
    _SOURCE: 0,
    _TARGET: 0,
    FILE: 14,
    _CHANGED: 13,
    _USED: 6,
    _TRAITS: 22,
    _PROBLEMS: 18,
    _OUTCOME: 17,
}


class GroupModel(RunsModel):
    def __init__(self) -> None:
        super().__init__(_WIDTHS)
        self._check = ""
        self._page: Callable[[int], Sequence[Candidate]] = lambda _: []
        self._selected: Candidate | None = None
        self._outcomes: Mapping[int, Run] = {}

    def show_group(self, check: str, size: int, read: Callable[[int, int], Sequence[Candidate]]) -> None:
        """`read` takes a first row and a count."""
        self.beginResetModel()
        self._check, self.size, self._selected, self._outcomes = check, size, None, {}
        self._page = lru_cache(_PAGES_KEPT)(lambda page: read(page * _PAGE, _PAGE))
        self.endResetModel()

    def compare_with(self, selected: Candidate, outcomes: Mapping[int, Run]) -> None:
        self._selected, self._outcomes = selected, outcomes
        if self.size:
            self.dataChanged.emit(self.index(0, 0), self.index(self.size - 1, len(self.titles) - 1))

    def candidate(self, row: int) -> Candidate:
        return self._page(row // _PAGE)[row % _PAGE]

    def language(self, row: int, title: str) -> str:
        pair = self.candidate(row).entry.pair
        return {_SOURCE: pair.source_lang, _TARGET: pair.target_lang}.get(title, "")

    def text(self, row: int, title: str) -> str:
        if title in (_SOURCE, _TARGET):
            pair = self.candidate(row).entry.pair
            return (pair.source if title == _SOURCE else pair.target).plain
        return super().text(row, title)

    def cell(self, row: int, title: str) -> Iterable[Run]:
        entry, file_name, date, author, usage = self.candidate(row)
        base: Pair = self._selected.entry.pair if self._selected else entry.pair
        if title == _SOURCE:
            return changed_part(base.source, entry.pair.source)
        if title == _TARGET:
            return changed_part(base.target, entry.pair.target)
        if title == _TRAITS:
            return _differing_first(entry.pair.details, base.details)
        if title == _OUTCOME:
            return self._outcome_of(entry)
        problems = (CHECKS[finding.check].title for finding in entry.findings if finding.check != self._check)
        texts = {
            "#": entry.number,
            FILE: file_name,
            _CHANGED: " ".join(filter(None, [f"{date:%Y-%m-%d}" if date else "", author])),
            _USED: f"{usage:,}" if usage else "",
            _PROBLEMS: ", ".join(dict.fromkeys(problems)),
        }
        return [text_run(texts[title])]

    def _outcome_of(self, entry: Entry) -> list[Run]:
        if entry.id in self._outcomes:
            return [self._outcomes[entry.id]]
        if entry.rejection:
            return [badge(tr("Rejected"), "grey")]
        return [text_run(tr("Left alone"))] if self._outcomes else []


def _differing_first(details: Details, base: Details) -> Iterator[Run]:
    """The cell is small, and most fields are the same throughout a group."""
    shared = set(traits_of(base))
    for place, trait in enumerate(sorted(traits_of(details), key=shared.__contains__)[:_MOST_TRAITS]):
        yield text_run("; " if place else "")
        yield text_run(trait)._replace(tone=None if trait in shared else tone("green"))


def traits_of(details: Details) -> Iterator[str]:
    if details.locked:
        yield tr("Locked")
    for name, value in ((tr("Key"), details.key), *details.fields, *details.context):
        if value:
            yield f"{words.field_title(name)}: {value}"
