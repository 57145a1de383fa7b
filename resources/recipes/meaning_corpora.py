"""Reads the meaning model's corpora as memories, and splits them for training and validation."""

import gzip
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from translate.storage.mo import mofile

# Nothing is learned from these, so that they show how the model does in a language it was not trained on.
HELD_OUT_LANGUAGES = {"fi", "fin", "pl", "pol", "ro", "ron", "el", "ell", "ko", "kor", "he", "heb", "ckb-Arab"}
_TABLES = ("clean/*.tsv.gz", "labelled/paracrawl3.*.tsv.gz")
_PAIRS_WITHOUT_ENGLISH = 60
WIDELY_TRANSLATED = ["deu", "fra", "spa", "ita", "por", "rus", "zho-CN", "jpn", "arb", "nld", "ces", "swe", "tur"]


@dataclass(frozen=True)
class Unit:
    source: str
    target: str
    label: str = "good"
    kind: str = ""  # the publisher's label, or the name of a made-up fault
    held_out: bool = False


@dataclass(frozen=True)
class Memory:
    corpus: str
    languages: tuple[str, str]
    units: list[Unit]

    def part(self, held_out: bool) -> "Memory":
        whole = not HELD_OUT_LANGUAGES.isdisjoint(self.languages)
        return Memory(
            self.corpus, self.languages, [unit for unit in self.units if (whole or unit.held_out) == held_out]
        )


def read_memories(corpora: Path, catalogs: Path) -> list[Memory]:
    """`corpora` holds ntrex/, clean/ and labelled/; `catalogs` holds LANGUAGE/LC_MESSAGES/*.mo."""
    tables = [_read_table(path) for pattern in _TABLES for path in sorted(corpora.glob(pattern))]
    return [*_read_ntrex(corpora / "ntrex"), *tables, *_read_catalogs(catalogs)]


def subtle_half(memory: Memory) -> Memory:
    """ParaCrawl's units are sorted by Bicleaner's score, so the later ones hold the faults that are hard to see."""
    return Memory(memory.corpus, memory.languages, memory.units[len(memory.units) // 2 :])


def _is_held_out(key: str) -> bool:
    return zlib.crc32(key.encode()) % 5 == 0


def _lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().removesuffix("\n").split("\n")


def _read_table(path: Path) -> Memory:
    corpus, languages = path.name.split(".")[:2]
    source_language, target_language = languages.split("-")
    rows = (line.split("\t") for line in _lines(path)[1:])
    units = [Unit(*row, held_out=_is_held_out(row[0])) for row in rows]
    return Memory(corpus, (source_language, target_language), units)


def _read_ntrex(folder: Path) -> Iterator[Memory]:
    texts = {path.name.split(".")[0]: _lines(path) for path in sorted(folder.glob("*.txt.gz"))}
    held_out = [_is_held_out(document) for document in (folder / "DOCUMENT_IDS.tsv").read_text("utf-8").splitlines()]
    others = [language for language in texts if not language.startswith("eng")]
    chance = random.Random(0)
    pairs = [("eng", language) for language in others]
    pairs += [
        (chance.choice(WIDELY_TRANSLATED), language) for language in chance.sample(others, _PAIRS_WITHOUT_ENGLISH)
    ]
    pairs += [(source, chance.choice(WIDELY_TRANSLATED)) for source in WIDELY_TRANSLATED]
    for source, target in pairs:
        if source != target and len(texts[source]) == len(texts[target]):
            rows = zip(texts[source], texts[target], held_out, strict=True)
            yield Memory("ntrex", (source, target), [Unit(*row[:2], held_out=row[2]) for row in rows if all(row[:2])])


def _read_catalogs(folder: Path) -> Iterator[Memory]:
    for language in sorted(path.name for path in folder.iterdir() if not path.name.startswith("en")):
        messages = {
            str(unit.source): str(unit.target)
            for path in sorted(folder.glob(f"{language}/LC_MESSAGES/*.mo"))
            for unit in mofile.parsefile(str(path)).units
            if unit.source and unit.target
        }
        units = [Unit(source, target, held_out=_is_held_out(source)) for source, target in messages.items()]
        if units:
            yield Memory("catalogs", ("en", language), units)
