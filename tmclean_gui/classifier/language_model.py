"""The bundled fastText model that tells which language a text is in."""

import locale
import os
import sys
from functools import cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

from tmclean_gui.bundled import MODELS
from tmclean_gui.text.patterns import lazy_unicode_pattern

MODEL_FILE = MODELS / "language" / "language.ftz"
LABEL_PREFIX = "__label__"
FLOOR = 1e-5
"""fastText adds this to every probability, so nothing smaller can be told from zero."""

_MOST_CHARACTERS = 240
# A Han or Hangul character is a word of its own: there are too many pairs of them to learn.
_LETTERS = lazy_unicode_pattern(r"(?V1)[\p{L}\p{M}--[\u3400-\u9fff\uac00-\ud7a3]]+|\p{L}")


def model_input(text: str) -> str:
    """The text as the model sees it, in training and in use: lower-case letters and single spaces."""
    folded = normalize("NFKC", text[:_MOST_CHARACTERS]).casefold()
    # Romanian is written both with commas and with cedillas.
    return " ".join(_LETTERS.findall(folded.replace("ș", "ş").replace("ț", "ţ")))


def identify(text: str) -> dict[str, float]:
    """The probabilities of the likely languages, the likeliest first. Empty where the text holds no letter."""
    letters = model_input(text)
    if not letters:
        return {}
    labels, probabilities = _bundled_model().predict(letters, k=8, threshold=FLOOR)
    return {label.removeprefix(LABEL_PREFIX): chance for label, chance in zip(labels, probabilities, strict=True)}


def likeliest(text: str, least_chance: float = 0.0) -> str:
    """Empty where the text holds no letter, or no language has that chance."""
    letters = model_input(text)
    labels = _bundled_model().predict(letters, threshold=least_chance)[0] if letters else ()
    return labels[0].removeprefix(LABEL_PREFIX) if labels else ""


@cache
def known_labels() -> frozenset[str]:
    labels, _ = _bundled_model().predict("a", k=-1)
    return frozenset(label.removeprefix(LABEL_PREFIX) for label in labels)


def load_model(path: Path) -> Any:
    import fasttext

    if sys.platform == "win32":
        # fastText opens a file by bytes. The C library would read them in a code page that may lack her name's letters.
        locale.setlocale(locale.LC_CTYPE, ".UTF-8")
    return fasttext.load_model(os.fsencode(path))


@cache
def _bundled_model() -> Any:
    return load_model(MODEL_FILE)
