"""Xbench's three search modes, translated for the `regex` module."""

import re
from typing import NamedTuple

from tmclean_gui.checks.checklists.clues import NO_CLUES, Clues, clue, of_all, of_any, of_run
from tmclean_gui.checks.checklists.folding import folding
from tmclean_gui.errors import UserError
from tmclean_gui.formats.xbckl import Mode, Term

# Where a script has no spaces, any character may begin or end a word.
_SPACED_LETTER = r"[^\W\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_WORD_EDGE = f"(?!(?<={_SPACED_LETTER}){_SPACED_LETTER})"
# A positive look-ahead would keep the library from skipping to where the next character matches.
_SIGNS = {".": ".", "<": rf"(?!\W|\Z){_WORD_EDGE}", ">": rf"(?<=\w){_WORD_EDGE}"}
_DIGITS = "0123456789"
_LISTED_SETS = {
    "digit": _DIGITS,
    "xdigit": f"{_DIGITS}abcdefABCDEF",
    "control": "".join(map(chr, range(0x1A))),
    "space": " \t\n\v\f\r\x85\xa0",
    "symbol": "$+<=>^`|~¢£¤¥¦§¨©¬®¯°±´¶¸×÷",
    **dict.fromkeys(("num", "number"), f"{_DIGITS}¹²³¼½¾"),
    **dict.fromkeys(("sep", "separator"), " \xa0"),
    **dict.fromkeys(("punct", "punctuation"), "!\"#%&'()*,-./:;?@[\\]_{}¡«\xad·»¿"),
}
_OPEN_SETS = {
    **dict.fromkeys(("alpha", "letter"), r"\p{L}\p{M}"),
    **dict.fromkeys(("alphanum", "letterdigit"), r"\p{L}\p{M}\p{Nd}"),
}
_INSTEAD_OF_ESCAPE = {
    "d": "[:digit:]",
    "D": "[^[:digit:]]",
    "s": "[:space:]",
    "S": "[^[:space:]]",
    "w": "[:letterdigit:]",
    "W": "[^[:letterdigit:]]",
    "b": "< or >",
    "p": "[:letter:]",
    "t": r"\x09",
    "n": r"\x0A",
    "u": r"\x and four digits",
}
_MOST_CLUES_IN_SET = 40
# The library writes out each counted repeat when it compiles, which no time limit covers.
_LARGEST_SIZE = 10_000


class Expression(NamedTuple):
    pattern: str
    """Variable 1 is the group `v1`. Where its value comes from elsewhere, `recall("1")` holds the place."""
    clues: Clues
    stores: frozenset[str]
    recalls: frozenset[str]
    """The variables that another expression must store."""


class _Part(NamedTuple):
    pattern: str
    clues: Clues = NO_CLUES
    is_exact: bool = False
    """Each match is one of the clues and no more, so they can be joined to a neighbour's."""
    size: int = 1


def recall(variable: str) -> str:
    return f"(?#{variable})"


def translate(text: str, term: Term) -> Expression:
    """`text` is the term's, or one operand of its PowerSearch."""
    if term.mode not in tuple(Mode):
        raise UserError(f"there is no search mode called “{term.mode}”.")
    parser = _Parser(text, term)
    whole = parser.literal(text) if term.mode == Mode.SIMPLE else parser.whole()
    pattern = f"{_WORD_EDGE}(?:{whole.pattern}){_WORD_EDGE}" if term.whole_word else whole.pattern
    return Expression(pattern, whole.clues, frozenset(parser.stores), frozenset(parser.recalls))


