"""Xbench checklists. What is not understood stays in the file when it is written again."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from lxml import etree

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.layout import DECLARES_ENTITIES
from tmclean_gui.formats.markup import FORBIDDEN_IN_XML, XML_NAMESPACE, Element

_SPACE = f"{{{XML_NAMESPACE}}}space"
_REPLACEMENT = "tmclean-replacement"
_OPTIONS = {
    "casecheck": "case_sensitive",
    "wholeword": "whole_word",
    "notrim": "keeps_edge_spaces",
    "normalizewhitespace": "any_space",
    "normalizeaccents": "ignores_accents",
    "powersearch": "power_search",
}
_EMPTY = '<xbench-checklist version="1.0"><checklist/></xbench-checklist>'


class Mode(StrEnum):
    SIMPLE = "simple"
    REGEX = "regexp"
    WILDCARDS = "msword"


class Term(NamedTuple):
    """The condition on one side. Without text, there is none."""

    text: str = ""
    mode: str = Mode.SIMPLE
    """A file may name a mode that is not a `Mode`."""
    case_sensitive: bool = False
    whole_word: bool = False
    keeps_edge_spaces: bool = False
    any_space: bool = False
    """Tabs, line breaks and no-break spaces count as spaces."""
    ignores_accents: bool = False
    power_search: bool = False


class Rule(NamedTuple):
    name: str
    source: Term = Term()
    target: Term = Term()
    description: str = ""
    category: str = ""
    replacement: str | None = None
    """What to suggest for the target's matches. An empty one deletes them."""
    enabled: bool = True
    written: str = ""
    """The XML that it was read from. Edit a rule with `_replace`, so that this is kept."""

    @property
    def label(self) -> str:
        return self.name.strip() or " / ".join(filter(None, (self.source.text, self.target.text)))


class Checklist(NamedTuple):
    name: str
    rules: tuple[Rule, ...] = ()
    inherits: tuple[str, ...] = ()
    """Paths as they are written, on the disk of whoever made the checklist."""
    written: str = _EMPTY


def read_checklist(path: Path) -> Checklist:
    with naming(path):
        try:
            root = _parse(path.read_bytes())
        except etree.XMLSyntaxError as error:
            cause = (error.msg or "").partition(", line ")[0]
            raise UserError(f"line {error.lineno or 1}: it is not well-formed XML ({cause}).") from None
        tree = root.getroottree()
        if (dtd := tree.docinfo.internalDTD) is not None and dtd.entities():
            raise UserError(DECLARES_ENTITIES)
        if (entity := next(root.iter(etree.Entity), None)) is not None:
            raise UserError(f"line {entity.sourceline}: XML does not know the entity {entity.text}")
        if root.tag != "xbench-checklist" or (first := root.find("checklist")) is None:
            raise UserError(f"line {root.sourceline}: it is not an Xbench checklist (.xbckl).")
        return Checklist(
            first.get("name", path.stem),
            tuple(map(_rule_from, root.iterfind("checklist/check"))),
            tuple(_text_of(inherit).strip() for inherit in root.iterfind("checklist/inherit")),
            etree.tostring(tree, encoding="unicode"),
        )


def unknown_entries(checklist: Checklist) -> Iterator[str]:
    """What stands among the rules and may be one, though the published format does not have it."""
    for element in _parse(checklist.written).iterfind("checklist/*"):
        if element.tag not in ("check", "inherit", "description", "timestamp"):
            yield f"<{element.tag!s}> {element.get('name') or _text_of(element).strip()[:80]}".strip()


def unknown_options(rule: Rule) -> Iterator[str]:
    """What the rule's terms ask for beyond the published format."""
    sides = ["source", "target"]
    for term in _parse(rule.written).iterfind("term") if rule.written else ():
        if (side := term.get("type", "")) not in sides:
            yield f'a further term of type="{side}"'
            continue
        sides.remove(side)
        for name, value in term.items():
            if name not in (*_OPTIONS, "type", "searchmode", _SPACE) and value != "no":
                yield f'{name}="{value}"'


def write_checklist(checklist: Checklist) -> bytes:
    root = _parse(checklist.written)
    [first, *_] = lists = root.findall("checklist")
    first.set("name", _writable(checklist.name))
    inherited = {_text_of(inherit).strip(): inherit for inherit in root.iterfind("checklist/inherit")}
    for element in root.findall("checklist/inherit"):
        if _text_of(element).strip() not in checklist.inherits:
            _remove(element)
    for place, path in enumerate(path for path in checklist.inherits if path not in inherited):
        first.insert(place, element := etree.Element("inherit", name=PureWindowsPath(_writable(path)).stem))
        element.text, element.tail = path, "\n    "
    # Each rule takes the place of an old one, so that comments and unknown entries stay about where they were.
    old = root.findall("checklist/check")
    for place, rule in enumerate(checklist.rules):
        element = _element_of(rule)
        if place < len(old):
            element.tail = old[place].tail
            old[place].addnext(element)
        else:
            element.tail = "\n    "
            lists[-1].append(element)
    for element in old:
        _remove(element)
    return etree.tostring(root.getroottree(), encoding="utf-8", xml_declaration=True) + b"\n"


def _parse(xml: str | bytes) -> Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True))


def _rule_from(check: Element) -> Rule:
    return Rule(
        check.get("name", ""),
        _term_from(check.find("term[@type='source']")),
        _term_from(check.find("term[@type='target']")),
        _text_of(check.find("description")),
        check.get("categories", ""),
        check.get(_REPLACEMENT),
        not _is_yes(check.get("disabled")),
        etree.tostring(check, encoding="unicode", with_tail=False),
    )


def _term_from(term: Element | None) -> Term:
    if term is None:
        return Term()
    options = {field: _is_yes(term.get(attribute)) for attribute, field in _OPTIONS.items()}
    return Term(_text_of(term), term.get("searchmode") or Mode.SIMPLE, **options)


def _element_of(rule: Rule) -> Element:
    check = _parse(rule.written or '<check name=""/>')
    was = _rule_from(check)
    for attribute, value, old_value in (
        ("name", rule.name, was.name),
        ("categories", rule.category, was.category),
        (_REPLACEMENT, rule.replacement, was.replacement),
        ("disabled", None if rule.enabled else "yes", None if was.enabled else "yes"),
    ):
        if value is None and old_value is not None:
            del check.attrib[attribute]
        elif value is not None and value != old_value:
            check.set(attribute, _writable(value))
    for side, term, old_term in (("source", rule.source, was.source), ("target", rule.target, was.target)):
        if term != old_term or not rule.written:
            element = _filled(check, f"term[@type='{side}']", term.text)
            element.attrib.update({"type": side, "searchmode": str(term.mode)})
            element.attrib.update({name: "yes" if getattr(term, field) else "no" for name, field in _OPTIONS.items()})
    if rule.description != was.description:
        _filled(check, "description", rule.description)
    if not rule.written:
        etree.indent(check, level=2)
    return check


def _filled(check: Element, path: str, text: str) -> Element:
    if (element := check.find(path)) is None:
        element = etree.SubElement(check, path.partition("[")[0])
    del element[:]
    element.text = _writable(text)
    element.set(_SPACE, "preserve")
    return element


def _writable(text: str) -> str:
    if control := FORBIDDEN_IN_XML.search(text):
        raise UserError(f"a checklist cannot hold the control character U+{ord(control[0]):04X}.")
    return text


def _remove(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def _text_of(element: Element | None) -> str:
    return "" if element is None else str(element.xpath("string()"))


def _is_yes(value: str | None) -> bool:
    return (value or "").lower() in ("yes", "true", "1")
