"""Line-aligned text for training machine translation, with parts held out for development and testing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.errors import UserError
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.maintenance.exports.export import Export
from tmclean_gui.maintenance.exports.units import Kept, Spelled, is_translated, sole_pair
from tmclean_gui.maintenance.operations.run import Body, Product, Run
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.atomic import copy_to
from tmclean_gui.workspace.fingerprint import key_of

TRAIN, DEV, TEST = "train", "dev", "test"
# Every character that some program ends a line or a column at, and the other controls with them.
_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SPACES = re.compile(r"  +")
_NOT_A_LETTER = re.compile(r"[\W_]+")


class Split(NamedTuple):
    """How many units to hold out of the training part."""

    dev: int = 0
    test: int = 0
    seed: int = 1


@dataclass(frozen=True)
class TextExport(Export):
    split: Split = field(default_factory=Split)

    writes_many = True
    keeps_tags = False

    def takes(self, _: Kept, pair: Pair) -> bool:
        return is_translated(pair)

    def plain(self, segment: Segment) -> str:
        return _SPACES.sub(" ", _BREAKS.sub(" ", super().plain(segment))).strip()

    def products(self, run: Run, counting: Iterator[Kept], languages: set[Spelled]) -> list[Product]:
        sides = (side for kept in counting for pair in kept.pairs for side in (pair.source, pair.target))
        lots = np.fromiter(map(self._lot, map(self.plain, sides)), np.int64).reshape(-1, 2)
        codes = sole_pair(languages)
        held_out, sizes = ({}, {TRAIN: len(lots)}) if run.outcome.is_partial else self._draw(lots)
        written = cache(partial(self._write_all, run, held_out, list(sizes)))

        def write_one(part: str, side: int, write: Write) -> None:
            copy_to(write, written()[part][side].path)

        names = {part: f"{part}." if self.split.dev or self.split.test else "" for part in sizes}
        return [
            Product(f"{names[part]}{'-'.join(codes)}.{code}", size, partial(write_one, part, side), [""])
            for part, size in sizes.items()
            for side, code in enumerate(codes)
        ]

    def _lot(self, text: str) -> int:
        """Texts that differ only in case, spacing or punctuation draw the same lot, and so stay in one part."""
        return key_of(str(self.split.seed), _NOT_A_LETTER.sub("", normalize("NFKC", text).casefold()) or text)

    def _draw(self, lots: NDArray[np.int64]) -> tuple[dict[int, str], dict[str, int]]:
        """The part of each source's lot that is held out, and each part's size. The lowest lots that fit are taken."""
        wanted = {part: size for part, size in ((TEST, self.split.test), (DEV, self.split.dev)) if size}
        if sum(wanted.values()) >= len(lots):
            raise UserError(
                f"Holding out {sum(wanted.values()):,} of {len(lots):,} units leaves none for training. Hold out fewer."
            )
        room, held_out = dict(wanted), dict[int, str]()
        for lot, count in zip(*np.unique(_free_sources(lots), return_counts=True), strict=True):
            if not any(room.values()):
                break
            if part := next((part for part in room if count <= room[part]), ""):
                held_out[int(lot)] = part
                room[part] -= int(count)
        sizes = {part: wanted[part] - room[part] for part in reversed(wanted)}
        if not all(sizes.values()):
            raise UserError("The texts repeat too often to fill parts of these sizes. Remove the duplicates first.")
        return held_out, {TRAIN: len(lots) - sum(sizes.values()), **sizes}

    def _write_all(self, run: Run, held_out: dict[int, str], parts: list[str]) -> dict[str, tuple[Body, Body]]:
        bodies = {part: (run.body(), run.body()) for part in parts}
        for kept in self.again(run):
            for pair in kept.pairs:
                lines = self.plain(pair.source), self.plain(pair.target)
                part = held_out.get(self._lot(lines[0]), TRAIN) if held_out else TRAIN
                for body, line in zip(bodies[part], lines, strict=True):
                    # An empty line would not be written, and all after it would shift.
                    run.put(body, line or " ")
        for body in (body for sides in bodies.values() for body in sides):
            body.flush()
        return bodies


def _free_sources(lots: NDArray[np.int64]) -> NDArray[np.int64]:
    """A source that shares a target with another stays in training, or a test would ask for a line that was learned."""
    sources, targets = lots[np.argsort(lots[:, 1])].T
    shared = targets[1:][(targets[1:] == targets[:-1]) & (sources[1:] != sources[:-1])]
    free: NDArray[np.int64] = sources[~np.isin(sources, sources[np.isin(targets, shared)])]
    return free
