"""What goes into the bundle, and what is kept out of it."""

import tomllib
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from product import ROOT

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its place in the bundle, its source (or a link's target), and its kind."""

UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtTest"),
    # The download of the deep model switches this off.
    "hf_xet",
    # Libraries import these in code that TMClean never runs.
    *("IPython", "PIL", "_curses", "bs4", "cssselect", "fsspec", "hypothesis", "jax", "matplotlib", "mypy"),
    *("numpy.f2py", "pandas", "pygments", "pytest", "readline", "rich", "scipy", "setuptools", "sklearn"),
    *("tensorflow", "tkinter", "torch", "transformers"),
]

_QT_PLUG_INS = (
    "*/iconengines/*",
    "*/imageformats/*qsvg*",
    "*/platforminputcontexts/*compose*",
    "*/platforminputcontexts/*ibus*",
    "*/platforms/*qcocoa*",
    "*/platforms/*qoffscreen*",
    "*/platforms/*qwayland-generic*",
    "*/platforms/*qwindows*",
    "*/platforms/*qxcb*",
    "*/platformthemes/*xdgdesktopportal*",
    "*/styles/*",
    "*/wayland-decoration-client/*",
    "*/wayland-shell-integration/*xdg-shell*",
)
_QT_LIBRARIES = ("Core", "DBus", "Gui", "Svg", "WaylandClient", "Widgets", "XcbQpa")
_UNUSED_FILES = (
    "PySide6/*opengl32sw.dll",
    # NVIDIA's, for graphics cards. The deep model runs on the processor.
    "*cudnn*",
    "spylls/hunspell/data/*/*",
    "*.dist-info/sboms/*",
    "*.pyi",
    *("lxml/html/*", "lxml/isoschematron/*", "lxml/objectify.*"),
    # Windows 10 has these itself.
    "api-ms-win-*.dll",
    "ucrtbase.dll",
)

LINUX_LIBRARIES = [
    *("libbz2*", "libcrypto*", "libexpat*", "libffi*", "liblzma*", "libsqlite3*", "libssl*"),
    *(f"libxcb-{part}.*" for part in ("cursor", "icccm", "image", "keysyms", "render-util", "shape", "util", "xkb")),
    *("libxkbcommon.*", "libxkbcommon-x11.*"),
]
"""Those that a desktop may lack. Copies of the others would only clash with its own, newer ones."""


def own_modules() -> list[str]:
    """By their files, since subcommands are imported by name and the analysis cannot see that."""
    files = (file.relative_to(ROOT).with_suffix("") for file in (ROOT / "tmclean_gui").rglob("*.py"))
    return sorted(".".join(file.parts).removesuffix(".__init__") for file in files if file.name != "__main__")


def own_data() -> list[tuple[str, str]]:
    """The same resources as the wheel has, each as a source and the folder that it goes into."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        (str(ROOT / source), place if (ROOT / source).is_dir() else str(PurePath(place).parent))
        for source, place in included.items()
    ]


def without_unused(entries: Iterable[Entry]) -> list[Entry]:
    """PyInstaller's `excludes` cannot do this: it takes every Qt plug-in, and all that those link to."""
    return [entry for entry in entries if is_used(entry[0]) and (entry[2] != "SYMLINK" or is_used(entry[1]))]


def is_used(place: str) -> bool:
    place = Path(place).as_posix()
    if any(fnmatch(place, pattern) for pattern in _UNUSED_FILES):
        return False
    if not place.startswith("PySide6/"):
        return True
    if "/plugins/" in place:
        return any(fnmatch(place, pattern) for pattern in _QT_PLUG_INS)
    if "/translations/" in place:
        return "/qtbase_" in place
    # libQt6Core.so.6, Qt6Core.dll or QtCore.framework.
    parts = (part.removeprefix("lib") for part in place.split("/"))
    library = next((part for part in parts if part.startswith("Qt6") or part.endswith(".framework")), None)
    return library is None or library.split(".")[0].removeprefix("Qt").removeprefix("6") in _QT_LIBRARIES
