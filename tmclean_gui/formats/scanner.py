"""Finds the byte range of each unit without parsing it, so that damage in one unit cannot reach another."""

import html
import re
from collections.abc import Iterator
from typing import BinaryIO

from tmclean_gui.errors import UserError
from tmclean_gui.formats.encoding import Encoding
from tmclean_gui.formats.layout import DEEPEST_NESTING, TOO_DEEP, Extent, Gap, Layout, Scope
from tmclean_gui.formats.markup import ATTRIBUTE
from tmclean_gui.formats.markup_view import MarkupView
from tmclean_gui.formats.repair import survives_repair

_COMMENT, _CDATA = b"!--", b"![CDATA["
_ENDINGS = {_COMMENT: re.compile(rb"-->"), _CDATA: re.compile(rb"\]\]>")}
_OPENINGS = {opening: re.compile(re.escape(b"<" + opening)) for opening in _ENDINGS}
_REST_OF_TAG = rb"""(?=[\s/>])(?P<rest>(?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+>)?"""


def _token(prefix: str, names: list[str]) -> re.Pattern[bytes]:
    choice = "|".join(map(re.escape, names)).encode()
    name = re.escape(prefix.encode()) + rb"(?P<name>" + choice + rb")"
    return re.compile(rb"<(?:(?P<hiding>!--|!\[CDATA\[)|(?P<closing>/)?" + name + _REST_OF_TAG + rb")")


class Scanner:
    """Iterating gives the units in order. `gaps` is complete once they have all been given."""

    def __init__(self, file: BinaryIO, encoding: Encoding, layout: Layout, prefix: str = "") -> None:
        self.gaps: list[Gap] = []
        self._file, self._encoding, self._layout = file, encoding, layout
        self._width = encoding.width
        self._view = MarkupView(file, encoding)
        self._lookahead = MarkupView(file, encoding)
        self._found_ahead: dict[re.Pattern[bytes], tuple[int, int]] = {}
        # A part that lies outside any unit shows where a unit has lost its start tag.
        parts = [name for name, parents in layout.parents.items() if parents == (layout.unit,)]
        self._starters = {name.encode() for name in (layout.unit, *parts)}
        self._outside = _token(prefix, [layout.unit, *parts, *layout.containers, *filter(None, [layout.header])])
        self._inside = _token(prefix, [layout.unit])
        self._container = _token(prefix, list(layout.containers))
        unit = re.escape(prefix + layout.unit).encode()
        self._boundary = re.compile(rb"</" + unit + rb"\s*>\s*<" + unit + rb"[\s>]")
        self._open: list[tuple[str, Scope]] = [("", ())]

    def __iter__(self) -> Iterator[Extent]:
        view, width = self._view, self._width
        at = last_end = len(self._encoding.bom) // width
        line = 1
        while found := view.search(self._outside, at):
            token, base = found
            start, at = token.start() + base, token.end() + base
            if token["hiding"]:
                at = self._past_hidden(token["hiding"], at, in_unit=False)
            elif token["name"] not in self._starters:
                self._follow_container(token, start, at)
            elif not token["closing"]:
                line = self._pass_gap(last_end, start, line)
                is_whole = token["name"].decode() == self._layout.unit and (token["rest"] or b"").endswith(b"/>")
                at = last_end = at if is_whole else self._end_of_unit(at)
                # A file may stop in the middle of a UTF-16 character.
                end = at * width if at < view.length else self._file.seek(0, 2)
                yield Extent(start * width, end, line, self._open[-1][1])
                line += view.between(start, at).count(b"\n")
        self._pass_gap(last_end, view.length, line, always=True)

    def _pass_gap(self, start: int, end: int, line: int, always: bool = False) -> int:
        between = self._view.between(start, end)
        if always or between.strip(b" \t\r\n"):
            self.gaps.append(Gap(start * self._width, end * self._width, line))
        return line + between.count(b"\n")

    def _end_of_unit(self, content_start: int) -> int:
        at, limit = content_start, self._view.length
        while found := self._view.search(self._inside, at):
            token, base = found
            at = token.end() + base
            if token["hiding"]:
                at = self._past_hidden(token["hiding"], at, in_unit=True)
            elif token["closing"]:
                return at
            else:
                limit = token.start() + base
                break
        # The unit is not closed. It stops where the next one, or the end of its container, starts.
        content = self._view.between(content_start, limit)
        stop = next((token.start() for token in self._container.finditer(content) if token["name"]), len(content))
        return content_start + (stop if limit == self._view.length else len(content[:stop].rstrip()))

    def _past_hidden(self, opening: bytes, at: int, in_unit: bool) -> int:
        """The end of a comment or CDATA section; or `at`, where its opening is stray and would swallow units."""
        end = self._next(_ENDINGS[opening], at)
        if end == self._view.length:
            return at
        reopened = self._next(_OPENINGS[opening], at) < end
        crosses_units = self._next(self._boundary, at) < end
        if opening == _CDATA:
            return at if reopened and crosses_units else end + 3
        return at if reopened or (in_unit and crosses_units) else end + 3

    def _next(self, pattern: re.Pattern[bytes], at: int) -> int:
        # Remembered, or a file full of stray openings would be searched to its end for each one.
        searched_from, found = self._found_ahead.get(pattern, (0, -1))
        if not searched_from <= at <= found:
            found = self._lookahead.position(pattern, at)
            self._found_ahead[pattern] = at, found
        return found

    def _follow_container(self, token: re.Match[bytes], start: int, end: int) -> None:
        name, layout = token["name"].decode(), self._layout
        if token["closing"]:
            names = [open_name for open_name, _ in self._open]
            if name in names:
                del self._open[len(names) - 1 - names[::-1].index(name) :]
            return
        if name == layout.envelope[0]:
            del self._open[1:]
        self._file.seek(start * self._width)
        tag = self._encoding.decode(self._file.read((end - start) * self._width))
        own = {
            match["name"]: html.unescape(match["value"].strip("\"'"))
            for match in ATTRIBUTE.finditer(tag)
            if match["name"] in layout.inherited or match["name"].partition(":")[0] == "xmlns"
        }
        # Units must not rely on a damaged language code, or on a namespace that the repaired file will lack.
        own = {k: v for k, v in own.items() if (survives_repair(tag) if k.startswith("xmlns") else v.isprintable())}
        outer_name, outer = self._open[-1]
        scope = tuple((dict(outer) | own).items()) if own else outer
        if name == layout.header:
            self._open[-1] = outer_name, scope
        elif not tag.endswith("/>"):
            self._open.append((name, scope))
            if len(self._open) > DEEPEST_NESTING:
                raise UserError(TOO_DEEP)
