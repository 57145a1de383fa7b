"""What a glossary holds, whatever its format."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from tmclean_gui.text.language import language_of
from tmclean_gui.text.wording import counted

ANY_SOURCE, ANY_TARGET = "source", "target"
"""In the place of a language, where a table does not name its own."""


class Usage(IntEnum):
    PREFERRED = 0
    ADMITTED = 1
    UNTRANSLATABLE = 2
    """It stays as it is in every language."""
    FORBIDDEN = 3


class Term(NamedTuple):
    language: str
    text: str
    usage: Usage = Usage.ADMITTED


Concept = Sequence[Term]
"""The terms for one thing, in all languages."""


class Glossary(NamedTuple):
    format: str
    concepts: list[Concept]

    @property
    def languages(self) -> list[str]:
        """Standard codes, in file order. Empty where the file names none."""
        spelled = dict.fromkeys(term.language for concept in self.concepts for term in concept)
        return list(dict.fromkeys(language_of(code).code for code in spelled if code not in (ANY_SOURCE, ANY_TARGET)))

    @property
    def description(self) -> str:
        languages = ", ".join(self.languages) or "languages not named"
        return f"{self.format}; {languages}; {counted(len(self.concepts), 'concept')}"
