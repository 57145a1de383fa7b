"""The checklists that a checklist inherits."""

from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from tmclean_gui.errors import naming
from tmclean_gui.formats.xbckl import read_checklist


def with_inherited(paths: Iterable[Path]) -> list[Path]:
    """These checklists and all that they inherit, each once. Raises UserError for one that cannot be read.

    Each becomes a reference of its own, so that a change to an inherited file means a new scan.
    """
    waiting, found = list(paths), []
    while waiting:
        inherits = read_checklist(path := waiting.pop(0)).inherits
        if (path := path.resolve()) not in found:
            found.append(path)
            waiting += filter(None, (inherited_file(path, written) for written in inherits))
    return found


def inherited_file(heir: Path, written: str) -> Path | None:
    """`written` is a path on someone else's disk or network, so only its last part is used."""
    name = PureWindowsPath(written).name
    with naming(heir.parent):
        alike = [path for path in heir.parent.iterdir() if path.name.casefold() == name.casefold() and path.is_file()]
    return min(alike, key=lambda path: (path.name != name, path.name)).resolve() if alike else None
