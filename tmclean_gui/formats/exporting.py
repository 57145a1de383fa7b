"""Writes pairs as a new TMX 1.4 or XLIFF 1.2 file, whatever format they came from."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from tmclean_gui import __version__
from tmclean_gui.formats.markup import FORBIDDEN_IN_XML, attributes, escape, quoted
from tmclean_gui.text.dates import parse_date, tmx_date
from tmclean_gui.text.language import UNKNOWN, language_of
from tmclean_gui.text.pair import Details, Pair, Properties
from tmclean_gui.text.segment import TAG, Segment, Tag, TagKind

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_ANNOTATION = re.compile(r"</?(?:[\w-]+:)?(?:mrk|sm|em|hi)[\s/>]")
_ELEMENT_NAMES = {"bpt", "ept", "ph", "it", "ut", "g", "x", "bx", "ex", "pc", "sc", "ec"}


class Unit(NamedTuple):
    """A unit in any number of languages."""

    variants: Sequence[tuple[str, Segment]]
    """Each language with its segment, the source first."""
    details: Details = Details()

    @classmethod
    def of(cls, pair: Pair) -> "Unit":
        return cls([(pair.source_lang, pair.source), (pair.target_lang, pair.target)], pair.details)


def tmx_document(
    pairs: Iterable[Pair],
    source_lang: str,
    original_format: str,
    header_properties: Properties = (),
    tool: tuple[str, str] = ("TMClean", __version__),
) -> Iterator[str]:
    """The file's text, piece by piece. `tool` is a name and a version."""
    return multilingual_tmx_document(map(Unit.of, pairs), source_lang, original_format, header_properties, tool)


def multilingual_tmx_document(
    units: Iterable[Unit],
    source_lang: str,
    original_format: str,
    header_properties: Properties = (),
    tool: tuple[str, str] = ("TMClean", __version__),
    datatype: str = "unknown",
) -> Iterator[str]:
    header = {
        "creationtool": tool[0],
        "creationtoolversion": tool[1],
        "segtype": "sentence",
        "o-tmf": original_format,
        "adminlang": "en",
        "srclang": source_lang or "*all*",
        "datatype": datatype,
    }
    yield f'{_DECLARATION}<tmx version="1.4">\n'
    yield _clean(f"<header{attributes(header.items())}>\n{_properties(header_properties)}</header>\n<body>\n")
    yield from (tmx_unit(unit, source_lang) for unit in units)
    yield "</body>\n</tmx>\n"


def xliff_document(pairs: Iterable[Pair], original: str) -> Iterator[str]:
    """A `file` has one language pair, so `pairs` should come sorted by theirs."""
    yield f'{_DECLARATION}<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">\n'
    numbers = count(1)
    for (source_lang, target_lang), run in groupby(
        pairs, key=lambda pair: (_code(pair.source_lang), _code(pair.target_lang))
    ):
        stated = {
            "original": original,
            "source-language": source_lang,
            "target-language": target_lang,
            "datatype": "plaintext",
        }
        yield _clean(f"<file{attributes(stated.items())}>\n<body>\n")
        yield from (_xliff_unit(pair, next(numbers)) for pair in run)
        yield "</body>\n</file>\n"
    yield "</xliff>\n"


def tmx_unit(unit: Unit, source_lang: str) -> str:
    details, own_source_lang = unit.details, unit.variants[0][0]
    bookkeeping = dict(details.bookkeeping)
    stated = {
        "tuid": details.key,
        "srclang": own_source_lang if source_lang and own_source_lang != source_lang else "",
        "creationdate": _date(details.created),
        "creationid": details.created_by,
        "changedate": _date(details.changed),
        "changeid": details.changed_by,
        "usagecount": bookkeeping.pop("usagecount", ""),
        "lastusagedate": _date(bookkeeping.pop("lastusagedate", "")),
    }
    noted = [(name, value) for name, value in bookkeeping.items() if name.startswith("x-")]
    if details.origin and "x-Origin" not in bookkeeping:
        noted.append(("x-Origin", "MT" if details.origin == "machine" else "Alignment"))
    contents = _coded((segment for _, segment in unit.variants), in_xliff=False)
    variants = "".join(
        f"  <tuv xml:lang={quoted(_code(language))}><seg>{content}</seg></tuv>\n"
        for (language, _), content in zip(unit.variants, contents, strict=True)
    )
    return _clean(
        f"<tu{attributes((name, value) for name, value in stated.items() if value)}>\n"
        f"{_properties([*details.context, *details.fields, *noted])}{variants}</tu>\n"
    )


