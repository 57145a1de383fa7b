"""Tells a file's format from its first characters. Extensions are no guide."""

import html
import re
from typing import NamedTuple

from tmclean_gui.errors import UserError
from tmclean_gui.formats import mqxliff, mxliff, sdlxliff, txlf
from tmclean_gui.formats.format import Format
from tmclean_gui.formats.layout import DECLARES_ENTITIES
from tmclean_gui.formats.markup import ATTRIBUTE, FORBIDDEN_IN_XML
from tmclean_gui.formats.tmx import Tmx
from tmclean_gui.formats.xliff1 import Xliff1
from tmclean_gui.formats.xliff2 import Xliff2

HEAD_BYTES = 1 << 18
_DIALECTS: dict[str, type[Format]] = {
    sdlxliff.NAMESPACE: sdlxliff.SdlXliff,
    mqxliff.NAMESPACE: mqxliff.MqXliff,
    mxliff.NAMESPACE: mxliff.MXliff,
    txlf.NAMESPACE: txlf.Txlf,
}
_COMMENT = re.compile(r"<!--(?:[^-]|-(?!-))*+-->")
_START_TAG = re.compile(r"<(?P<prefix>[A-Za-z][\w-]*+:)?(?P<name>[A-Za-z][\w.-]*+)(?P<rest>[\s/>][^<]*+)")
_TOOL = re.compile(r"""\s(?:creationtool|tool-name|tool|tool-id)\s*=\s*(?:"([^"<]{1,200})"|'([^'<]{1,200})')""")


class Recognized(NamedTuple):
    format: type[Format]
    prefix: str
    """The namespace prefix of the format's own elements, with its colon."""
    version: str
    tool: str


def root_name(head: str) -> str:
    """The name of the root element, or empty where the text does not begin as XML."""
    root = _START_TAG.search(_COMMENT.sub("", head))
    return root["name"] if root and head.lstrip("\ufeff \t\r\n").startswith("<") else ""


def recognize(head: str) -> Recognized:
    head = _COMMENT.sub("", head)
    root = _START_TAG.search(head)
    if "<!ENTITY" in head[: root.start() if root else None] or re.search(
        r"<!DOCTYPE[^>]{0,1000}?\[[^\]]{0,100000}?<!ENTITY", head[:100000]
    ):
        raise UserError(DECLARES_ENTITIES)
    if not head.strip():
        raise UserError("the file is empty.")
    if not root or root["name"] not in ("tmx", "xliff"):
        found = f": its root element is <{root['name']}>" if root and root_name(head) else ""
        raise UserError(f"this is not a translation memory or a bilingual file that TMClean can read{found}.")
    stated = {match["name"]: match["value"].strip("\"'") for match in ATTRIBUTE.finditer(root["rest"])}
    version = stated.get("version", "")
    chosen: type[Format]
    if root["name"] == "tmx":
        chosen = Tmx
    elif version.startswith("2") or "srcLang" in stated:
        chosen = Xliff2
    else:
        chosen = next((_DIALECTS[value] for value in stated.values() if value in _DIALECTS), Xliff1)
    tool = html.unescape(match[1] or match[2]) if (match := _TOOL.search(head)) else ""
    return Recognized(chosen, root["prefix"] or "", FORBIDDEN_IN_XML.sub("", version), FORBIDDEN_IN_XML.sub("", tool))
