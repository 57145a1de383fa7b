"""PowerSearch: expressions joined by and, or and not."""

from itertools import pairwise
from typing import NamedTuple

from tmclean_gui.errors import UserError
from tmclean_gui.text.patterns import lazy_pattern

_TOKEN = lazy_pattern(r'"(?:[^"]|"")*+"|-(?=[^\s)])|[()"]|[^\s()]+')


class Operand(NamedTuple):
    text: str


class Not(NamedTuple):
    inner: "Query"


class Joined(NamedTuple):
    parts: tuple["Query", ...]
    needs_all: bool


Query = Operand | Not | Joined


def parse(text: str) -> Query:
    """A space binds more tightly than `or`."""
    found = list(_TOKEN.finditer(text))
    for before, after in pairwise(found):
        if before.end() == after.start() and before[0] not in ("-", "(", '"') and after[0] != ")":
            raise UserError(f"in PowerSearch, “{before[0]}{after[0]}” needs double quotes around it, or a space.")
    tokens = [token[0] for token in reversed(found)]
    query = _alternatives(tokens)
    if tokens:
        raise UserError("a ) closes nothing. Put text with brackets in double quotes.")
    return query


def _alternatives(tokens: list[str]) -> Query:
    parts = [_conjunction(tokens)]
    while tokens and tokens[-1].lower() == "or":
        tokens.pop()
        parts.append(_conjunction(tokens))
    return Joined(tuple(parts), needs_all=False) if len(parts) > 1 else parts[0]


def _conjunction(tokens: list[str]) -> Query:
    parts = [_single(tokens)]
    while tokens and tokens[-1].lower() not in ("or", ")"):
        if tokens[-1] == "AND":
            tokens.pop()
        parts.append(_single(tokens))
    return Joined(tuple(parts), needs_all=True) if len(parts) > 1 else parts[0]


def _single(tokens: list[str]) -> Query:
    token = tokens.pop() if tokens else ""
    if token.lower() in ("", ")", '""', "or"):
        place = f"before {token}" if token in (")", "or", "OR") else "at the end or between quotes"
        raise UserError(f'there is nothing to search for {place}. To find the word “or”, write "or".')
    if token == '"':
        raise UserError('a double quote is not closed. Inside quotes, write "" for the sign itself.')
    if token == "-":
        return Not(_single(tokens))
    if token == "(":
        inner = _alternatives(tokens)
        if not tokens:
            raise UserError("a ( is not closed.")
        tokens.pop()
        return inner
    return Operand(token[1:-1].replace('""', '"') if token.startswith('"') else token)
