"""Which files lack some of her decisions. The window asks after every decision, so nothing is compared twice."""

from collections.abc import Iterable, Mapping, Sequence

from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.history import History
from tmclean_gui.workspace.reading import FileFacts, ids_by_file
from tmclean_gui.workspace.session import OpenFile


class Unsaved:
    def __init__(self, files: Sequence[OpenFile], facts: Sequence[FileFacts], history: History) -> None:
        self._files, self._facts, self._history = files, facts, history
        self._saved: list[Mapping[int, Decision]] = [{} for _ in files]
        self._differing: list[set[int]] = [set() for _ in files]

    def files(self) -> list[int]:
        for number, file in enumerate(self._files):
            if (earlier := self._saved[number]) is not file.saved:
                self._saved[number] = file.saved
                self._compare(number, self._differing[number].union(earlier, file.saved))
        return [number for number, ids in enumerate(self._differing) if ids]

    def follow(self, decided: Iterable[int]) -> None:
        for number, ids in ids_by_file(self._facts, decided).items():
            self._compare(number, ids)

    def _compare(self, file: int, ids: Iterable[int]) -> None:
        decisions, saved, differing = self._history.decisions, self._saved[file], self._differing[file]
        for at in ids:
            (differing.discard if decisions.get(at) == saved.get(at) else differing.add)(at)
