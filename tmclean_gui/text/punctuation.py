"""How each script and language punctuates."""

import unicodedata
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from tmclean_gui.text.language import UNKNOWN, Language

NO_BREAK_SPACE = "\xa0"
SPACES = " \xa0\u202f\u2009"
DOUBLE_QUOTES = '"“”„‟«»「」『』＂〝〞〟'
QUOTES = DOUBLE_QUOTES + "'‘’‚‹›"
BRACKETS = dict(zip("([{（［｛【〔《〈", ")]}）］｝】〕》〉", strict=True))
"""Each opening bracket with its closing one."""


class Mark(StrEnum):
    STOP = "a full stop"
    QUESTION = "a question mark"
    EXCLAMATION = "an exclamation mark"
    COLON = "a colon"
    SEMICOLON = "a semicolon"
    COMMA = "a comma"
    ELLIPSIS = "an ellipsis"


# The first form of each mark is the one of the Latin script.
_FORMS = {
    Mark.STOP: ".。．｡।॥۔։።။។៕།༎෴᠃᱾",
    Mark.QUESTION: "?？؟\u037e፧‽",
    Mark.EXCLAMATION: "!！",
    Mark.COLON: ":：៖፦՝",
    Mark.SEMICOLON: ";；؛፤",
    Mark.COMMA: ",，、،፣၊",
    Mark.ELLIPSIS: "…⋯‥",
}
_MARKS = {form: mark for mark, forms in _FORMS.items() for form in forms}
_FULL_WIDTH = {Mark.STOP: "。", Mark.QUESTION: "？", Mark.EXCLAMATION: "！", Mark.COLON: "："}


class Punctuation(NamedTuple):
    known: bool = True
    own_forms: dict[Mark, str] = {}  # noqa: RUF012
    """Marks that are not written as in the Latin script."""
    stand_ins: dict[str, Mark] = {}  # noqa: RUF012
    """Characters that have another meaning here, often because keyboards lack the real mark."""
    ends_sentences: bool = True
    spaces_words: bool = True
    """False where neither words nor sentences need a space between them."""
    verb_last: bool = False
    """The verb closes the sentence, so a lead-in to a list ends in a full stop, not a colon."""
    asks_with_words: bool = False
    """A particle or a mark inside the sentence makes the question, which may end in a full stop."""
    opening_marks: dict[str, str] = {}  # noqa: RUF012
    space_required: str = ""
    """Marks that a no-break space sets off from their word."""
    space_allowed: str = ""

    def form_of(self, mark: Mark) -> str:
        return self.own_forms.get(mark) or _FORMS[mark][0]

    def mark_of(self, character: str) -> Mark | None:
        return self.stand_ins.get(character) or _MARKS.get(character)


_CHINESE = {"own_forms": _FULL_WIDTH | {Mark.ELLIPSIS: "……"}, "spaces_words": False}
_DANDA = {"own_forms": {Mark.STOP: "।"}, "stand_ins": dict.fromkeys("|৷", Mark.STOP), "space_allowed": "?!:"}
_NO_STOPS = {"ends_sentences": False, "spaces_words": False, "space_allowed": "?!:;"}
_BY_SCRIPT: dict[str, dict[str, Any]] = {
    **dict.fromkeys(("Hans", "Hant", "Hani"), _CHINESE),
    **dict.fromkeys(("Deva", "Beng", "Guru", "Orya"), _DANDA),
    **dict.fromkeys(("Thai", "Laoo", "Tibt"), _NO_STOPS),
    "Jpan": {"own_forms": _FULL_WIDTH, "spaces_words": False, "verb_last": True, "asks_with_words": True},
    "Kore": {"verb_last": True, "asks_with_words": True, "space_allowed": ":"},
    "Arab": {"own_forms": {Mark.QUESTION: "؟"}},
    "Thaa": {"own_forms": {Mark.QUESTION: "؟"}, "asks_with_words": True},
    "Grek": {"own_forms": {Mark.QUESTION: ";"}, "stand_ins": {";": Mark.QUESTION, "·": Mark.SEMICOLON}},
    "Armn": {
        "own_forms": dict.fromkeys((Mark.STOP, Mark.QUESTION, Mark.EXCLAMATION), "։") | {Mark.COLON: "՝"},
        "stand_ins": {":": Mark.STOP, "`": Mark.COLON, "․": Mark.COLON},
        "verb_last": True,
        "asks_with_words": True,
    },
    "Ethi": {"own_forms": {Mark.STOP: "።"}, "stand_ins": dict.fromkeys(":፡", Mark.STOP), "verb_last": True},
    "Khmr": {"own_forms": {Mark.STOP: "។", Mark.COLON: "៖"}, "spaces_words": False, "space_allowed": "?!:;"},
    "Mymr": {"own_forms": {Mark.STOP: "။"}, "spaces_words": False, "verb_last": True, "asks_with_words": True},
}
_FRENCH_MARKS = ":;?!»"
_BY_LANGUAGE: dict[str, dict[str, Any]] = {
    "es": {"opening_marks": {"?": "¿", "!": "¡"}},
    "fr": {"space_required": _FRENCH_MARKS, "space_allowed": _FRENCH_MARKS},
    "fr-CA": {"space_required": ":»"},
    "fr-CH": {"space_required": ""},
    # Written beside French, and often by its rules.
    **{code: {"space_allowed": _FRENCH_MARKS} for code in ("br", "oc", "co", "wa", "kab", "wo", "mg", "ty", "ff")},
    **{code: {"own_forms": {}} for code in ("mr", "kok")},
    "ur": {"own_forms": {Mark.STOP: "۔", Mark.QUESTION: "؟"}},
}


@lru_cache(maxsize=1024)
def punctuation_of(language: Language) -> Punctuation:
    if language.primary == UNKNOWN or not language.script:
        return Punctuation(known=False, ends_sentences=False, space_allowed=_FRENCH_MARKS)
    facts = _BY_SCRIPT.get(language.script, {}) | _BY_LANGUAGE.get(language.primary, {})
    return Punctuation(**facts | _BY_LANGUAGE.get(f"{language.primary}-{language.region}", {}))


def is_word_character(character: str) -> bool:
    """Unlike `str.isalnum`, this counts vowel signs and accents."""
    return bool(character) and unicodedata.category(character)[0] in "LMN"
