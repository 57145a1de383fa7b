"""The Windows packages: a per-user installer and a portable zip."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import icons
from product import BUILD, COPYRIGHT, DESCRIPTION, DIST, NAME, OPEN_WITH, PACKAGING, VERSION, Order, size_of

# Not TMClean.exe: to Windows that is the same name as the command's.
CONSOLE, WINDOWED = "tmclean", "tmclean-window"
_ICON = BUILD / "tmclean.ico"
_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
_TIME_SERVER = "http://timestamp.digicert.com"


def executables() -> list[dict[str, Any]]:
    """For the spec. A windowed program cannot print, and a console program always opens a console."""
    _ICON.write_bytes(icons.windows_icon())
    return [
        {"name": name, "console": name == CONSOLE, "icon": str(_ICON), "version": _version_resource(name, title)}
        for name, title in ((WINDOWED, NAME), (CONSOLE, f"{NAME} command line"))
    ]


def packages(order: Order) -> list[Path]:
    folder = DIST / NAME
    installer, portable = order.path("windows", "-setup.exe"), order.path("windows", "-portable.zip")
    if signing := signing_command():
        subprocess.run([*signing, *folder.glob("*.exe")], check=True)
    values = {
        "BUNDLE": folder,
        "OUTPUT": installer,
        "ICON": _ICON,
        "PROGRAM": f"{WINDOWED}.exe",
        "COMMAND": f"{CONSOLE}.exe",
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(map(str, _NUMBERS)),
        "DESCRIPTION": DESCRIPTION,
        "COPYRIGHT": COPYRIGHT,
        "KILOBYTES": size_of(folder) // 1024,
        "EXTENSIONS": BUILD / "extensions.nsh",
    }
    (BUILD / "extensions.nsh").write_text("".join(f"${{ForExtension}} .{one}\n" for one in OPEN_WITH), encoding="ascii")
    if signing:
        values["SIGN"] = subprocess.list2cmdline(signing)
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([_makensis(), "-V2", "-WX", *definitions, PACKAGING / "installer.nsi"], check=True)
    with ZipFile(portable, "w", ZIP_DEFLATED, compresslevel=1 if order.quick else 6) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, file.relative_to(DIST))
    return [installer, portable]


def signing_command() -> list[str]:
    """Empty without a certificate. It is taken from the store, so no password is ever on a command line."""
    if not (thumbprint := os.environ.get("WINDOWS_CERTIFICATE_THUMBPRINT")):
        return []
    return ["signtool", "sign", "/sha1", thumbprint, "/fd", "sha256", "/tr", _TIME_SERVER, "/td", "sha256"]


def _makensis() -> str:
    # Its own installer does not put it on the path.
    places = os.pathsep.join([os.environ["PATH"], os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")])
    return shutil.which("makensis", path=places) or sys.exit("NSIS was not found. Run: winget install NSIS.NSIS")


def _version_resource(name: str, title: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    # Explorer shows FileDescription under "Open with".
    texts = {"FileDescription": title, "ProductName": NAME, "OriginalFilename": f"{name}.exe"}
    texts |= {"FileVersion": VERSION, "ProductVersion": VERSION, "LegalCopyright": COPYRIGHT, "Comments": DESCRIPTION}
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    english_in_unicode = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    fixed = info.FixedFileInfo(filevers=_NUMBERS, prodvers=_NUMBERS)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), english_in_unicode])
