"""XML of the formats that are only read, parsed piece by piece and within the limits."""

import re
from collections.abc import Container, Generator, Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from tmclean_gui.errors import UserError
from tmclean_gui.formats.encoding import Encoding
from tmclean_gui.formats.imports.text_file import marking_stray_bytes, open_text
from tmclean_gui.formats.layout import DECLARES_ENTITIES, DEEPEST_NESTING, TOO_DEEP
from tmclean_gui.formats.markup import FORBIDDEN_IN_XML

_CHUNK = 1 << 20
# Trados writes Word's control characters as references, which XML forbids too.
_CONTROL = re.compile(
    rf"&#(?:x0*(?:[0-8BCEF]|1[0-9A-F])|0*(?:[0-8]|1[124-9]|2\d|3[01]));|{FORBIDDEN_IN_XML.pattern}", re.I
)
_UNFINISHED_REFERENCE = re.compile(r"&#?\w{0,8}\Z")


class MalformedXmlError(UserError):
    pass


def elements_of_file(path: Path, encoding: Encoding, names: Container[str]) -> Generator[Element]:
    def pieces() -> Iterator[str]:
        held = ""
        with open_text(path, encoding) as file:
            while chunk := file.read(_CHUNK):
                text = held + chunk
                held = match[0] if (match := _UNFINISHED_REFERENCE.search(text[-12:])) else ""
                yield without_controls(text.removesuffix(held))
        yield held

    return elements(pieces(), names)


def without_controls(xml: str) -> str:
    return _CONTROL.sub(" ", marking_stray_bytes(xml))


def elements(pieces: Iterable[str | bytes], names: Container[str]) -> Generator[Element]:
    """The root, with its attributes alone; then each element below it that has one of `names`, whole."""
    collector = _Collector(names)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = collector.start, collector.end
    parser.CharacterDataHandler = collector.text
    parser.EntityDeclHandler = parser.SkippedEntityHandler = _refuse_entity
    try:
        for piece in pieces:
            parser.Parse(piece, False)
            yield from collector.found
            collector.found.clear()
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        yield from collector.found
        cause = expat.ErrorString(error.code)
        raise MalformedXmlError(f"line {error.lineno:,}: the XML is damaged or cut off ({cause}).") from None
    except (LookupError, ValueError):
        raise MalformedXmlError("line 1: the XML declares an encoding that cannot be read.") from None
    yield from collector.found


def _refuse_entity(*_: object) -> None:
    raise UserError(DECLARES_ENTITIES)


class _Collector:
    def __init__(self, names: Container[str]) -> None:
        self.found: list[Element] = []
        self._names = names
        self._depth = self._depth_of_built = 0
        self._builder: TreeBuilder | None = None

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth >= DEEPEST_NESTING:
            raise UserError(TOO_DEEP)
        if self._depth == 1:
            self.found.append(Element(name, attributes))
        elif not self._builder and name in self._names:
            self._builder, self._depth_of_built = TreeBuilder(), self._depth
        if self._builder:
            self._builder.start(name, attributes)

    def end(self, name: str) -> None:
        if self._builder:
            element = self._builder.end(name)
            if self._depth == self._depth_of_built:
                self.found.append(element)
                self._builder = None
        self._depth -= 1

    def text(self, text: str) -> None:
        if self._builder:
            self._builder.data(text)
