"""Small pieces of XML: parsing them safely, naming them and writing them."""

import re
from collections.abc import Iterable
from xml.parsers import expat

from lxml import etree

Element = etree._Element

XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace"
FORBIDDEN_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
NAME = r"[^\W\d][\w.-]*+(?::[^\W\d][\w.-]*+)?"
ATTRIBUTE = re.compile(
    rf"""(?<![\w.:-])(?P<name>{NAME})\s*+=\s*+(?P<value>"[^"]*+"|'[^']*+'|[^\s<>"']+?(?=\s|/?>|$))"""
)
"""Also matches a value without quotes, which only damaged files have."""


NotWellFormed = (etree.XMLSyntaxError, ValueError)


def parse(xml: str) -> Element:
    """Parse strictly. `xml` never has a DOCTYPE, so nothing can be loaded or expanded."""
    # Real files have text nodes over 10 MB. A parser is not shared, since threads may not share one.
    parser = etree.XMLParser(
        huge_tree=True, resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False
    )
    root = etree.fromstring(xml, parser)
    # lxml overlooks an undeclared prefix when a mere warning follows it, as memoQ's namespace always causes.
    if any(error.domain_name == "NAMESPACE" for error in parser.error_log.filter_from_errors()):
        raise ValueError("A namespace prefix is not declared.")
    return root


def is_well_formed(content: str) -> bool:
    """Whether `content` could stand inside an element. Its namespace prefixes need not be declared."""
    try:
        expat.ParserCreate().Parse(f"<content>{content}</content>", True)
    except (expat.ExpatError, ValueError):
        return False
    return True


def children(element: Element, name: str) -> list[Element]:
    """The children of that name in the element's own namespace. Extensions reuse names such as `source`."""
    return list(element.iterchildren(str(element.tag).removesuffix(local_name(element)) + name))


def child(element: Element, name: str) -> Element | None:
    return next(iter(children(element, name)), None)


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def written_name(element: Element) -> str:
    return f"{element.prefix}:{local_name(element)}" if element.prefix else local_name(element)


def escape(text: str) -> str:
    # A parser would turn a raw carriage return into a line feed.
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#13;")


def quoted(value: str) -> str:
    return '"' + escape(value).replace('"', "&quot;").replace("\n", "&#10;").replace("\t", "&#9;") + '"'


def attributes(named_values: Iterable[tuple[str, str]]) -> str:
    return "".join(f" {name}={quoted(value)}" for name, value in named_values)


def start_tag(element: Element, empty: bool = False) -> str:
    """Unlike lxml's own output, it declares only the namespaces that the element itself brings in."""
    named_values = [(_attribute_name(element, name), value) for name, value in element.items()]
    parent = element.getparent()
    if parent is not None and (own := element.nsmap) != (inherited := parent.nsmap):
        named_values += [
            (f"xmlns:{prefix}" if prefix else "xmlns", uri)
            for prefix, uri in own.items()
            if inherited.get(prefix) != uri
        ]
    return f"<{written_name(element)}{attributes(named_values)}{'/' if empty else ''}>"


def end_tag(element: Element) -> str:
    return f"</{written_name(element)}>"


def serialize(element: Element) -> str:
    content = escape(element.text or "") + "".join(serialize(inner) + escape(inner.tail or "") for inner in element)
    return start_tag(element) + content + end_tag(element) if content else start_tag(element, empty=True)


def text_of(element: Element) -> str:
    return "".join(element.itertext()) if len(element) else element.text or ""


def _attribute_name(element: Element, name: str) -> str:
    if not name.startswith("{"):
        return name
    uri, _, local = name[1:].rpartition("}")
    prefix = "xml" if uri == XML_NAMESPACE else next(p for p, bound in element.nsmap.items() if p and bound == uri)
    return f"{prefix}:{local}"


def comment(text: str) -> str:
    return f"<!-- {re.sub('-(?=-)', '- ', FORBIDDEN_IN_XML.sub(' ', text))} -->"
