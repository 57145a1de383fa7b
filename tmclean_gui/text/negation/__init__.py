"""How languages say no."""

import re
from functools import cache
from typing import NamedTuple

from tmclean_gui.text.negation import germanic, other_families, romance, slavic
from tmclean_gui.text.negation.frames import FRAMES, Frames
from tmclean_gui.text.patterns import lazy_pattern


class NegationWords(NamedTuple):
    plain: re.Pattern[str]
    idioms: re.Pattern[str]
    rephrased: re.Pattern[str]
    strong: re.Pattern[str]
    dependent: re.Pattern[str]
    possible: re.Pattern[str]
    """Matches both plain and implied negation."""
    frames: tuple[re.Pattern[str], ...]
    has_frames: bool
    """Beyond the start of a warning."""


_WORDS = germanic.WORDS | romance.WORDS | slavic.WORDS | other_families.WORDS
NEGATIVE_WORD = lazy_pattern(
    r"n(?!ur$|o[cg]|e[cg]|[æä]g|ieg)|н(?!а)|な[いかく]|ません|[ず不没沒无無未非]"
    r"|kein|aucun|geen|ingen|inte|ikke|żad|žád|жод|sans$|sin$|sem$|senza|ohne|without|без|bez"
    r"|δε|μη|όχι|ούτε|χωρίς|नह|मत$|बिना|değil|yok|없|않|못|아[니닌닙]|ilman|fără|tidak|tanpa|bukan"
)
"""Tells, among the matches of `possible`, the negative words from those that only hint at a negation."""
# Common words that only seem to start with a negative prefix.
_NO_PREFIX = (
    r"(?!im(?:port|pr(?:es|im)|pl[eéi][mcq]|pact|puest|m[eé]diat|m[ia]g)"
    r"|in(?:clu|di[cq]|dustr|i[ctz]i|vest|vit|cid|cend|mediat)|onmiddel|bezpiecz|безопасн|dis(?:cu[st]|tri|pon|pos|play|cover|curs|cours|k\b)"
    r"|missi(?:on|le)|des(?:[ck]r|ign|tin|arroll|envolv)"
    r"|не(?:ст[иь]|дел|фт|мец|скольк|котор|(?:го|[её]|й|му?)\b)|ни(?:х|ми?|же)\b|nie(?:któr|mieck|dziel|uw))"
)
PREFIXED_WORD = lazy_pattern(r"(?:не|nie|бе[зс]|bez)\w{4}")
"""Tells, among the negative words, those that are only a word with a negative prefix."""
# Korean joins endings to its words, and a vowel sign of Hindi would count as the end of one.
_BOUNDS = {
    **dict.fromkeys(("ja", "ko", "zh"), ("", "")),
    "hi": (r"(?<![\u0900-\u0963])", r"(?![\u0900-\u0963])"),
}
_ALIASES = {"no": "nb", "cmn": "zh"}


@cache
def negation_of(language: str) -> NegationWords | None:
    """None for a language without lists."""
    language = _ALIASES.get(language, language)
    if (words := _WORDS.get(language)) is None:
        return None
    start, end = _BOUNDS.get(language, (r"\b", r"\b"))
    frames = FRAMES.get(language, Frames())
    return NegationWords(
        _compiled(words.plain, start, end),
        # An idiom may begin inside a word, as at the n't of "can't wait".
        _compiled(words.idioms, f"(?:{start}|(?=n't))", end),
        _compiled(words.rephrased, f"(?:{start}|(?=n't))", end),
        _compiled(words.strong, start, end),
        _compiled(words.dependent, start, end),
        _compiled(f"{words.plain} {words.strong} {words.implied}", start + _NO_PREFIX, end),
        tuple(_compiled(frame, start, end) for frame in frames),
        bool(frames.can),
    )


def _compiled(patterns: str, start: str, end: str) -> re.Pattern[str]:
    spelled = re.sub(r"(?<!\\W)\*", r"\\w{0,30}", "|".join(patterns.split()) or "(?!)").replace("_", r"\s")
    return re.compile(f"{start}(?:{spelled}){end}")
