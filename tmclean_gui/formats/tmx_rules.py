"""The rules of TMX 1.4 that a well-formed unit can still break."""

import re

from tmclean_gui.formats.markup import ATTRIBUTE, Element, local_name

_ANNOTATED = frozenset({"o-encoding", "xml:lang", "lang"})
_DATED = frozenset(
    {"o-encoding", "datatype", "usagecount", "lastusagedate", "creationtool", "creationtoolversion", "o-tmf"}
    | {"creationdate", "creationid", "changedate", "changeid"}
)
_ATTRIBUTES = {
    "tu": _DATED | {"tuid", "segtype", "srclang"},
    "tuv": _DATED | {"xml:lang", "lang"},
    "prop": _ANNOTATED | {"type"},
    "note": _ANNOTATED,
    "seg": {"xml:space"},
    "bpt": {"i", "x", "type"},
    "ept": {"i"},
    "it": {"pos", "x", "type"},
    "ph": {"x", "assoc", "type"},
    "hi": {"x", "type"},
    "ut": {"x"},
    "sub": {"datatype", "type"},
}
_REQUIRED = {"prop": "type", "bpt": "i", "ept": "i", "it": "pos"}
_REQUIRED_OF_HEADER = {"creationtool", "creationtoolversion", "segtype", "o-tmf", "adminlang", "srclang", "datatype"}
_DATE = (
    re.compile(r"\d{4}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])[0-5]\d[0-5]\dZ"),
    "a date like 20240131T154500Z",
)
_NUMBER = (re.compile(r"\d+"), "a number")
_VALUES = {
    "creationdate": _DATE,
    "changedate": _DATE,
    "lastusagedate": _DATE,
    "usagecount": _NUMBER,
    "i": _NUMBER,
    "x": _NUMBER,
    "pos": (re.compile("begin|end"), "begin or end"),
    "assoc": (re.compile("[pfb]"), "p, f or b"),
    "segtype": (re.compile("block|paragraph|sentence|phrase"), "block, paragraph, sentence or phrase"),
}
_INLINE = "((bpt|ept|it|ph|hi|ut) )*"
_CONTENT = {
    "tu": (re.compile("((note|prop) )*(tuv )*"), "notes and properties, then <tuv> elements"),
    "tuv": (re.compile("((note|prop) )*seg "), "notes and properties, then one <seg>"),
    **dict.fromkeys(("seg", "hi", "sub"), (re.compile(_INLINE), "text and TMX's inline elements")),
    **dict.fromkeys(("bpt", "ept", "it", "ph", "ut"), (re.compile("(sub )*"), "code and <sub> elements")),
    **dict.fromkeys(("prop", "note"), (re.compile(""), "text alone")),
}
_XML = "{http://www.w3.org/XML/1998/namespace}"

# Units of one file have few shapes, and checking each unit afresh would double the time that reading takes.
_breach_by_shape: dict[tuple[object, ...], str] = {}
_MOST_SHAPES = 5000


def breach_in(unit: Element) -> str:
    """The first rule that the unit breaks, or empty."""
    shape: list[object] = []
    for element in unit.iter():
        shape += element.tag, len(element)
        for name, value in element.items():
            shape.append(name)
            if name in _VALUES and not _VALUES[name][0].fullmatch(value):
                return f"{name} is “{value[:40]}”, where TMX wants {_VALUES[name][1]}"
    key = tuple(shape)
    if (breach := _breach_by_shape.get(key)) is None:
        if len(_breach_by_shape) > _MOST_SHAPES:
            _breach_by_shape.clear()
        breach = _breach_by_shape[key] = next(filter(None, map(_breach_of_shape, unit.iter())), "")
    return breach or _unpaired_on_every_side(unit)


def breach_in_header(head: str) -> str:
    """`head` is the start of the file."""
    if not (header := re.search(r"<(?:\w+:)?header(?=[\s/>])[^<]*", head)):
        return "it has no <header>"
    missing = _REQUIRED_OF_HEADER - {attribute["name"] for attribute in ATTRIBUTE.finditer(header[0])}
    return f"its <header> lacks {', '.join(sorted(missing))}" if missing else ""


def _unpaired_on_every_side(unit: Element) -> str:
    """A fault of one side alone is the `tag` check's, which can also mend it."""
    if next(unit.iter("{*}bpt", "{*}ept"), None) is None:
        return ""
    for seg in unit.iter("{*}seg"):
        openings, closings = (sorted(code.get("i", "") for code in seg.iter(name)) for name in ("{*}bpt", "{*}ept"))
        if openings == closings and len(set(openings)) == len(openings):
            return ""
    return "each <bpt> needs one <ept> with the same i"


def _breach_of_shape(element: Element) -> str:
    name = local_name(element)
    written = {attribute.replace(_XML, "xml:") for attribute in element.attrib}
    content, allowed = _CONTENT[name]  # An unknown element has already failed its parent.
    if unknown := written - _ATTRIBUTES[name]:
        return f"TMX has no attribute {min(unknown)} on <{name}>"
    if name == "tuv" and not written & {"xml:lang", "lang"}:
        return "<tuv> has no language"
    if name in _REQUIRED and _REQUIRED[name] not in written:
        return f"<{name}> has no {_REQUIRED[name]} attribute"
    if not content.fullmatch("".join(f"{local_name(inner)} " for inner in element)):
        held = ", ".join(dict.fromkeys(f"<{local_name(inner)}>" for inner in element)) or "nothing"
        return f"<{name}> holds {held}, where TMX wants {allowed}"
    return ""
