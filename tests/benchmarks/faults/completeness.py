"""Faults of completeness, and lost negations, look-alike letters and garbage, put into good pairs."""

import re
import string

from tmclean_gui.text.language import language_of
from tmclean_gui.text.length import weighted_length, word_count
from tmclean_gui.text.segment import compose

# The commonest way to negate in each language, and what is left without it.
_UNNEGATED = {
    "cs": (r"\bnení\b", "je"),
    "da": (r" ikke\b", ""),
    "de": (r" nicht\b", ""),
    "en": (r" not\b", ""),
    "es": (r" no\b(?= \w)", ""),
    "fr": (r"\b(?:ne |n['’])(\w+) pas\b", r"\1"),
    "it": (r" non\b", ""),
    "ja": ("ません。", "ます。"),
    "nb": (r" ikke\b", ""),
    "nl": (r" niet\b", ""),
    "pl": (r" nie\b", ""),
    "pt": (r" não\b", ""),
    "ru": (r" не\b", ""),
    "sv": (r" inte\b", ""),
    "uk": (r" не\b", ""),
    "zh": ("不(?=[会是能要會])", ""),
}
_TYPED_ON_THE_WRONG_LAYOUT = dict(zip("аеорсухАВЕКМНОРСТХοΑΕΟΤ", "aeopcyxABEKMHOPCTXoAEOT", strict=True))


def _with_target(pair, text):
    return pair._replace(target=compose([text]))


def _length(pair):
    return weighted_length(pair.target.text, language_of(pair.target_lang).script)


def _cut(text, share):
    at = int(len(text) * share)
    space = text.rfind(" ", 0, at + 1)
    return space if space > at / 2 else at


def empty(pair, rng):
    return pair._replace(**{rng.choice(["target", "target", "source"]): compose([rng.choice(["", "", " ", "\n"])])})


def untranslated(pair, rng):
    """The source copied to the target, sometimes with a small touch from the translator or her tool."""
    source = pair.source.plain
    if source == pair.target.plain:
        return None
    return _with_target(pair, rng.choice([source, source, source.rstrip(".。"), source.replace('"', "”") + " "]))


def leftover_source(pair, rng):
    """The translator typed over the source and stopped, with five words or more to go."""
    source, target, share = pair.source.plain, pair.target.plain, rng.uniform(0.3, 0.7)
    rest = source[_cut(source, share) :].strip()
    return _with_target(pair, f"{target[: _cut(target, share)]} {rest}") if word_count(rest) >= 5 else None


def length_ratio(pair, rng):
    """One side of a full sentence cut off within its first third."""
    if _length(pair) < 60:
        return None
    side = rng.choice(["source", "target"])
    text = getattr(pair, side).plain
    return pair._replace(**{side: compose([text[: _cut(text, rng.uniform(0.1, 0.33))]])})


def negation(pair, rng):
    """The target loses its only negation."""
    if (change := _UNNEGATED.get(language_of(pair.target_lang).primary)) is None:
        return None
    text, count = re.subn(*change, pair.target.plain)
    return _with_target(pair, text) if count == 1 else None


def mixed_script(pair, rng):
    target = pair.target.plain
    latin = language_of(pair.target_lang).script == "Latn"
    twins = {b: a for a, b in reversed(_TYPED_ON_THE_WRONG_LAYOUT.items())} if latin else _TYPED_ON_THE_WRONG_LAYOUT
    places = [at for word in re.finditer(r"[^\W\d_]{3,}", target) for at in range(*word.span()) if target[at] in twins]
    if not places:
        return None
    at = rng.choice(places)
    return _with_target(pair, target[:at] + twins[target[at]] + target[at + 1 :])


def garbled(pair, rng):
    """Text from a PDF whose font maps its letters wrongly, or keys struck at random."""
    target = pair.target.plain
    if _length(pair) < 30:
        return None
    if rng.random() < 0.5:
        shift = rng.randint(1, 5)
        return _with_target(pair, "".join(chr(ord(c) + shift) if c.isalpha() else c for c in target))
    words = ("".join(rng.choices(string.ascii_lowercase, k=rng.randint(3, 9))) for _ in range(int(_length(pair) // 6)))
    return _with_target(pair, " ".join(words))


def too_short(pair, rng):
    """A label of one or two words."""
    count = rng.randint(1, 2)
    source = " ".join(pair.source.plain.split()[:count])
    target = pair.target.plain
    target = target[: 2 * count] if pair.target_lang in ("ja", "zh") else " ".join(target.split()[:count])
    return pair._replace(source=compose([source]), target=compose([target]))


def junk(pair, rng):
    """A table cell, a page number, a rule, a link or a trail of menu items."""
    if rng.random() < 0.6:
        figure = rng.randint(1, 999)
        cell = rng.choice([f"{figure}", f"- {figure} -", f"{figure}.50 €", f"12/03/2019 ({figure})", "* * *", "____"])
        sides = [rng.choice([cell, cell, f"https://example.org/news/{figure}"])] * 2
    else:
        separator = rng.choice([" > ", " | ", " » ", " / "])
        steps = (re.findall(r"[一-鿿]{2}|[^\W\d一-鿿][^\s\d.,\"一-鿿]{2,11}", side.plain)[:4] for side in pair[:2])
        sides = [separator.join(words) for words in steps if len(words) == 4]
    return pair._replace(source=compose(sides[:1]), target=compose(sides[1:])) if len(sides) == 2 else None


FAULTS = {
    "too-short": too_short,
    "junk": junk,
    "empty": empty,
    "untranslated": untranslated,
    "leftover-source": leftover_source,
    "length-ratio": length_ratio,
    "negation": negation,
    "mixed-script": mixed_script,
    "garbled": garbled,
}
