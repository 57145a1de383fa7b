"""Makes damaged XML well-formed without losing any of its text, and says what was wrong."""

import html.entities
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from tmclean_gui.formats.layout import Layout
from tmclean_gui.formats.markup import ATTRIBUTE, FORBIDDEN_IN_XML, NAME

# No branch can run past the next token of its own kind, so stray openings cost linear time.
_TOKEN = re.compile(
    r"(?P<opaque><!--(?:[^-]|-(?!-))*+-->|<\?(?![xX][mM][lL]\s)[A-Za-z][\w-]*+(?:\s[^<>]*)?\?>"
    r"|<!\[CDATA\[(?:(?!<!\[CDATA\[|\]\]>).)*+\]\]>)"
    rf"|<(?P<closing>/)?(?P<name>{NAME})"
    rf"""(?P<attributes>(?:\s*+{NAME}\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>"']+?(?=\s|/?>))){{0,200}}+)\s*+(?P<empty>/)?>""",
    re.DOTALL,
)
_TEXT_DAMAGE = re.compile(
    rf"&(?:#[0-9]{{1,10}};|#x[0-9a-fA-F]{{1,8}};|\w{{1,40}};)?|<|\]\]>|{FORBIDDEN_IN_XML.pattern}"
)
_UNFINISHED_MARKUP = re.compile(r"</?(?:[\w:-]+(?:\s[^<>]*)?)?\Z|&#?\w{0,8}\Z|[\udc00-\udcff]{1,3}\Z")
_HOLDING_TEXT = ("seg", "source", "seg-source", "target")
_XML_ENTITIES = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"}
# Word keeps its non-breaking and optional hyphens as these controls. Any other one parts words.
_FOR_CONTROL = {"\x1e": "\u2011", "\x1f": "\u00ad", "\x00": "", "\ufffe": "", "\uffff": ""}


class Cause(NamedTuple):
    offset: int
    description: str
    has_one_reading: bool = True


class Repair(NamedTuple):
    xml: str
    causes: list[Cause]


def repair_unit(xml: str, layout: Layout, prefixes: Iterable[str], ends_file: bool) -> Repair:
    """`prefixes` are the namespace prefixes declared around it."""
    # Inside a unit, <body> or <header> is HTML that was never escaped.
    return _Repairer(layout._replace(containers=(), header=""), prefixes).run(xml, ends_file)


def repair_document(xml: str, layout: Layout) -> str:
    return _Repairer(layout, ()).run(xml, ends_file=True).xml


def survives_repair(tag: str) -> bool:
    """False for a start tag so broken that the repair turns it into text."""
    return bool(_TOKEN.fullmatch(tag))


def valid_uri(namespace: str) -> str:
    """Real files have namespaces with spaces, which XML allows and lxml refuses."""
    return quote(namespace, safe=":/#?=@+,;~", errors="replace")


class _Open(NamedTuple):
    name: str
    piece: int
    offset: int
    as_written: str