def _xliff_unit(pair: Pair, number: int) -> str:
    source, target = _coded((pair.source, pair.target), in_xliff=True)
    stated = [
        ("id", str(number)),
        *([("resname", pair.details.key)] if pair.details.key else []),
        ("xml:space", "preserve"),
    ]
    notes = "".join(
        f"  <note{attributes([] if name == 'note' else [('from', name)])}>{escape(value)}</note>\n"
        for name, value in pair.details.fields
    )
    return _clean(
        f"<trans-unit{attributes(stated)}>\n"
        f"  <source>{source}</source>\n  <target>{target}</target>\n{notes}</trans-unit>\n"
    )


def _coded(segments: Iterable[Segment], in_xliff: bool) -> list[str]:
    """Each side with its tags as standard codes, numbered so that counterparts share a number."""
    numbers: dict[tuple[str, int], int] = {}
    return [_content(segment, numbers, in_xliff) if segment.tags else escape(segment.text) for segment in segments]


def _content(segment: Segment, numbers: dict[tuple[str, int], int], in_xliff: bool) -> str:
    closings = _closings(segment.tags)
    repeats: dict[str, int] = {}
    closing_numbers: dict[int, int] = {}
    written = []
    for at, tag in enumerate(segment.tags):
        if tag.markup == TAG or _ANNOTATION.match(tag.markup):
            # Comments and tracked changes belong to the working file, not to its translations.
            written.append(TAG if tag.markup == TAG else "")
        elif at in closing_numbers:
            written.append(_code_element("ept", closing_numbers[at], tag, in_xliff))
        else:
            name = tag.link or tag.code or tag.type
            repeats[name] = repeats.get(name, 0) + 1
            number = numbers.setdefault((name, repeats[name]), len(numbers) + 1)
            if at in closings:
                closing_numbers[closings[at]] = number
            written.append(_code_element("bpt" if at in closings else "ph", number, tag, in_xliff))
    runs = segment.text.split(TAG)
    return "".join(escape(run) + code for run, code in zip(runs, [*written, ""], strict=True))


def _closings(tags: tuple[Tag, ...]) -> dict[int, int]:
    """For each opening that is closed in the segment, the position of its closing."""
    unclosed: dict[str, int] = {}
    closings = {}
    for at, tag in enumerate(tags):
        if tag.kind is TagKind.OPEN:
            unclosed[tag.pair] = at
        elif tag.kind is TagKind.CLOSE and tag.pair in unclosed:
            closings[unclosed.pop(tag.pair)] = at
    return closings


def _code_element(name: str, number: int, tag: Tag, in_xliff: bool) -> str:
    keys = ["id"] if in_xliff else {"bpt": ["i", "x"], "ept": ["i"], "ph": ["x"]}[name]
    stated = [(key, str(number)) for key in keys]
    if name != "ept" and not in_xliff and tag.type and tag.type not in _ELEMENT_NAMES:
        stated.append(("type", tag.type))
    return f"<{name}{attributes(stated)}>{escape(tag.code)}</{name}>" if tag.code else f"<{name}{attributes(stated)}/>"


def _properties(properties: Properties) -> str:
    return "".join(
        f"  <note>{escape(value)}</note>\n"
        if name == "note"
        else f"  <prop{attributes([('type', name)])}>{escape(value)}</prop>\n"
        for name, value in properties
    )


def _code(language: str) -> str:
    known = language_of(language)
    return known.code if known.primary != UNKNOWN else language or UNKNOWN


def _date(spelled: str) -> str:
    return tmx_date(moment) if (moment := parse_date(spelled)) else ""


def _clean(xml: str) -> str:
    # Tables and databases can hold controls that XML cannot.
    return FORBIDDEN_IN_XML.sub(" ", xml)
