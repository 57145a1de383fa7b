"""Paths that are too long for Windows in their plain form."""

import os
import sys
from pathlib import Path

_LONGEST_PLAIN_PATH = 259


def reachable(path: Path) -> Path:
    """The same path, in a form that Windows takes however long it is. Unless set up to, it stops at 259 characters."""
    if sys.platform == "win32":
        return Path(extended(os.path.abspath(path)) or path)  # noqa: PTH100
    return path


def extended(windows_path: str) -> str:
    """The long form of an absolute Windows path, or nothing where the path needs none."""
    if len(windows_path.encode("utf-16-le", "surrogatepass")) <= 2 * _LONGEST_PLAIN_PATH:
        return ""
    if windows_path.startswith("\\\\?\\"):
        return windows_path
    return f"\\\\?\\UNC{windows_path[1:]}" if windows_path.startswith("\\\\") else f"\\\\?\\{windows_path}"
