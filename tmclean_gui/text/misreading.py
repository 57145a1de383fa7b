"""Text that was decoded with the wrong code page, and how to get it back."""

import re
import unicodedata
from contextlib import suppress

from tmclean_gui.text.language import Language


def _as_misread(first: int, last: int) -> str:
    """What these bytes look like in the code pages that UTF-8 is mistaken for."""
    pages = ("latin-1", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257")
    return "".join(sorted({shown for page in pages for shown in bytes(range(first, last + 1)).decode(page, "ignore")}))


_TRAILING = _as_misread(0x80, 0xBF)
_SUSPECT_ALONE = "\x80-\x9f\ufffd√≈├┬"
# A hundred times cheaper than asking ftfy: a UTF-8 lead byte with its trailing bytes, or a sign of another misreading.
_SUSPECT = re.compile(
    f"[{_TRAILING}{_SUSPECT_ALONE}ÃÂÄ](?:(?<=[{_as_misread(0xC2, 0xDF)}][{_TRAILING}])"
    f"|(?<=[{_as_misread(0xE0, 0xF0)}].)[{_TRAILING}]|(?<=[{_SUSPECT_ALONE}])|(?<=[ÃÂ]) |(?<=‚Ä))"
)
_OLD_CODE_PAGES = {"Cyrl": "cp1251", "Grek": "cp1253", "Hebr": "cp1255", "Arab": "cp1256", "Thai": "cp874"}
_WESTERN_RUN = re.compile("[À-ÿ][À-ÿ]{3}")
# Phonetic letters, N'Ko and the like are what an accented capital before a symbol gives by chance: "É®", "ß“".
_UNLIKELY = re.compile("(?![ơưƠƯșțȘȚəƏʻʼ])[\u0180-\u02ff\u0700-\u077f\u07c0-\u07ff\ufffd]")


def looks_misread(text: str, language: Language) -> bool:
    """A quick test that lets nearly all sound text pass."""
    if text.isascii():
        return False
    return bool(_SUSPECT.search(text) or (language.script in _OLD_CODE_PAGES and _WESTERN_RUN.search(text)))


def reread(text: str, language: Language) -> tuple[str, bool]:
    """The text as it was meant, and whether that is certain. Sound text comes back unchanged."""
    import ftfy  # Slow to import, and most memories never need it.

    mended, steps = ftfy.fix_encoding_and_explain(text)
    if mended == text:
        return _from_old_code_page(text, language), False
    new = set(mended) - set(text)
    if any(unicodedata.category(character) in ("Cc", "Cs", "Cn") for character in new):
        return text, False
    guessed = any(step.action == "transcode" for step in steps or ())
    return mended, not guessed and all(_is_plausible(character, language) for character in new)


def _from_old_code_page(text: str, language: Language) -> str:
    if language.script in _OLD_CODE_PAGES and _WESTERN_RUN.search(text):
        with suppress(UnicodeError):
            return text.encode("cp1252").decode(_OLD_CODE_PAGES[language.script])
    return text


def _is_plausible(character: str, language: Language) -> bool:
    if _UNLIKELY.match(character):
        return False
    foreign_letter = character.isalpha() and character > "\xff" and "LATIN" not in unicodedata.name(character, "")
    return not (foreign_letter and language.script == "Latn")