class _Repairer:
    def __init__(self, layout: Layout, prefixes: Iterable[str]) -> None:
        self._layout, self._prefixes = layout, {"xml", "xmlns", *prefixes}
        self._structure = {layout.unit, layout.header, *layout.containers, *layout.parents}
        self._pieces: list[str] = []
        self._causes: list[Cause] = []
        self._open: list[_Open] = []
        self._open_names: Counter[str] = Counter()

    def run(self, xml: str, ends_file: bool) -> Repair:
        done = 0
        for token in _TOKEN.finditer(xml):
            self._pieces.append(self._text(xml[done : token.start()], done))
            done = token.end()
            if token["opaque"]:
                self._pieces.append(FORBIDDEN_IN_XML.sub(lambda m: self._character(m[0], done), token[0]))  # noqa: B023
            elif token["closing"]:
                self._close(token)
            else:
                self._start(token)
        rest = xml[done:]
        if ends_file and self._open:
            self._causes.append(Cause(len(xml), "the file is cut off", has_one_reading=False))
            rest = _UNFINISHED_MARKUP.sub("", rest)
        elif self._open and re.search(r"<[\w/][^<>]*\Z", rest):
            self._causes.append(Cause(len(xml), "it stops inside a tag", has_one_reading=False))
        self._pieces.append(self._text(rest, done))
        # A unit that stops in mid-text may have been split by an unescaped mention of its own element.
        self._close_down_to(0, has_one_reading=not self._is_in_text, quietly=ends_file)
        return Repair("".join(self._pieces), sorted(self._causes))

    @property
    def _is_in_text(self) -> bool:
        return any(self._open_names[name] for name in _HOLDING_TEXT)

    def _is_declared(self, name: str) -> bool:
        return ":" in name and name.partition(":")[0] in self._prefixes

    def _doubt_if_foreign(self, name: str, offset: int) -> None:
        if ":" in name and not self._is_declared(name) and self._is_in_text:
            self._causes.append(Cause(offset, f"<{name}> may be text", has_one_reading=False))

    def _start(self, token: re.Match[str]) -> None:
        name = token["name"]
        self._make_room_for(name, token.start())
        tag = f"<{name}{self._attributes(token)}{token['empty'] or ''}>"
        is_as_written = not self._causes or self._causes[-1].offset < token.start()
        self._pieces.append(token[0] if is_as_written else tag)
        if token["empty"]:
            self._doubt_if_foreign(name, token.start())
        else:
            self._push(name, token.start(), token[0])

    def _push(self, name: str, offset: int, as_written: str) -> None:
        self._open.append(_Open(name, len(self._pieces) - 1, offset, as_written))
        self._open_names[name] += 1

    def _make_room_for(self, name: str, offset: int) -> None:
        """Close what cannot hold this element, or open the parent that it has lost."""
        parents = self._layout.parents.get(name, ())
        if not parents or (self._open and self._open[-1].name in parents):
            return
        if any(self._open_names[parent] for parent in parents):
            depth = next(n for n in range(len(self._open), 0, -1) if self._open[n - 1].name in parents)
            # Only a unit's main parts show for certain that what came before them has ended.
            self._close_down_to(depth, has_one_reading=parents == (self._layout.unit,))
        elif not any(self._open_names[container] for container in self._layout.containers):
            self._make_room_for(parents[0], offset)
            self._causes.append(Cause(offset, f"<{name}> has no <{parents[0]}> around it", has_one_reading=False))
            self._pieces.append(f"<{parents[0]}>")
            self._push(parents[0], offset, "")

    def _close(self, token: re.Match[str]) -> None:
        name = token["name"]
        if self._open_names[name]:
            self._close_down_to(next(n for n in range(len(self._open), 0, -1) if self._open[n - 1].name == name))
            self._open_names[self._open.pop().name] -= 1
            self._doubt_if_foreign(name, token.start())
            if token["attributes"] or token["empty"]:
                self._causes.append(Cause(token.start(), f"</{name}> is malformed"))
            self._pieces.append(f"</{name}>")
        elif name in self._structure:
            # The text before such an end tag has lost its place.
            self._causes.append(Cause(token.start(), f"</{name}> closes nothing", name not in _HOLDING_TEXT))
        else:
            self._pieces.append(self._text(token[0], token.start()))

    def _close_down_to(self, depth: int, has_one_reading: bool = True, quietly: bool = False) -> None:
        while len(self._open) > depth:
            name, piece, offset, as_written = self._open.pop()
            self._open_names[name] -= 1
            is_inline = name in self._layout.inline
            if is_inline or name in self._structure or self._is_declared(name) or quietly:
                self._pieces.append(f"</{name}>")
                if not quietly:
                    # Nothing shows where an inline code ended and the text went on.
                    is_sure = has_one_reading and not is_inline and not self._is_in_text
                    self._causes.append(Cause(offset, f"<{name}> is not closed", is_sure))
            else:
                # Something like <br> or <Enter>: text that was never escaped.
                self._pieces[piece] = self._text(as_written, offset)

    def _attributes(self, token: re.Match[str]) -> str:
        offset, values = token.start(), dict[str, str]()
        for attribute in ATTRIBUTE.finditer(token["attributes"]):
            name, value = attribute["name"], attribute["value"]
            if value[0] not in "\"'" or not token["attributes"][attribute.start() - 1].isspace():
                self._causes.append(Cause(offset, f"the attribute {name} lacks its quotes or a space"))
            value = self._text(value[1:-1] if value[0] in "\"'" else value, offset).replace('"', "&quot;")
            if name.partition(":")[0] == "xmlns":
                self._prefixes.add(name.partition(":")[2])
                if " " in value:
                    self._causes.append(Cause(offset, f"the namespace {name} is not a valid address"))
                    value = valid_uri(value)
            if name in values:
                is_same = values[name] == value
                self._causes.append(Cause(offset, f"the attribute {name} is repeated", is_same))
                name = name if is_same else f"{name.replace(':', '-')}-{len(values)}"
            values[name] = value
        for name in (token["name"], *values):
            prefix, colon, _ = name.partition(":")
            if colon and prefix not in self._prefixes:
                self._causes.append(Cause(offset, f"the prefix of {name} is not declared"))
                values[f"xmlns:{prefix}"] = f"urn:undeclared:{valid_uri(prefix)}"
        return "".join(f' {name}="{value}"' for name, value in values.items())

    def _text(self, text: str, offset: int) -> str:
        return _TEXT_DAMAGE.sub(lambda match: self._mend(match[0], offset + match.start()), text)

    def _mend(self, found: str, offset: int) -> str:
        if found in _XML_ENTITIES:
            return found
        if found in ("<", "]]>"):
            self._causes.append(Cause(offset, f"“{found}” is not escaped"))
            return html.escape(found)
        if found.startswith("&#"):
            number = int(found[3:-1], 16) if found[2] == "x" else int(found[2:-1])
            if number > 0x10FFFF or 0xD800 <= number <= 0xDFFF:
                self._causes.append(Cause(offset, f"{found} is not a character", has_one_reading=False))
                return html.escape(found)
            return self._character(chr(number), offset) if FORBIDDEN_IN_XML.match(chr(number)) else found
        if not found.startswith("&"):
            return self._character(found, offset)
        if meant := html.entities.html5.get(found[1:] if found.endswith(";") else ""):
            self._causes.append(Cause(offset, f"{found} is an HTML entity, which XML does not know"))
            return html.escape(meant)
        self._causes.append(Cause(offset, "“&” is not escaped"))
        return html.escape(found)

    def _character(self, character: str, offset: int) -> str:
        if "\ud800" <= character <= "\udfff":
            byte = ord(character) & 0xFF
            self._causes.append(Cause(offset, "it has bytes from another encoding", has_one_reading=False))
            return bytes([byte]).decode("cp1252", "replace") if byte >= 0x80 else "\ufffd"
        self._causes.append(Cause(offset, f"the control character U+{ord(character):04X} is not allowed in XML"))
        return _FOR_CONTROL.get(character, " ")
