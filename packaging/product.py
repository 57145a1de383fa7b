"""What every system's package says of the program, and where the build puts things."""

import platform
from pathlib import Path
from typing import NamedTuple

from tmclean_gui import __version__
from tmclean_gui.formats.sources import FILE_FILTERS

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
NAME, VERSION = "TMClean", __version__
DESCRIPTION = "Cleans translation memories and runs translation QA, offline"
COPYRIGHT = "Free software under the GNU General Public License, version 3 or later"

_NOT_ONLY_OURS = {"*", "gz", "zip", "xlsx", "xlsm", "csv", "tsv", "tab", "txt"}
OPEN_WITH = sorted({pattern.split(".")[-1] for _, patterns in FILE_FILTERS for pattern in patterns} - _NOT_ONLY_OURS)
"""Extensions for which the system offers TMClean. It never makes itself their default program."""


class Order(NamedTuple):
    """What is to be built."""

    edition: str = "standard"
    quick: bool = False

    def path(self, system: str, ending: str) -> Path:
        processor = {"amd64": "x64", "x86_64": "x64", "aarch64": "arm64"}.get(platform.machine().lower())
        edition = "" if self.edition == "standard" else f"-{self.edition}"
        return DIST / f"{NAME}-{VERSION}{edition}-{system}-{processor or platform.machine().lower()}{ending}"


def size_of(path: Path) -> int:
    files = path.rglob("*") if path.is_dir() else [path]
    return sum(file.stat().st_size for file in files if file.is_file() and not file.is_symlink())
