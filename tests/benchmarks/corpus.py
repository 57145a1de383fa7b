"""A clean corpus as the benchmarks take it: a table in document order, with the columns `source` and `target`."""

import argparse
import csv
import gzip
from pathlib import Path
from xml.sax.saxutils import escape

from tests.memories import tmx, unit
from tmclean_gui.formats.markup import FORBIDDEN_IN_XML


def corpus_parser(description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--units", type=int, help="use only the first so many")
    parser.add_argument("--languages", metavar="SOURCE-TARGET", help="where the corpus's name does not end in them")
    return parser


def read_corpus(given):
    """The pairs and the two languages that the parsed arguments name."""
    path = given.corpus
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="\n") as lines:
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        pairs = [tuple(FORBIDDEN_IN_XML.sub("", row[side]) for side in ("source", "target")) for row in rows]
    languages = given.languages or path.name.removesuffix(".gz").removesuffix(".tsv").rpartition(".")[2]
    return pairs[: given.units], tuple(languages.split("-"))


def write_memory(folder, pairs, languages):
    units = (unit(escape(source), escape(target), languages=languages) for source, target in pairs)
    path = Path(folder, "memory.tmx")
    path.write_bytes(tmx(*units, source_lang=languages[0]).encode())
    return path
