"""The formats that can be exported."""

from pathlib import Path

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.exports.corpus import TextExport
from tmclean_gui.maintenance.exports.export import Export
from tmclean_gui.maintenance.exports.memories import TmxExport, XliffExport
from tmclean_gui.maintenance.exports.tables import TsvExport, XlsxExport

KINDS: dict[str, type[Export]] = {
    "tmx": TmxExport,
    "xliff": XliffExport,
    "xlsx": XlsxExport,
    "tsv": TsvExport,
    "text": TextExport,
}


def kind_for(destination: Path) -> type[Export]:
    """By its extension. A folder takes line-aligned text."""
    extension = destination.suffix.lower()
    if not extension or destination.is_dir():
        return TextExport
    for kind in KINDS.values():
        if extension in kind.extensions:
            return kind
    known = ", ".join(extension for kind in KINDS.values() for extension in kind.extensions)
    raise UserError(f"{destination}: the name must end in one of {known}, or be a folder for line-aligned text.")
