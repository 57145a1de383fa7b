"""Previewing an operation, and writing its files: what the fronts call."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from more_itertools import unique_everseen
from pathvalidate import sanitize_filename

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.maintenance.operations.outcome import Outcome, Written
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.operations.unit import ATTRIBUTE_FIELDS, short_name
from tmclean_gui.text.language import language_of
from tmclean_gui.workspace.atomic import back_up, split_name, stage, staging_path
from tmclean_gui.workspace.cache import CacheFolder
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.session import claim

_LONGEST_LABEL = 60
_UNSEEN = re.compile("[\x7f-\x9f\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class ExistsError(UserError):
    """A file would be replaced, and she has not said that it may be."""


class Survey(NamedTuple):
    """What the first units of the inputs have, for her to choose from."""

    languages: list[str]
    """The source language first."""
    shared_languages: list[str]
    fields: dict[str, list[str]]
    """Her own first, then dates, authors and ids."""


class Task(NamedTuple):
    """Its methods are `Work`, and can run in another process."""

    operation: Operation
    inputs: Sequence[Input]
    destination: Path | None = None
    overwrites: bool = False

    def preview(self, report: Report, limit: int = 0) -> Outcome:
        """Writes nothing. A `limit` other than 0 is how many units of each input are looked at."""
        with self._applied(report, is_preview=True, limit=limit) as (outcome, products):
            outcome.files = [Written(path, product.units) for path, product in products.items()]
            return outcome

    def perform(self, report: Report) -> Outcome:
        """No file is put in place until all are written and verified."""
        assert self.destination is not None
        with self._applied(report, is_preview=False) as (outcome, products), ExitStack() as cleanup:
            if self.operation.writes_many:
                with naming(self.destination):
                    self.destination.mkdir(exist_ok=True)
            staged = []
            for number, (path, product) in enumerate(products.items()):
                claim(path).release()
                cleanup.callback(staging_path(path).unlink, missing_ok=True)
                fill = partial(_write, product, partial(report, "Writing", number / len(products)))
                staged.append(stage(path, fill, like=self.inputs[0].path))
            for path, product in products.items():
                outcome.files.append(Written(path, product.units, back_up(path).destination if path.exists() else None))
            for file in staged:
                file.commit()
            return outcome

    @contextmanager
    def _applied(
        self, report: Report, is_preview: bool, limit: int = 0
    ) -> Iterator[tuple[Outcome, dict[Path, Product]]]:
        if self.destination:
            with naming(self.destination):
                if not self.destination.parent.is_dir():
                    raise UserError("its folder does not exist.")
                if not self.operation.writes_many:
                    self._check(self.destination)
                elif self.destination.is_file():
                    raise UserError("this is a file. Name the folder to write to.")
        with _run(self.inputs, report, is_preview, limit) as run:
            placed = self._placed(self.operation.apply(run))
            if left := self._left_over(placed):
                names = ", ".join(left[:5]) + ", …" * (len(left) > 5)
                run.outcome.remark(f"The folder also has files from earlier, which are no part of this set: {names}")
            yield run.outcome, placed

    def _left_over(self, placed: Collection[Path]) -> list[str]:
        """A third part beside two new ones would double its units, and an old test set would be in the new training."""
        if not (self.destination and self.operation.writes_many and any(path.exists() for path in placed)):
            return []
        with naming(self.destination):
            others = {path.name for path in self.destination.iterdir()} - {path.name for path in placed}
        start = f"{split_name(self.inputs[0].path)[0]}-"
        return sorted(name for name in others if name.startswith(start) and ".backup-" not in name)

    def _placed(self, products: Sequence[Product]) -> dict[Path, Product]:
        stem, destination = split_name(self.inputs[0].path)[0], self.destination
        if destination and not self.operation.writes_many:
            (product,) = products
            if split_name(destination)[1].lower() not in product.extensions:
                raise UserError(f"{destination}: the name must end in {' or '.join(product.extensions)}.")
            return {destination: product}
        placed, taken = {}, set[str]()
        for product in products:
            name = f"{stem}-{_UNSEEN.sub('', product.label)[:_LONGEST_LABEL]}"
            name = unique = str(sanitize_filename(name, "_", platform="universal", max_len=200))
            copies = 1
            # Windows and macOS take names that differ in case for the same.
            while unique.casefold() in taken:
                unique = f"{name}-{(copies := copies + 1)}"
            taken.add(unique.casefold())
            placed[path := (destination or Path()) / f"{unique}{product.extensions[0]}"] = product
            if destination:
                with naming(path):
                    self._check(path)
        return placed

    def _check(self, path: Path) -> None:
        if path.is_dir():
            raise UserError("this is a folder. Name the file to write.")
        if not path.exists():
            return
        read = (file for given in self.inputs for file in (given.path, given.source.partner) if file)
        if any(file.exists() and file.samefile(path) for file in read):
            raise UserError("this file is an input, and those are never changed. Choose another name.")
        if not self.overwrites:
            raise ExistsError("it exists. Choose another name, or pass --overwrite.")


def survey(inputs: Sequence[Input], report: Report) -> Survey:
    fields: dict[str, dict[str, None]] = {}
    with _run(inputs, report, is_preview=True, limit=0) as run:
        for memory in run.memories:
            report("Reading", 0)
            for unit in memory.first_units:
                for name, value in unit.fields():
                    fields.setdefault(short_name(name), {})[value] = None
        languages = list(unique_everseen(run.languages, key=language_of))
        spoken = [{language_of(code).primary for code in memory.languages} for memory in run.memories]
    shared = [code for code in languages if all(language_of(code).primary in each for each in spoken)]
    names = sorted(fields, key=lambda name: name in ATTRIBUTE_FIELDS)
    return Survey(languages, shared, {name: list(fields[name]) for name in names})


@contextmanager
def _run(inputs: Sequence[Input], report: Report, is_preview: bool, limit: int) -> Iterator[Run]:
    # In the cache, which only she can read, and which clears away what a crash left.
    with closing(CacheFolder(uuid4())) as folder:
        run = Run(inputs, folder.path, report, is_preview, limit)
        with run.closing:
            yield run


def _write(product: Product, report: partial[None], write: Write) -> None:
    def reporting(data: bytes) -> None:
        report()
        write(data)

    product.write(reporting)
