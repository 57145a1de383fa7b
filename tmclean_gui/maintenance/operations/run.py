"""What an operation works with: its inputs as one stream of units, and the files that it fills."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import ClassVar, NamedTuple

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.maintenance.operations.header import Header
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.maintenance.operations.memory import Memory
from tmclean_gui.maintenance.operations.outcome import Count, Outcome
from tmclean_gui.maintenance.operations.unit import Unit, short_name
from tmclean_gui.workspace.atomic import copy_to
from tmclean_gui.workspace.progress import Report

_MOST_BYTES_HELD = 1 << 23


class Product(NamedTuple):
    """A file that is ready to be written."""

    label: str
    """What its name has after the input's."""
    units: int
    write: Callable[[Write], object]
    extensions: Sequence[str] = (".tmx",)


class Operation(ABC):
    """Plain data, so that it can travel to another process."""

    writes_many: ClassVar[bool] = False
    """Whether its destination is a folder."""

    @abstractmethod
    def apply(self, run: "Run") -> Sequence[Product]: ...


class Body:
    """The units of one new file. They wait on disk, since the header is not final until all is read."""

    def __init__(self, path: Path) -> None:
        self.path, self.units, self.size = path, 0, 0
        self.held: list[bytes] = []

    def flush(self) -> None:
        if self.held:
            with naming(self.path), self.path.open("ab") as file:
                file.writelines(self.held)
            self.held.clear()

    def product(self, label: str, frame: Iterable[str]) -> Product:
        before, after = (text.encode() for text in frame)

        def fill(write: Write) -> None:
            self.flush()
            write(before)
            if self.path.exists():
                copy_to(write, self.path)
            write(after)

        return Product(label, self.units, fill)


class Run:
    def __init__(self, inputs: Sequence[Input], folder: Path, report: Report, is_preview: bool, limit: int) -> None:
        """A `limit` other than 0 is how many units of each input are read."""
        self.inputs, self.report, self.outcome = inputs, report, Outcome()
        self.closing = ExitStack()
        self.headers_met: list[Header] = []
        """In passes that only look: each input's, with those of any exports that are pasted into it."""
        self._folder, self._is_preview, self.limit = folder, is_preview, limit
        self._serial, self._bodies, self._held = count(), list[Body](), 0

    def scratch(self) -> Path:
        """A name that is free in a folder that goes when the run ends."""
        return self._folder / str(next(self._serial))

    def open(self, given: Input) -> Memory:
        self.report("Reading", 0)
        with naming(given.path):
            (folder := self.scratch()).mkdir()
            return Memory(given.path, given.as_tmx(folder, self.outcome, self.report))

    @cached_property
    def memories(self) -> list[Memory]:
        return [self.open(given) for given in self.inputs]

    @cached_property
    def header(self) -> Header:
        """The first input's, with the fields of all."""
        header = self.memories[0].header.copy()
        for memory in self.memories[1:]:
            header.take_in(memory.header)
            header.root.set("version", "1.4")
        return header

    def units(
        self, memories: Sequence[Memory] = (), shares: tuple[float, float] = (0, 1), is_counted: bool = True
    ) -> Iterator[tuple[Memory, Unit]]:
        """Of all inputs, unless `memories` are given. `shares` is the part of the whole job that this pass takes."""
        memories = memories or self.memories
        total, done = max(1, sum(memory.size for memory in memories)), 0

        def advance(within: int) -> None:
            self.report("Working", shares[0] + (shares[1] - shares[0]) * (done + within) / total)

        for memory in memories:
            # A pass that only looks must leave the header alone.
            header = self.header if is_counted else memory.header.copy()
            self.headers_met += [] if is_counted else [header]
            read = 0
            for unit in memory.units(header, self.outcome, advance, is_merged=len(self.inputs) > 1):
                if self.limit and read == self.limit:
                    self.outcome.is_partial = True
                    break
                read += 1
                yield memory, unit
            done += memory.size
            if is_counted:
                self.outcome.counts[Count.READ] += read

    def body(self) -> Body:
        self._bodies.append(body := Body(self.scratch()))
        return body

    def put(self, body: Body, xml: str | None, comments: str = "") -> None:
        """Comments stay even where their unit is left out, since they may head a whole section."""
        data = line_of(xml, comments)
        body.units += xml is not None
        body.size += len(data)
        if not self._is_preview:
            body.held.append(data)
            self._held += len(data)
            if self._held > _MOST_BYTES_HELD:
                self._held = 0
                for each in self._bodies:
                    each.flush()

    def rewrite(
        self,
        change: Callable[[Memory, Unit], str | None],
        shares: tuple[float, float] = (0, 1),
        change_comments: Callable[[str], str] = str,
    ) -> Body:
        """Every unit as `change` gives it; None leaves it out."""
        body, changed = self.body(), 0
        for memory, unit in self.units(shares=shares):
            if (xml := change(memory, unit)) != unit.xml:
                changed += xml is not None
                self.outcome.show(unit, xml)
            self.put(body, xml, unit.comments and change_comments(unit.comments))
        self.outcome.counts[Count.CHANGED] = changed
        return body

    def finish(self, label: str, body: Body, languages: Languages | None = None) -> Product:
        header = self.header
        if languages:
            header = header.copy()
            header.set_languages(*languages)
        self.outcome.counts[Count.WRITTEN] += body.units
        return body.product(label, header.around_units())

    def refuse(self, cause: str, known: Iterable[str]) -> None:
        """For what no unit has. A mistyped name must not pass for a job well done."""
        if not self.outcome.is_partial:
            listed = ", ".join(list(dict.fromkeys(known))[:30]) or "none"
            raise UserError(f"{self.inputs[0].path}: {cause}. Found: {listed}.")

    @property
    def languages(self) -> Iterator[str]:
        return (code for memory in self.memories for code in memory.languages)

    @property
    def field_names(self) -> Iterator[str]:
        units = (unit for memory in self.memories for unit in memory.first_units)
        return (short_name(name) for unit in units for name, _ in unit.fields())


def line_of(xml: str | None, comments: str) -> bytes:
    return ((f"{comments}\n" if comments else "") + (f"{xml}\n" if xml else "")).encode()
