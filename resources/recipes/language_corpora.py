"""Reads the corpora of the language model, each split into a part to train on and a part held out."""

import csv
import gzip
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import langcodes
import polib

from tmclean_gui.text.literals import find_literals

NTREX_TRAINING_SENTENCES = 1700

# Varieties that a sentence rarely tells apart share a label.
_MERGED = {"bs": "sh", "hr": "sh", "id": "ms", "nb": "no", "nn": "no", "yue": "zh", "mey": "ar", "arb": "ar"}
_RENAMED = {"srp-Latn": "sh", "sr@latin": "sh", "kmr@latin": "kmr", "ca@valencia": "ca", "prs": "fa", "fuc": "ff"}
# Too little text, or only interface strings and a close neighbour with far more; `shi` is not in its usual script.
_LEFT_OUT = {"ast", "gug", "nr", "oc", "shi", "st", "szl", "ts"}
_KEY_MARKS = str.maketrans("", "", "~_&")
_MARKUP = re.compile(r":[\w:]+:`[^`]*`|``[^`]*``|<[^>]*>|[%$]\(?\w+\)?[%$]?|#\w+#|\{[^}]*\}")


class Sentence(NamedTuple):
    corpus: str
    label: str
    words: list[str]
    held_out: bool


def read_ntrex(folder: Path) -> Iterator[Sentence]:
    """The files are aligned by line and in document order, so the last lines are unseen news in every language."""
    for path in sorted(folder.glob("*.txt.gz")):
        if label := _label_of(path.name.removesuffix(".txt.gz")):
            with gzip.open(path, "rt", encoding="utf-8", newline="\n") as lines:
                for number, line in enumerate(lines):
                    yield Sentence("ntrex", label, _words_of(line), number >= NTREX_TRAINING_SENTENCES)


def read_pairs(folder: Path) -> Iterator[Sentence]:
    """Files named `SET.SOURCE-TARGET.tsv.gz`, with the columns `source` and `target`."""
    for path in sorted(folder.glob("*.tsv.gz")):
        corpus, languages = path.name.split(".")[:2]
        source_label, target_label = map(_label_of, languages.split("-"))
        with gzip.open(path, "rt", encoding="utf-8", newline="") as lines:
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
                source, target = _words_of(row["source"]), _words_of(row["target"])
                if _is_translated(source, target):
                    held_out = is_held_out(row["source"])
                    yield Sentence(corpus, source_label, source, held_out)
                    yield Sentence(corpus, target_label, target, held_out)


def read_catalogs(folder: Path) -> Iterator[Sentence]:
    """Gettext catalogs with English keys, at `LOCALE/LC_MESSAGES/*.mo` anywhere under the folder."""
    for path in sorted(folder.rglob("LC_MESSAGES/*.mo")):
        if label := _label_of(path.parent.parent.name):
            for entry in polib.mofile(str(path)):
                source, target = (_words_of(text.translate(_KEY_MARKS)) for text in (entry.msgid, entry.msgstr))
                if label == "en" or _is_translated(source, target):
                    yield Sentence("interface", label, target, is_held_out(" ".join(source)))


def is_held_out(source: str) -> bool:
    """One in ten, by source text, so that a sentence is held out in all its translations."""
    return zlib.crc32(source.encode()) % 10 == 0


def _label_of(code: str) -> str:
    if code in _RENAMED:
        return _RENAMED[code]
    language = langcodes.get(code).language or ""
    return "" if language in _LEFT_OUT else _MERGED.get(language, language)


def _words_of(text: str) -> list[str]:
    for literal in reversed(find_literals(text)):
        text = f"{text[: literal.start]} {text[literal.end :]}"
    return _MARKUP.sub(" ", text).split()


def _is_translated(source: list[str], target: list[str]) -> bool:
    known = {word.casefold() for word in source}
    return 2 * sum(word.casefold() in known for word in target) < len(target)
