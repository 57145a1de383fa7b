"""NTREX's news sentences as memories from English."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import compose

FILES = {
    "ar": "arb",
    "cs": "ces",
    "de": "deu",
    "el": "ell",
    "es": "spa",
    "fr": "fra",
    "hi": "hin",
    "it": "ita",
    "ja": "jpn",
    "ko": "kor",
    "nl": "nld",
    "pl": "pol",
    "pt": "por-BR",
    "ru": "rus",
    "sv": "swe",
    "tr": "tur",
    "uk": "ukr",
    "zh": "zho-CN",
    "en": "eng",
}
TARGET_LANGUAGES = sorted(FILES.keys() - {"en"})


class Ntrex(NamedTuple):
    folder: Path
    """Holds a gzipped text file for each language, such as deu.txt.gz, aligned by line."""

    def segments(self, language):
        return _segments(self.folder / f"{FILES[language]}.txt.gz")

    def pairs(self, language):
        sides = zip(self.segments("en"), self.segments(language), strict=True)
        return [Pair(source, target, "en", language) for source, target in sides]


@cache
def _segments(path):
    return [compose([line.decode()]) for line in gzip.decompress(path.read_bytes()).splitlines()]
