"""Links and placeholders: the parts of a text that are not language."""

import re
from enum import StrEnum
from typing import NamedTuple


class LiteralKind(StrEnum):
    LINK = "link"
    PLACEHOLDER = "placeholder"


class Literal(NamedTuple):
    kind: LiteralKind
    start: int
    end: int
    text: str


_LITERAL = re.compile(
    r"(?P<link>(?:https?://|www\.)[!-~]*[\w/]|\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)"
    r"|(?P<placeholder>%(?:\d+\$)?[sd]|%\d|\{\w*\}|</?[a-z]\d+/?>)"
)


def find_literals(text: str) -> list[Literal]:
    return [Literal(LiteralKind(str(m.lastgroup)), m.start(), m.end(), m[0]) for m in _LITERAL.finditer(text)]
