"""What a TMX file holds outside its units, and the union of that for several files."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Self

from lxml import etree

from tmclean_gui import __version__
from tmclean_gui.formats import markup
from tmclean_gui.formats.encoding import UTF_8
from tmclean_gui.formats.frame import repair_frame
from tmclean_gui.formats.markup import Element
from tmclean_gui.formats.tmx import Tmx

ANY_LANGUAGE = "*all*"
COMMENT = re.compile(r"<!--.*?-->|<\?(?!xml\s|tmclean-).*?\?>", re.DOTALL)
_DEFAULT_NAMESPACE = re.compile(r"""\sxmlns\s*=\s*(?:"[^"]*"|'[^']*')""")
# Trados and memoQ state these once for the whole memory.
_SETTING = re.compile(r"x-(?:TMName|Recognizers|TokenizerFlags|WordCountFlags)|name|targetlang")
_UNITS = "tmclean-units"
_REQUIRED = {
    "creationtool": "TMClean",
    "creationtoolversion": __version__,
    "segtype": "sentence",
    "o-tmf": "unknown",
    "adminlang": "en",
    "srclang": ANY_LANGUAGE,
    "datatype": "unknown",
}


class Header:
    def __init__(self, text: str) -> None:
        """`text` is what stands before a file's first unit. Damage in it is repaired."""
        frame = "".join(repair_frame([text, ""], UTF_8, Tmx.layout)).partition("?>")[2]
        self.comments: list[str] = COMMENT.findall(frame)
        self.last_comments: list[str] = []
        frame = COMMENT.sub("", frame)
        # Taken off, so that the properties of files with and without it are alike.
        self._namespace = found[0] if (found := _DEFAULT_NAMESPACE.search(frame.partition(">")[0])) else ""
        self.root = markup.parse(frame.replace(self._namespace, "", 1))
        if (element := self.root.find(".//header")) is None:
            self.root.insert(0, element := etree.Element("header"))
        self.element: Element = element
        for name, value in _REQUIRED.items():
            element.set(name, element.get(name) or value)
        self.root.set("version", self.root.get("version") or "1.4")

    @property
    def source_language(self) -> str:
        return self.element.get("srclang", "")

    @property
    def properties(self) -> list[Element]:
        return self.element.findall("prop")

    def set_languages(self, source: str, target: str) -> None:
        self.element.set("srclang", source)
        # memoQ names the target language too.
        for stated in self.element.iterfind("prop[@type='targetlang']"):
            stated.text = target or stated.text

    def copy(self) -> Self:
        twin = deepcopy(self)
        twin.element = next(twin.root.iter("header"))
        return twin

    def add(self, element: Element) -> None:
        element.tail = "\n"
        self.element.append(element)

    def take_in(self, other: "Header") -> None:
        """Its fields, notes and unknown attributes join these. The rest of what it says is kept as a comment."""
        if any(self.element.get(name, value) != value for name, value in other.element.items()):
            self.comments.append(markup.comment(f"Merged with {markup.start_tag(other.element, empty=True)}"))
        for name, value in other.element.items():
            self.element.set(name, self.element.get(name, value))
        self.comments = list(dict.fromkeys([*self.comments, *other.comments]))
        present = set(map(markup.serialize, self.element))
        by_name = {stated.get("type"): stated for stated in self.properties}
        for child in other.element:
            own = by_name.get(child.get("type")) if child.tag == "prop" else None
            if own is not None and is_picklist(own):
                set_choices(own, [*choices(own), *choices(child)])
            elif own is not None and not (own.text or "").strip():
                own.text = child.text
            elif markup.serialize(child) not in present and (own is None or (child.text or "").strip()):
                if own is not None and _SETTING.fullmatch(own.get("type", "")):
                    self.comments.append(markup.comment(f"Merged with {markup.serialize(child)}"))
                else:
                    self.add(deepcopy(child))

    def around_units(self) -> tuple[str, str]:
        """The text before the units, and the text after them."""
        root = deepcopy(self.root)
        if (body := root.find(".//body")) is None:
            body = etree.SubElement(root, "body")
        body.append(etree.ProcessingInstruction(_UNITS))
        xml = etree.tostring(root, encoding="unicode").replace("<tmx", f"<tmx{self._namespace}", 1)
        before, after = re.split(rf"<\?{_UNITS} ?\?>", xml)
        lines = ['<?xml version="1.0" encoding="UTF-8"?>', *self.comments, before.rstrip(), ""]
        return "\n".join(lines), "\n".join([*self.last_comments, f"{after}\n"])


def is_picklist(declaration: Element) -> bool:
    return declaration.get("type", "").endswith("Picklist")


def choices(picklist: Element) -> Iterator[str]:
    return filter(None, (picklist.text or "").split(","))


def set_choices(picklist: Element, values: list[str]) -> None:
    picklist.text = ",".join(dict.fromkeys(values))
