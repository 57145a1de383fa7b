"""Languages as people name them in headers and file names."""

import re
import unicodedata
from functools import cache, lru_cache

from babel import Locale, localedata

from tmclean_gui.formats.imports.own_names import OWN_NAMES
from tmclean_gui.text.language import language_of

_CODE = re.compile(r"[a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}|01))?", re.IGNORECASE)
_QUALIFIED = re.compile(r"(.+?)\s*(?:[(\[（,_/]|\s[-–]\s)\s*(.+?)[)\]）]?")
_NAMING_LANGUAGES = (
    "en",
    "de",
    "fr",
    "es",
    "it",
    "pt",
    "nl",
    "pl",
    "cs",
    "sv",
    "tr",
    "ru",
    "uk",
    "ar",
    "ja",
    "ko",
    "zh",
)
# ISO 639-3 has a language for nearly any three letters.
_WORDS = {"src", "key", "ref", "tag", "doc", "bin", "bak", "log", "tab", "mac", "arm", "sun", "run", "man"}
_REGIONS = {"uk": "GB", "usa": "US", "prc": "CN", "latam": "419"}
_LONGEST_NAME = 60


def language_coded(text: str) -> str:
    """The standard code, where `text` is the code of a language that people translate into; else empty."""
    if not _CODE.fullmatch(text) or text.lower() in _WORDS:
        return ""
    language = language_of(text)
    is_whole = "-" not in language.code or language.code != language.code.lower() or language.region
    return language.code if is_whole and _is_in_use(language.primary) else ""


@lru_cache(maxsize=1024)
def language_named(text: str) -> str:
    """The standard code for `de_DE`, `German (Germany)`, `Deutsch` or `Allemand`; else empty."""
    text = " ".join(text.split())
    if not text or len(text) > _LONGEST_NAME:
        return ""
    if code := language_coded(text) or _by_name(text):
        return code
    if parts := _QUALIFIED.fullmatch(text):
        return _qualified(parts[1], parts[2])
    name, _, last_word = text.rpartition(" ")
    return _qualified(name, last_word) if name else ""


def _qualified(name: str, qualifier: str) -> str:
    if not (base := language_coded(name) or _by_name(name)):
        return ""
    subtags = [_subtag(part.strip()) for part in qualifier.split(",")]
    if (other := language_coded(qualifier) or _by_name(qualifier)) and language_of(other).is_like(language_of(base)):
        # "German (de-AT)" and "de-AT (German)" name it twice.
        return max(base, other, key=len)
    if all(subtags):
        return language_coded("-".join([base, *subtags]))
    return _by_name(f"{qualifier} {name}")


def _subtag(qualifier: str) -> str:
    """The region or script."""
    folded = _folded(qualifier)
    return _REGIONS.get(folded) or next(filter(None, (_places(code).get(folded) for code in _NAMING_LANGUAGES)), "")


def _by_name(name: str) -> str:
    # Each language's data takes time to load, so the likeliest come first.
    folded = _folded(name)
    return next(filter(None, (_names(code).get(folded) for code in _NAMING_LANGUAGES)), "") or _own_names().get(
        folded, ""
    )


@cache
def _names(naming_language: str) -> dict[str, str]:
    return {
        _folded(name): code.replace("_", "-")
        for code, name in Locale(naming_language).languages.items()
        # The names of small languages are everyday words elsewhere.
        if len(primary := code.partition("_")[0]) == 2 or (naming_language == "en" and _is_in_use(primary))
    }


@cache
def _own_names() -> dict[str, str]:
    return {_folded(name): code for code, name in OWN_NAMES.items()}


@cache
def _places(naming_language: str) -> dict[str, str]:
    locale = Locale(naming_language)
    named = [*locale.scripts.items(), *locale.territories.items()]
    return {_folded(spelling): code for code, name in named for spelling in (code, name)}


@cache
def _is_in_use(primary: str) -> bool:
    return primary != "und" and (len(primary) == 2 or primary in _locales())


@cache
def _locales() -> frozenset[str]:
    return frozenset(localedata.locale_identifiers())


def _folded(name: str) -> str:
    """Without case and accents, since “Francais” is typed as often as “Français”."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
