"""The people who worked on a memory: who they are, and where text names them."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from html import unescape
from unicodedata import normalize
from urllib.parse import quote, unquote

import regex
from ahocorasick_rs import AhoCorasick

from tmclean_gui.formats import markup
from tmclean_gui.formats.markup import Element
from tmclean_gui.maintenance.operations.header import choices, is_picklist
from tmclean_gui.maintenance.operations.unit import short_name

_USER_FIELD = re.compile(
    r"^(?:creation|change)id$|(?:ed|[ _-])[ _-]?by$|(?:^|[\W_]|last|creation|change|commit|changing)"
    r"(?:user|author|translator|reviewer|revis[eo]r|proofreader|editor|linguist|creator|modifier|owner|manager|pm"
    r"|contact|übersetzer|bearbeiter|lektor|korrektor|aut(?:or|eur|ore)|tradu(?:cteur|ctor|ttore|tor)|r[eé]viseur"
    r"|relecteur|vertaler)s?(?:[ _-]?(?:name|id))?$"
)
_HOMES = r"(?:\b[A-Za-z]:[\\/]+(?i:Users|Documents(?: |%20)and(?: |%20)Settings)|(?<![\w.-])/Users)"
_OWNER = r"""[\\/]+([^\\/<>"$\n{]{1,40})[\\/]"""
_HOME_IN_FIELD = re.compile(rf"(?:{_HOMES}|(?<![\w.-])/home){_OWNER}")
# In a link, /home/ is more often a part of a web site.
_HOME_IN_CODE = re.compile(_HOMES + _OWNER)
_AUTHOR_IN_CODE = re.compile(r"""[\s:](?:author|username)\s*=\s*(?:"([^"<>]+)"|'([^'<>]+)')""")
_SHORTEST_INFLECTED = 9
_JOINTS = (" ", "  ", ", ", ".", "_", "-", "%20")
# These say how a unit was made, which tools read, and name nobody.
_NOBODY = {"", "mt!", "align!", "mt", "nmt", "amt", "alignment", "auto-aligned"}
# Accounts whose names are ordinary words. Where text has them, it does not mean the account.
_ORDINARY = {
    *("admin", "administrator", "anonymous", "author", "default", "demo", "editor", "guest", "import", "local"),
    *("manager", "me", "none", "owner", "public", "reviewer", "root", "server", "shared", "system", "test"),
    *("translator", "unknown", "user", "username"),
}
_PART_OF_WORD = regex.compile(r"[[\p{L}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]]", regex.V1)


@lru_cache(maxsize=1024)
def is_user_field(name: str) -> bool:
    return bool(_USER_FIELD.search(short_name(name).lower()))


def is_somebody(name: str) -> bool:
    return name.strip().lower() not in _NOBODY


class Users:
    def __init__(self, further_names: Iterable[str], ordinary_words: Iterable[str]) -> None:
        self._ordinary = {*_ORDINARY, *(word.lower() for word in ordinary_words)}
        self._names: dict[str, None] = {}
        self.add(further_names)

    def add(self, names: Iterable[str]) -> None:
        for name in filter(is_somebody, names):
            self._names[name.strip()] = None

    def learn(self, root: Element, is_header: bool = False) -> None:
        """All learning comes before any finding."""
        for element in root.iter():
            found = [value for name, value in element.items() if is_user_field(name.rpartition("}")[2])]
            kind = markup.local_name(element)
            if element.text and kind in ("bpt", "ept", "ph", "it", "ut"):
                found += _owners(_HOME_IN_CODE, element.text)
                found += (unescape("".join(quoted)) for quoted in _AUTHOR_IN_CODE.findall(element.text))
            elif element.text and kind in ("prop", "note"):
                found += _owners(_HOME_IN_FIELD, element.text)
                if is_user_field(element.get("type", "")):
                    found += choices(element) if is_header and is_picklist(element) else [element.text]
            self.add(found)

    def key(self, name: str) -> str:
        """The same for each way to write one person's name."""
        folded = _folded(name.strip())
        return self._spellings.get(folded, (folded, False))[0]

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Each name's range and key. Ranges may overlap."""
        if not self._spellings:
            return
        folded = _folded(text)
        for _, start, end in self._automaton.find_matches_as_indexes(folded, overlapping=True):
            # A full name is hardly the start of another word, but it may have a case ending.
            may_go_on = " " in folded[start:end] and end - start >= _SHORTEST_INFLECTED
            before, after = text[start - 1 : start], "" if may_go_on else text[end : end + 1]
            if any(
                _PART_OF_WORD.match(a) and _PART_OF_WORD.match(b)
                for a, b in ((before, text[start]), (after, text[end - 1]))
            ):
                continue
            key, is_capitalized_word = self._spellings[folded[start:end]]
            # Mark is a user, and "mark" is not, unless it is a folder.
            if not (is_capitalized_word and text[start].islower() and before not in ("/", "\\")):
                yield start, end, key

    @cached_property
    def _spellings(self) -> dict[str, tuple[str, bool]]:
        spellings: dict[str, tuple[str, bool]] = {}
        for name in self._names:
            account = name.rpartition("\\")[2]
            person = account.partition("@")[0] if "." in account.partition("@")[0] else account
            person = re.sub(r"\s*[(<].*", "", person)
            words = re.split(r"[\s._,]+", person)
            forms = [name, account, person]
            if 1 < len(words) < 4 and all(map(str.isalpha, words)):
                turned = [words[-1], *words[:-1]]
                forms += [joint.join(order) for order in (words, turned) for joint in _JOINTS]
            forms += [spelled for form in forms if not form.isascii() for spelled in _encodings(form)]
            key = next((spellings[form][0] for form in map(_folded, forms) if form in spellings), _folded(name))
            for form in forms:
                is_long = len(form) > 2 or (len(form) == 2 and not _PART_OF_WORD.match(form))
                if is_long and any(map(str.isalpha, form)) and form.lower() not in self._ordinary:
                    spellings.setdefault(_folded(form), (key, form.isalpha() and form[0].isupper()))
        return spellings

    @cached_property
    def _automaton(self) -> AhoCorasick:
        return AhoCorasick(list(self._spellings))


def _owners(home: re.Pattern[str], text: str) -> list[str]:
    """Not a variable such as %USERNAME%."""
    return [name for name in map(unquote, home.findall(text)) if "%" not in name]


def _encodings(name: str) -> list[str]:
    """As a Mac's file names, a link and markup within text write it."""
    return [normalize("NFD", name), quote(name), name.encode("ascii", "xmlcharrefreplace").decode()]


def _folded(text: str) -> str:
    """As long as `text`, so that offsets hold."""
    return text.replace("İ", "i").replace("\u00a0", " ").replace("\n", " ").lower().replace("ς", "σ")
