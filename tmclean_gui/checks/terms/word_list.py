"""The file that holds her own words in one language."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

from tmclean_gui.errors import UserError, naming

_HEADING = "# TMClean words, format "
_FORMAT = "1"


def read_words(path: Path) -> list[str]:
    with naming(path):
        try:
            lines = path.read_text(encoding="utf-8-sig").splitlines()
        except UnicodeDecodeError:
            raise UserError("the list of words is not in UTF-8. Save it in that encoding.") from None
        if lines and lines[0].startswith(_HEADING) and (stated := lines[0].removeprefix(_HEADING).strip()) != _FORMAT:
            raise UserError(f"this list of words has format {stated}, which needs a newer TMClean.")
    return [word for line in lines if (word := normal_word(line)) and not word.startswith("#")]


def written_words(words: Iterable[str]) -> bytes:
    ordered = sorted(set(words), key=lambda word: (word.casefold(), word))
    return "".join(f"{line}\n" for line in (_HEADING + _FORMAT, *ordered)).encode()


def normal_word(word: str) -> str:
    return unicodedata.normalize("NFC", word.strip()).replace("’", "'").replace("\u00ad", "")
