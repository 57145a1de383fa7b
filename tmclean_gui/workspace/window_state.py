"""What the window remembers between runs. It is only a convenience, so nothing here ever stops the program."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tmclean_gui.errors import UserError
from tmclean_gui.workspace.atomic import stage
from tmclean_gui.workspace.home import home

FORMAT = 1
Opened = tuple[Path, ...]
"""The files or folders that she opened together."""


class WindowState(NamedTuple):
    theme: str = ""
    text_percent: int = 100
    shows_invisibles: bool = False
    geometry: str = ""
    splitters: Mapping[str, str] = {}
    """Like the geometry, as Qt encodes them."""
    columns: Mapping[str, int] = {}
    recent: tuple[Opened, ...] = ()
    """The latest first."""


def load_state() -> WindowState:
    """A part that is damaged has its default, and the rest is kept."""
    stored, usual = _stored(), WindowState()

    def part(name: str, kind: type, default: Any) -> Any:
        return value if type(value := stored.get(name)) is kind else default

    def by_name(name: str, kind: type) -> dict[str, Any]:
        return {key: value for key, value in part(name, dict, {}).items() if type(value) is kind}

    return WindowState(
        part("theme", str, usual.theme),
        part("text_percent", int, usual.text_percent),
        part("shows_invisibles", bool, usual.shows_invisibles),
        part("geometry", str, usual.geometry),
        by_name("splitters", str),
        by_name("columns", int),
        tuple(tuple(map(Path, names)) for names in part("recent", list, []) if _are_paths(names)),
    )


def remember(**parts: object) -> None:
    """The other parts stay as they are on disk, where another window may have changed them."""
    stored = _stored()
    if isinstance(version := stored.get("format"), int) and version > FORMAT:
        return
    text = json.dumps({**stored, "format": FORMAT, **parts}, default=str, indent=2)
    with suppress(UserError):
        stage(_path(), lambda write: write(text.encode()), like=_path()).commit()


def _stored() -> dict[str, Any]:
    try:
        stored = json.loads(_path().read_bytes())
    except (OSError, UserError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def _are_paths(names: object) -> bool:
    return isinstance(names, list) and bool(names) and all(isinstance(n, str) and n and "\0" not in n for n in names)


def _path() -> Path:
    return home() / "window.json"
