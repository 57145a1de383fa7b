"""Gettext PO files. Each plural form is a unit of its own."""

import gettext
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from tmclean_gui.errors import UserError
from tmclean_gui.formats.encoding import Encoding, encoding_of
from tmclean_gui.formats.exporting import Unit
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.imports.conversion import Conversion, Converted, unreadable_unit
from tmclean_gui.formats.imports.language_names import language_named
from tmclean_gui.formats.imports.text_file import lines_of
from tmclean_gui.formats.recognize import HEAD_BYTES
from tmclean_gui.text.language import language_of
from tmclean_gui.text.pair import Details
from tmclean_gui.text.segment import compose

Entry = Any
"""Translate Toolkit's `pounit`."""

_LEGACY_CHARSET = re.compile(
    rb"charset=\s*((?:iso-?8859|cp|windows|koi8|euc|gb|big5|shift|sjis|tis)[\w-]*)", re.IGNORECASE
)
_PLURAL_RULE = re.compile(r"\bplural\s*=([^;]*)")
_SCRIPTS = {"latin": "-Latn", "cyrillic": "-Cyrl"}
_ENTRY_START = re.compile(r"#|msgctxt|msgid\b")
_NOT_WHOLE = "this is not a whole PO entry, with a quoted msgid and msgstr"


class _Unreadable(NamedTuple):
    line: int
    text: str


def convert(conversion: Conversion) -> Converted:
    encoding = _encoding(conversion)
    entries = _entries([line.strip() + "\n" for line in lines_of(conversion.path, encoding)])
    before_header = []
    while isinstance(first := next(entries, None), _Unreadable):
        before_header.append(first)
    header: dict[str, str] = {}
    notes = []
    if first is not None and not _text(first.msgid + first.msgctxt) and isinstance(first.msgstr, list):
        named = (line.partition(":") for line in _text(first.msgstr).split("\n"))
        header = {name.strip().lower(): value.strip() for name, _, value in named}
        notes = [("note", text) for text in (_comments(first.othercomments), _text(first.msgstr)) if text]
    elif first is not None:
        entries = chain([first], entries)
    languages = _languages(header, conversion)
    singular = _singular_form(header.get("plural-forms", ""))
    units = (unit for entry in chain(before_header, entries) for unit in _units(entry, languages, singular))
    xml = conversion.write_units(units, languages.source, "PO", notes)
    return Converted(xml, "PO", header.get("x-generator", ""), encoding.label)


def _encoding(conversion: Conversion) -> Encoding:
    """The header tells legacy encodings apart, but is often left as it was when a file is saved as Unicode."""
    if not conversion.source.encoding and not conversion.encoding.codec.startswith("utf"):
        with conversion.path.open("rb") as file:
            declared = _LEGACY_CHARSET.search(file.read(HEAD_BYTES))
        if declared:
            with suppress(UserError):
                return encoding_of(conversion.path, declared[1].decode())
    return conversion.encoding


def _entries(lines: list[str]) -> Iterator[Entry | _Unreadable]:
    from translate.storage import poparser, pypo

    state = poparser.PoParseState(lines, pypo.pounit, "utf-8")
    while not state.eof:
        start = state.lineno
        try:
            entry = poparser.parse_unit(state)
        except (ValueError, IndexError):
            entry = None
        if entry is None or (state.lineno == start and not state.eof) or (entry.msgid and not entry.msgstr):
            end = _next_entry(lines, start - 1)
            yield _Unreadable(start, "".join(lines[start - 1 : end]).strip())
            state.lineno, state.eof = end, False
            state.read_line()
        elif entry.msgid:
            yield entry


def _next_entry(lines: list[str], first: int) -> int:
    """The index of the line that starts the entry after the one at `first`."""
    is_past_opening = False
    for at in range(first, len(lines)):
        line = lines[at].removeprefix("#~").lstrip()
        if is_past_opening and _ENTRY_START.match(line):
            return at
        is_past_opening |= bool(line) and not line.startswith(("#", "|", '"', "msgctxt"))
    return len(lines)


def _languages(header: dict[str, str], conversion: Conversion) -> Languages:
    chosen, path = conversion.languages, conversion.source.path
    team = header.get("language-team", "").partition("<")[0]
    stated = map(_language, (header.get("language", ""), header.get("x-poedit-language", ""), team))
    folder = path.parent.parent.name if path.parent.name == "LC_MESSAGES" else ""
    named = map(_language, (path.stem.rpartition(".")[2], folder))
    if not (target := next(filter(None, chain(stated, [chosen.target], named)), "")):
        raise UserError("its header names no language. Add a line such as “Language: de”, or give --target.")
    # Choosing the language of the translations as the source turns the pairs round; it does not rename msgid.
    chosen_source = "" if language_of(chosen.source).is_like(language_of(target)) else chosen.source
    return Languages(_language(header.get("x-source-language", "")) or chosen_source or "en", target)


def _language(locale: str) -> str:
    name, _, modifier = locale.partition("@")
    primary, dash, region = language_named(name.partition(".")[0]).partition("-")
    return primary and primary + _SCRIPTS.get(modifier, "") + dash + region


def _singular_form(plural_forms: str) -> int | None:
    """The form that translates msgid: the second in Arabic, and none where one form serves all numbers."""
    rule = _PLURAL_RULE.search(plural_forms)
    try:
        form_for = gettext.c2py(rule[1].strip() if rule else "n != 1")
        return None if all(form_for(number) == form_for(1) for number in (0, 2, 5)) else form_for(1)
    except (ValueError, ArithmeticError, SyntaxError):
        return 0


def _units(entry: Entry | _Unreadable, languages: Languages, singular: int | None) -> Iterator[Unit]:
    if isinstance(entry, _Unreadable):
        yield unreadable_unit(entry.text, entry.line, _NOT_WHOLE, languages)
        return
    flags = [flag.strip() for line in entry.typecomments for flag in line[2:].split(",")]
    fields = {
        "note": _comments(entry.othercomments),
        "x-developer-comment": _comments(entry.automaticcomments),
        "x-reference": _comments(entry.sourcecomments),
        "x-flags": ", ".join(flag for flag in flags if flag and flag != "fuzzy"),
        "x-earlier-source": _text(entry.prev_msgid),
        "x-earlier-plural": _text(entry.prev_msgid_plural),
        "x-obsolete": "yes" if entry.obsolete else "",
    }
    is_plural = isinstance(entry.msgstr, dict)
    forms = entry.msgstr if is_plural else {0: entry.msgstr}
    if is_plural and singular not in forms:
        fields["x-singular"] = _text(entry.msgid)
    elif is_plural and len(forms) == 1:
        fields["x-plural"] = _text(entry.msgid_plural)
    for form, target in sorted(forms.items()):
        source = entry.msgid_plural if is_plural and form != singular else entry.msgid
        context = {
            "x-context": _text(entry.msgctxt + entry.msgidcomments),
            "x-context-plural": str(form) if is_plural else "",
        }
        details = Details(
            context=[(name, value) for name, value in context.items() if value],
            fields=[(name, value) for name, value in fields.items() if value],
            status="fuzzy" if "fuzzy" in flags else "",
        )
        yield Unit(
            [(languages.source, compose([_text(source)])), (languages.target, compose([_text(target)]))], details
        )


def _text(quoted_lines: list[str]) -> str:
    from translate.storage.pypo import unquotefrompo

    return str(unquotefrompo(quoted_lines))


def _comments(lines: list[str]) -> str:
    return "\n".join(re.sub(r"^#[.:]?", "", line).strip() for line in lines).strip()
