"""Language codes as files spell them, and the languages that they stand for."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from babel import Locale

if TYPE_CHECKING:
    import langcodes

UNKNOWN = "und"


class Language(NamedTuple):
    code: str
    """The standard spelling of the file's code: `pt-BR` for `PT_br`, `da` for `DA-01`, `en` for `English`."""
    primary: str
    """`pt` for `pt-BR`; UNKNOWN where the code means nothing."""
    script: str
    """The stated or else the usual script, such as `Latn`, `Hant` or `Jpan`. Empty where unknown."""
    region: str
    """The stated region, or empty."""

    @property
    def name(self) -> str:
        """The English name, without the region."""
        return str(_english().languages.get(self.primary, self.code)) if self.primary != UNKNOWN else self.code

    def is_like(self, other: "Language") -> bool:
        """The same language, perhaps of another region."""
        return self.primary == other.primary != UNKNOWN


@lru_cache(maxsize=4096)
def language_of(code: str) -> Language:
    """Two spellings give the same `code` when they differ only in form. Regions are never merged."""
    import langcodes  # Slow to import, and the window starts without it.

    spelled = code.strip().replace("_", "-")
    for candidate in (spelled, spelled.partition("-")[0]):
        if langcodes.tag_is_valid(candidate):
            tag = langcodes.get(candidate).prefer_macrolanguage()
            if tag.language:
                # Older tools write DA-01 for a language without a region; other oddities stay apart.
                whole = candidate == spelled or spelled.endswith("-01")
                script = _script_of(tag)
                return Language(tag.to_tag() if whole else spelled.lower(), tag.language, script, tag.territory or "")
    named = _codes_by_name().get(spelled.casefold())
    return language_of(named) if named else Language(spelled.lower(), UNKNOWN, "", "")


def is_variety_of(code: str, wanted: str) -> bool:
    """Whether a user who asks for `wanted` means `code` too: `de` covers `de-CH`, but `de-DE` does not."""
    have, want = language_of(code), language_of(wanted)
    return have == want or (have.is_like(want) and (want.code == want.primary or have.code == have.primary))


def _script_of(tag: "langcodes.Language") -> str:
    from langcodes.data_dicts import LIKELY_SUBTAGS

    # For a language that it has no data on, the library would answer with the script of English.
    return (tag.maximize().script or "") if tag.script or tag.language in LIKELY_SUBTAGS else ""


@cache
def _english() -> Locale:
    return Locale("en")


@cache
def _codes_by_name() -> dict[str, str]:
    return {name.casefold(): code for code, name in _english().languages.items() if code not in ("root", UNKNOWN)}
