"""Text that was decoded with the wrong code page, and how to get it back."""

import re
import unicodedata
from contextlib import suppress
from functools import cache

import regex

from tmclean_gui.text.language import Language
from tmclean_gui.text.patterns import lazy_pattern


def _as_misread(first: int, last: int) -> str:
    """What these bytes look like in the code pages that UTF-8 is mistaken for."""
    pages = ("latin-1", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257")
    return "".join(sorted({shown for page in pages for shown in bytes(range(first, last + 1)).decode(page, "ignore")}))


_TRAILING = _as_misread(0x80, 0xBF)
_SUSPECT_ALONE = "\x80-\x9f\ufffd√≈├┬"
# Far cheaper than asking ftfy: a UTF-8 lead byte with its trailing bytes, or a sign of another misreading.
_SUSPECT = lazy_pattern(
    f"[{_TRAILING}{_SUSPECT_ALONE}ÃÂÄ](?:(?<=[{_as_misread(0xC2, 0xDF)}][{_TRAILING}])"
    f"|(?<=[{_as_misread(0xE0, 0xF0)}].)[{_TRAILING}]|(?<=[{_SUSPECT_ALONE}])|(?<=[ÃÂ]) |(?<=‚Ä))"
)
_OLD_CODE_PAGES = {
    "Cyrl": "cp1251",
    "Grek": "cp1253",
    "Hebr": "cp1255",
    "Arab": "cp1256",
    "Thai": "cp874",
    "Hans": "gbk",
    "Hant": "cp950",
    "Jpan": "cp932",
    "Kore": "cp949",
}
_UNICODE_SCRIPTS = {"Hans": "Hani", "Hant": "Hani", "Jpan": "Hani Hira Kana", "Kore": "Hani Hang"}
_FOREIGN_RUN = lazy_pattern(r"[^\x00-\x7f]{2,}")
_WESTERN_RUN = lazy_pattern("[¡-ÿ][¡-ÿ]{3}")
# Phonetic letters, N'Ko and the like are what an accented capital before a symbol gives by chance: "É®", "ß“".
_UNLIKELY = lazy_pattern("(?![ơưƠƯșțȘȚəƏʻʼ])[\u0180-\u02ff\u0700-\u077f\u07c0-\u07ff\ufffd]")


def looks_misread(text: str, language: Language) -> bool:
    """A quick test that lets nearly all sound text pass."""
    if text.isascii():
        return False
    return bool(_SUSPECT.search(text) or (language.script in _OLD_CODE_PAGES and _WESTERN_RUN.search(text)))


def reread(text: str, language: Language) -> tuple[str, bool]:
    """The text as it was meant, and whether that is certain. Sound text comes back unchanged."""
    import ftfy  # Slow to import, and most memories never need it.

    mended, steps = ftfy.fix_encoding_and_explain(text)
    actions = {step.action for step in steps or ()}
    new = "".join(set(mended) - set(text))
    whole = "decode" in actions or not (_SUSPECT.search(mended) or _WESTERN_RUN.search(mended))
    plausible = _is_plausible(new, language)
    # Bytes of an old code page form UTF-8 here and there by chance, but that leaves odd text behind.
    if "decode" not in actions and not (whole and plausible) and (old := _from_old_code_page(text, language)):
        return old, False
    if "\ufffd" in new or any(unicodedata.category(character) in ("Cc", "Cs", "Cn") for character in new):
        return text, False
    further = _FOREIGN_RUN.sub(lambda run: _mended_run(run, language), mended)
    return further, whole and plausible and further == mended and "transcode" not in actions


def _mended_run(run: re.Match[str], language: Language) -> str:
    """What ftfy must let pass, since it does not know the language: "piГ№" is no Italian, nor "siÄ™" Polish."""
    inside_word = run.string[run.start() - 1 : run.start()].islower()
    western = ["sloppy-windows-1252"] if inside_word or language.script != "Latn" else []
    cyrillic = ["sloppy-windows-1251"] if language.script != "Cyrl" else []
    for code_page in western + cyrillic if language.script else ():
        with suppress(UnicodeError):
            mended = run[0].encode(code_page).decode()
            if mended.replace("\xa0", "").isprintable() and _is_plausible(mended, language):
                return mended
    return run[0]


def _from_old_code_page(text: str, language: Language) -> str:
    if language.script in _OLD_CODE_PAGES and any(run[0] != run[0][0] * 4 for run in _WESTERN_RUN.finditer(text)):
        with suppress(UnicodeError):
            return text.encode("sloppy-windows-1252").decode(_OLD_CODE_PAGES[language.script])
    return ""


def _is_plausible(characters: str, language: Language) -> bool:
    return not _UNLIKELY.search(characters) and not _other_script(language.script).search(characters)


@cache
def _other_script(script: str) -> regex.Pattern[str]:
    """Matches a character that is neither Latin, nor common to all scripts, nor of this one."""
    anywhere = r"\p{Common}\p{Latin}\ufe0f\u200c\u200d"
    own = "".join(rf"\p{{Script={name}}}" for name in _UNICODE_SCRIPTS.get(script, script).split())
    try:
        return regex.compile(f"[^{anywhere}{own}]")
    except regex.error:  # A language code may name a script that Unicode lacks.
        return regex.compile(f"[^{anywhere}]")
