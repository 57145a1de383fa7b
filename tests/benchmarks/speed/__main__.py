"""Times the command line on memories made from a corpus, each command as a whole process with an empty cache.

peers     `check` with each model, beside pofilter and LaBSE on the same units
check     `check` alone, to see how it grows
shapes    `check` on awkward files with as many pairs
commands  every other command

The window has a benchmark of its own: python -m tests.benchmarks.speed.window FILE
"""

import argparse
import os
import shutil
import sys
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.speed import memories
from tests.benchmarks.speed.measuring import TMCLEAN, Cost, measure
from tmclean_gui.classifier.deep.labse import Labse
from tmclean_gui.workspace import deep_model

COMMANDS = (
    "info FILE",
    "convert FILE -o OUT.xlf",
    "check FILE --meaning fast --report OUT.html",
    "check FILE --meaning fast --report OUT.xlsx",
    "clean FILE --meaning fast -o CLEAN.tmx",
    "changes FILE CLEAN.tmx --report OUT.csv",
    "realign FILE -o OUT.tmx",
    "resegment FILE -o OUT.tmx",
    "overview FILE --meaning fast",
    "search FILE inflation",
    r"search FILE \d+[.,]\d+ --regex",
    "search FILE prices-are-rising --fuzzy",
    "search FILE prices-are-rising --by-meaning",
    "replace FILE e E -o OUT.tmx",
    "merge FILE FILE --drop-duplicates -o OUT.tmx",
    "split FILE --field project -o OUT",
    "reverse FILE -o OUT.tmx",
    "strip-tags FILE -o OUT.tmx",
    "fields FILE --remove project -o OUT.tmx",
    "anonymize FILE -o OUT.tmx",
    "export FILE -o OUT.xlsx",
    "export FILE --format text --dev 100 --test 100 -o OUT",
    "terms FILE --meaning fast -o OUT.tbx",
    "audit FILE -o OUT.xlsx",
)
_READ_BY_LABSE = 600


def checking(path, model="fast", *options):
    return [*TMCLEAN, "check", path, "--meaning", model, *options]


def peers(corpus, pairs, folder):
    memory, catalog = memories.plain(corpus, pairs, folder), memories.po(corpus, pairs, folder)
    pofilter = shutil.which("pofilter", path=Path(sys.executable).parent)
    language = f"--language={corpus.languages[1]}"
    peer = measure("pofilter", [pofilter, language, "--progress=none", catalog, folder / "flagged.po"])
    for model in ("off", "fast"):
        measure(f"check --meaning {model}", checking(memory, model), peer)
        measure(f"check --meaning {model} --format jsonl", checking(memory, model, "--format", "jsonl"), peer)
    if deep_model.installed():
        os.environ["TMCLEAN_MODELS"] = str(deep_model.own_folder().parent)
        measure("check --meaning deep", checking(memory, "deep"), labse_on_every_unit(corpus, pairs))
    else:
        print("The deep model is not installed.")


def labse_on_every_unit(corpus, pairs):
    """Worked out from an even sample, with all cores at work and without the time to load the model."""
    model = Labse(deep_model.installed(), os.cpu_count())
    sample = list(islice(corpus.units(pairs), 0, None, max(1, pairs // _READ_BY_LABSE)))
    start = time.perf_counter()
    model.compare(sample, lambda: None)
    rate = len(sample) / (time.perf_counter() - start)
    print(f"LaBSE on every unit, at {rate:.0f} units a second: {pairs / rate:.0f} s", flush=True)
    return Cost(pairs / rate, 0)


def check(corpus, pairs, folder):
    measure("check --meaning fast", checking(memories.plain(corpus, pairs, folder)))


def shapes(corpus, pairs, folder):
    usual = measure("plain", checking(memories.plain(corpus, pairs, folder)))
    for shape in memories.SHAPES:
        measure(shape.__name__.replace("_", " "), checking(shape(corpus, pairs, folder)), usual)


def commands(corpus, pairs, folder):
    memory = memories.plain(corpus, pairs, folder)
    for command in COMMANDS:
        with TemporaryDirectory(dir=folder) as out:
            places = {"FILE": memory, "CLEAN.tmx": folder / "clean.tmx"}
            words = [Path(out, word) if word.startswith("OUT") else places.get(word, word) for word in command.split()]
            measure(command, [*TMCLEAN, *words])


def main():
    parts = {part.__name__: part for part in (peers, check, shapes, commands)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("corpus", type=Path, help=memories.Corpus.__doc__)
    parser.add_argument("sizes", type=int, nargs="+", metavar="pairs")
    arguments = parser.parse_args()
    corpus = memories.Corpus(arguments.corpus)
    for pairs in arguments.sizes:
        print(f"{pairs:,} pairs", flush=True)
        with TemporaryDirectory() as folder:
            parts[arguments.part](corpus, pairs, Path(folder))


if __name__ == "__main__":
    main()
