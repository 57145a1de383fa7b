"""Streams the units of one TMX file, repaired and made fit to stand under another header."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

from more_itertools import chunked

from tmclean_gui.errors import naming
from tmclean_gui.formats import markup
from tmclean_gui.formats.layout import Extent, Gap
from tmclean_gui.formats.tmx import with_source_language
from tmclean_gui.formats.xml_file import ParsedUnit, XmlFile
from tmclean_gui.maintenance.operations.header import COMMENT, Header
from tmclean_gui.maintenance.operations.inputs import READ_AT_ONCE, repaired
from tmclean_gui.maintenance.operations.outcome import Outcome
from tmclean_gui.maintenance.operations.unit import Unit, Variant

_NEXT_EXPORT = re.compile(r"<(?:tmx|header)[\s/>]")
_ENVELOPE = re.compile(r"</?(?:body|tmx)(?:\s[^<>]*)?>|<\?xml\s[^<>]*>|<!DOCTYPE[^<>]*>|[\ufeff\x1a\0]")
_OLD_LANGUAGE_ATTRIBUTE = re.compile(r"(<tuv(?![^<>]*\sxml:lang)(?:\s[^<>]*?)?\s)(?=lang\s*=)")
_SURVEYED = 2000


class Memory:
    def __init__(self, path: Path, xml: XmlFile) -> None:
        """`path` is the file as she knows it."""
        self.path, self.size, self._xml = path, xml.path.stat().st_size, xml
        self._sources: dict[tuple[str, ...], int | None] = {}
        with xml.path.open("rb") as stream:
            scanner = xml.scanner(stream)
            next(iter(scanner), None)
        self.header = Header(self._unprefixed("".join(xml.texts(scanner.gaps[:1]))))

    @cached_property
    def first_units(self) -> list[Unit]:
        return list(islice(self.units(self.header.copy(), Outcome(), lambda _: None), _SURVEYED))

    @cached_property
    def languages(self) -> list[str]:
        """Of the first units, the source first and then the commonest."""
        seen = Counter(variant.language for unit in self.first_units for variant in unit.variants)
        sources = Counter(one.language for unit in self.first_units if (one := self.source_of(unit, unit.variants)))
        return list(dict.fromkeys(code for code, _ in (*sources.most_common(1), *seen.most_common()) if code))

    def source_of(self, unit: Unit, variants: Sequence[Variant]) -> Variant | None:
        """The one that the review shows as the source."""
        codes = [variant.language for variant in variants]
        if (key := (unit.element.get("srclang", ""), *codes)) not in self._sources:
            pairs = self._xml.format.read(unit.element, {"srclang": self.header.source_language}).pairs
            wanted = pairs[0][1].source_lang if pairs else next(iter(codes), "")
            self._sources[key] = codes.index(wanted) if wanted in codes else None
        return None if (at := self._sources[key]) is None else variants[at]

    def units(
        self, under: Header, outcome: Outcome, advance: Callable[[int], None], is_merged: bool = False
    ) -> Iterator[Unit]:
        """`under` takes in the headers and last comments met on the way. `advance` gets the bytes that are done."""
        xml, number, damaged, first_damage = self._xml, 0, 0, ""
        language, namespaces = under.source_language, under.root.nsmap
        frame: list[Gap] = []
        with naming(self.path), xml.path.open("rb") as stream:
            scanner = xml.scanner(stream)
            for extents in chunked(scanner, READ_AT_ONCE):
                advance(extents[0].start)
                comments = self._between(scanner.gaps, frame, under)
                for extent, parsed in zip(extents, xml.parse(extents), strict=True):
                    number += 1
                    if damage := parsed.damage:
                        damaged, first_damage = damaged + 1, first_damage or damage.description
                    text = self.fitted(parsed, extent, language, namespaces)
                    if is_merged and "lang" in text.replace("xml:lang", ""):
                        text = _OLD_LANGUAGE_ATTRIBUTE.sub(r"\1xml:", text)
                    is_doubtful = bool(damage and not damage.has_one_reading)
                    unit = Unit(parsed.xml, parsed.element, number, comments.pop(extent.start, ""), is_doubtful)
                    yield unit if text == parsed.xml else unit.rewritten(text)
                under.last_comments += comments.values()
            under.last_comments += self._between(scanner.gaps, frame, under).values()
            frame_damage = xml.frame_damage(frame)
        if damaged:
            outcome.remark(repaired(self.path, damaged, first_damage))
        if frame_damage:
            outcome.remark(f"{self.path.name}: damage outside the units repaired. {frame_damage}")

    def fitted(self, unit: ParsedUnit, extent: Extent, language: str, namespaces: dict[str | None, str]) -> str:
        text = self._unprefixed(unit.xml)
        if unit.scope.get("srclang", language) != language:
            text = with_source_language(text, extent.scope, language)
        if len(extent.scope) > ("srclang" in unit.scope):
            start_tag = text.partition(">")[0]
            lacking = (
                (f"xmlns:{prefix}", uri)
                for prefix, uri in unit.element.nsmap.items()
                if prefix and namespaces.get(prefix) != uri and f"{prefix}:" in text
                if f"xmlns:{prefix}" not in start_tag
            )
            text = text.replace("<tu", "<tu" + markup.attributes(lacking), 1)
        return text

    def _between(self, gaps: list[Gap], frame: list[Gap], under: Header) -> dict[int, str]:
        """What stands between units, as comments, by where it ends. Empties `gaps`, so that they do not pile up."""
        comments = {}
        for gap, text in zip(gaps, self._xml.texts(gaps), strict=True):
            is_first = not frame
            if is_first or COMMENT.sub("", text).strip() or gap.end == self.size:
                frame.append(gap)
            if is_first:
                continue
            found = [c if markup.is_well_formed(c) else markup.comment(c) for c in COMMENT.findall(text)]
            rest = self._unprefixed(COMMENT.sub("", text))
            if pasted := _NEXT_EXPORT.search(rest):
                rest, head = rest[: pasted.start()], rest[pasted.start() :]
                under.take_in(Header(head if head.startswith("<tmx") else f"<tmx>{head}"))
            if stray := _ENVELOPE.sub("", rest).strip():
                found.append(markup.comment(stray))
            if found:
                comments[gap.end] = "\n".join(found)
        gaps.clear()
        return comments

    def _unprefixed(self, text: str) -> str:
        prefix = self._xml.prefix
        return text.replace(f"<{prefix}", "<").replace(f"</{prefix}", "</") if prefix else text