class _Parser:
    def __init__(self, text: str, term: Term) -> None:
        self.stores: set[str] = set()
        self.recalls: set[str] = set()
        self._text, self._at = text, 0
        self._is_regex = term.mode == Mode.REGEX
        self._folding = folding(term.any_space, term.ignores_accents)

    def literal(self, text: str) -> _Part:
        return _Part(re.escape(text.translate(self._folding)), clue(text), is_exact=True)

    def whole(self) -> _Part:
        whole = self._alternatives()
        if self._take(r"\)"):
            raise self._error("this ) closes nothing. Write \\) for the sign itself")
        return whole

    def _alternatives(self) -> _Part:
        branches = [self._sequence()]
        while self._take(r"\|"):
            branches.append(self._sequence())
        patterns, clues, _, sizes = zip(*branches, strict=True)
        return _Part("|".join(patterns), of_any(clues), size=sum(sizes))

    def _sequence(self) -> _Part:
        parts = [_Part(r"\A")] if self._take(r"\^") else []
        while self._at < len(self._text) and self._text[self._at] not in "|)":
            parts.append(self._repeated(self._item()))
        run = of_run(part.clues if part.is_exact else NO_CLUES for part in parts)
        clues = of_all([run, *(part.clues for part in parts)])
        return _Part("".join(part.pattern for part in parts), clues, size=sum(part.size for part in parts))

    def _item(self) -> _Part:
        if self._take(r"\("):
            return self._group()
        if self._take(r"(?=\[:\w+:\])"):
            return self._set_of([self._set_member()], negated=False)
        if self._take(r"\["):
            return self._set()
        if self._take(r"\$(?=[|)]|\Z)"):
            return _Part(r"\Z")
        if sign := self._take("[.<>]"):
            return _Part(_SIGNS[sign[0]])
        if self._is_regex and (variable := self._take("@([0-9])")):
            if variable[1] in self.stores:
                return _Part(f"(?P=v{variable[1]})")
            self.recalls.add(variable[1])
            return _Part(recall(variable[1]))
        if not self._is_regex and (wildcard := self._take("[*?]")):
            return _Part(".*?" if wildcard[0] == "*" else ".?")
        if sign := self._take("[*+?{%^$]" if self._is_regex else "[@{^$]"):
            raise self._error(f"{sign[0]} cannot stand here. Write \\{sign[0]} for the sign itself")
        return self.literal(self._character())

    def _group(self) -> _Part:
        inner = self._alternatives()
        if not self._take(r"\)"):
            raise self._error("a ( is not closed")
        if self._is_regex and (variable := self._take("=([0-9])")):
            self.stores.add(variable[1])
            return inner._replace(pattern=f"(?P<v{variable[1]}>{inner.pattern})")
        return inner._replace(pattern=f"(?:{inner.pattern})")

    def _repeated(self, part: _Part) -> _Part:
        while sign := self._take(
            ("[*+?%]" if self._is_regex else "@") + r"|\{(?=,?[0-9])([0-9]{0,9})(,?)([0-9]{0,9})\}"
        ):
            if sign[0] == "%":
                part = part._replace(pattern=f"(?i:{part.pattern})")
                continue
            if sign[0] in "*+?@":
                least, most = int(sign[0] in "+@"), "1" if sign[0] == "?" else ""
            else:
                least, most = int(sign[1] or 1), sign[3] if sign[2] else sign[1]
            if most and int(most) < least:
                raise self._error(f"{sign[0]} counts backwards")
            if (size := part.size * (least + 1)) > _LARGEST_SIZE:
                raise self._error("this repeats too often")
            part = _Part(f"(?:{part.pattern}){{{least},{most}}}", part.clues if least else NO_CLUES, size=size)
        return part

    def _set(self) -> _Part:
        negated = bool(self._take(r"\^" if self._is_regex else "[!^]"))
        members = [self._set_member()]
        while not self._take(r"\]"):
            members.append(self._set_member())
        return self._set_of(members, negated)

    def _set_of(self, members: list[_Part], negated: bool) -> _Part:
        clues = NO_CLUES if negated else of_any(member.clues for member in members)
        return _Part(f"[{'^' * negated}{''.join(member.pattern for member in members)}]", clues, is_exact=True)

    def _set_member(self) -> _Part:
        if self._at == len(self._text):
            raise self._error("a [ is not closed")
        if named := self._take(r"\[:(\w+):\]"):
            if named[1] in _OPEN_SETS:
                return _Part(_OPEN_SETS[named[1]])
            if named[1] not in _LISTED_SETS:
                raise self._error(f"there is no set called {named[0]}")
            return self._listed(_LISTED_SETS[named[1]])
        first = self._character()
        if not self._take(r"-(?=[^\]])(?!\[:)"):
            return self._listed(first)
        if (last := self._character()) < first:
            raise self._error(f"the range {first}-{last} runs backwards")
        codes = range(ord(first), ord(last) + 1)
        clues = of_any(clue(chr(code)) for code in codes) if len(codes) <= _MOST_CLUES_IN_SET else NO_CLUES
        return _Part(f"{re.escape(first)}-{re.escape(last)}", clues)

    def _listed(self, characters: str) -> _Part:
        folded = characters.translate(self._folding) or characters
        return _Part(re.escape(folded), of_any(map(clue, folded)))

    def _character(self) -> str:
        if code := self._take(r"\\x([0-9A-Fa-f]{4}|[0-9A-Fa-f]{2})"):
            return chr(int(code[1], 16))
        if (taken := self._take(r"(?s)\\(.)|[^\\]")) is None:
            raise self._error("it ends with a \\. Write \\\\ for the sign itself")
        # Xbench would look for the bare letter, which whoever wrote this cannot have meant.
        if instead := _INSTEAD_OF_ESCAPE.get(taken[1]):
            raise self._error(f"Xbench's syntax has no {taken[0]}. Write {instead}")
        return taken[1] or taken[0]

    def _take(self, pattern: str) -> re.Match[str] | None:
        if match := re.compile(pattern).match(self._text, self._at):
            self._at = match.end()
        return match

    def _error(self, cause: str) -> UserError:
        return UserError(f"at character {max(self._at, 1)} of “{self._text[:200]}”, {cause}.")
