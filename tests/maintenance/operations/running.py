"""Runs an operation on small files, and reads its results with a parser that is not the program's."""

from xml.etree import ElementTree

from tmclean_gui.formats.sources import find_sources
from tmclean_gui.maintenance.operations.flow import Task
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.workspace.progress import unreported

XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def inputs(*paths):
    return [Input(source) for source in find_sources(paths)]


def perform(operation, *paths, out="out.tmx"):
    task = Task(operation, inputs(*paths), paths[0].with_name(out))
    preview, outcome = task.preview(unreported), task.perform(unreported)
    assert preview == outcome
    return outcome


def result(operation, *paths, out="out.tmx"):
    return perform(operation, *paths, out=out).files[0].path


def memory(path, *units, header="", attributes='srclang="en"', root='version="1.4"', encoding="utf-8"):
    body = "\n".join(units)
    text = f'<?xml version="1.0" encoding="{encoding}"?>\n<tmx {root}><header {attributes}>{header}</header>\n'
    path.write_bytes(f"{text}<body>\n{body}\n</body></tmx>".encode(encoding))
    return path


def multilingual(attributes="", **texts):
    variants = "".join(
        f'<tuv xml:lang="{code.replace("_", "-")}"><seg>{text}</seg></tuv>' for code, text in texts.items()
    )
    return f"<tu{attributes and ' ' + attributes}>{variants}</tu>"


def prop(name, value):
    return f'<prop type="{name}">{value}</prop>'


def texts(path):
    """For each unit, its languages with their texts."""
    units = ElementTree.parse(path).iterfind(".//{*}tu")
    return [[(v.get(XML_LANG), "".join(v.find("{*}seg").itertext())) for v in tu.iterfind("{*}tuv")] for tu in units]


def header_of(path):
    return ElementTree.parse(path).find("{*}header")


def properties(holder):
    return [(element.get("type"), element.text or "") for element in holder.iterfind(".//{*}prop")]


def units_of(path):
    return ElementTree.parse(path).findall(".//{*}tu")
