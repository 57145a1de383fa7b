"""A file's frame: everything outside its units."""

import re
from collections.abc import Sequence
from xml.parsers import expat

from tmclean_gui.errors import UserError
from tmclean_gui.formats import markup
from tmclean_gui.formats.encoding import Encoding, declared_encoding, is_declared_rightly
from tmclean_gui.formats.layout import DECLARES_ENTITIES, DEEPEST_NESTING, TOO_DEEP, Layout
from tmclean_gui.formats.repair import repair_document

# Stands for the units between two gaps. A file's own text cannot hold it, for it is taken out first.
_UNITS = "<?tmclean-units?>"
# A comment may quote a header. While the frame is repaired, a noncharacter stands for each < in one.
_COMMENT, _HIDDEN = re.compile(r"<!--(?:(?!--|<\?tmclean).)*+-->", re.DOTALL), "\ufdd0"
_PROLOG = re.compile(r"\ufeff|<\?xml\s[^<>]*>|<!DOCTYPE\s[^<>\[]*+(?:\[[^\]]{0,100000}\]\s*)?>")


def frame_damage(gaps: Sequence[tuple[int, str]], encoding: Encoding, layout: Layout) -> str:
    """What keeps the frame from being well-formed, or empty. `gaps` are its stretches, each with its first line."""
    head = gaps[0][1]
    if not is_declared_rightly(head, encoding):
        return f"Line 1: the file declares {declared_encoding(head) or 'no encoding'}, but is in {encoding.label}."
    parser = expat.ParserCreate("utf-8", namespace_separator="\x01")
    depth = 0

    def follow(step: int) -> None:
        nonlocal depth
        if (depth := depth + step) >= DEEPEST_NESTING:
            raise UserError(TOO_DEEP)

    def refuse_entity(*_: object) -> None:
        raise UserError(DECLARES_ENTITIES)

    parser.StartElementHandler = lambda *_: follow(1)
    parser.EndElementHandler = lambda _: follow(-1)
    parser.EntityDeclHandler = refuse_entity
    lines_fed = 0
    for number, (line, text) in enumerate(gaps, start=1):
        is_last = number == len(gaps)
        try:
            # An empty element in the units' place shows units that lie outside the root.
            parser.Parse((text if is_last else text + "<units/>").encode(errors="surrogatepass"), is_last)
        except expat.ExpatError:
            cause = _cause(expat.ErrorString(parser.ErrorCode), text, layout, is_first=number == 1)
            return f"Line {line + max(0, parser.ErrorLineNumber - 1 - lines_fed):,}: {cause}."
        lines_fed += text.count("\n")
    return ""


def repair_frame(gaps: Sequence[str], encoding: Encoding, layout: Layout) -> list[str]:
    """A well-formed text for each gap. Exports that were pasted together become one document."""
    frame = _PROLOG.sub("", _UNITS.join(gap.replace(_UNITS, "") for gap in gaps))
    frame = _COMMENT.sub(lambda comment: "<" + comment[0][1:].replace("<", _HIDDEN), frame)
    for name in layout.envelope:
        frame = _keep_first_opening(frame, name, layout.inherited)
    if layout.header:
        frame = _merge_headers(frame, layout.header)
    root = re.search(rf"<(?:[\w-]+:)?{layout.envelope[0]}[\s>/]", frame)
    start = root.start() if root and _UNITS not in frame[: root.start()] else 0
    before = frame[:start].strip()
    if before and not (before.startswith("<!--") and before.endswith("-->") and markup.is_well_formed(before)):
        before = markup.comment(before)
    declaration = f'<?xml version="1.0" encoding="{encoding.label}"?>\n'
    whole = declaration + before + repair_document(frame[start:], layout) + "\n"
    repaired = whole.replace(_HIDDEN, "<").split(_UNITS)
    if len(repaired) != len(gaps) or frame_damage([(1, gap) for gap in repaired], encoding, layout):
        raise UserError("the part outside its units is too damaged to repair.")
    return repaired


def _cause(error: str | None, text: str, layout: Layout, is_first: bool) -> str:
    if not is_first and re.search(rf"<{layout.envelope[0]}[\s>]", text):
        return "a second export is pasted after the first"
    return {
        expat.errors.XML_ERROR_NO_ELEMENTS: "the end of the file is missing",
        expat.errors.XML_ERROR_UNCLOSED_TOKEN: "the end of the file is missing",
        expat.errors.XML_ERROR_MISPLACED_XML_PI: "something stands before the XML declaration",
        expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: "the file goes on after its end",
        expat.errors.XML_ERROR_UNBOUND_PREFIX: "a namespace prefix is not declared",
        expat.errors.XML_ERROR_TAG_MISMATCH: "an element outside the units is not closed",
    }.get(error or "", "there is a stray character outside the units")


def _keep_first_opening(frame: str, name: str, inherited: frozenset[str]) -> str:
    """Drop the element's later start tags, keeping their namespaces, and its end tags: the repair closes it."""
    qualified = rf"(?:[\w-]+:)?{name}"
    if not (openings := list(re.finditer(rf"<{qualified}(?:\s[^<>]*)?(?<!/)>", frame))):
        return frame
    first, *later = openings
    if any(_languages(tag[0], inherited) != _languages(first[0], inherited) for tag in later):
        raise UserError(
            "the documents that are pasted together in it have different languages, and one file cannot hold them."
            " Export it to TMX, or split it."
        )
    declared = {attribute["name"] for attribute in markup.ATTRIBUTE.finditer(first[0])}
    namespaces = {
        a["name"]: a[0] for tag in later for a in markup.ATTRIBUTE.finditer(tag[0]) if a["name"].startswith("xmlns:")
    }
    added = "".join(f" {written}" for prefix, written in namespaces.items() if prefix not in declared)
    rest = re.sub(rf"</?{qualified}(?:\s[^<>]*)?>", "", frame[first.end() :])
    return f"{frame[: first.end() - 1]}{added}>{rest}"


def _languages(tag: str, inherited: frozenset[str]) -> dict[str, str]:
    stated = (attribute for attribute in markup.ATTRIBUTE.finditer(tag) if attribute["name"] in inherited)
    return {attribute["name"]: attribute["value"].strip("\"'").lower() for attribute in stated}


def _merge_headers(frame: str, name: str) -> str:
    """Later headers become comments. Their properties join the first, since Trados declares its fields there."""
    header = re.compile(
        rf"<{name}(?:\s[^<>]*)?/>|<{name}(?:\s[^<>]*)?>(?:(?!<{name}|<\?tmclean).)*?</{name}\s*>", re.DOTALL
    )
    if len(headers := list(header.finditer(frame))) < 2:
        return frame
    first, *later = headers
    found = (prop for match in later for prop in re.findall(r"<prop\s[^<>]*>[^<]*</prop>", match[0]))
    added = "".join(prop for prop in dict.fromkeys(found) if prop not in first[0])
    opened = f"{first[0][:-2]}>" if first[0].endswith("/>") else first[0][: first[0].rindex("<")]
    rest = header.sub(lambda match: markup.comment(match[0]), frame[first.end() :])
    return f"{frame[: first.start()]}{opened}{added}</{name}>{rest}"
