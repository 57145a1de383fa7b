"""The macOS package: a disk image for the processor that builds it."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

import icons
from product import BUILD, COPYRIGHT, DIST, NAME, OPEN_WITH, VERSION, Order

# hdiutil often fails with "Resource busy" while the system looks at the new files.
_ATTEMPTS = 5


def executables() -> list[dict[str, Any]]:
    """For the spec. One serves both ends, since here a windowed program can print.

    With an identity, PyInstaller signs every library and the application with the hardened runtime.
    """
    return [{"name": "tmclean", "console": False, "codesign_identity": _identity()}]


def application() -> dict[str, Any]:
    """For the spec."""
    (icon := BUILD / "tmclean.icns").write_bytes(icons.macos_icon())
    documents = {
        "CFBundleTypeName": "Translation memory or bilingual file",
        "CFBundleTypeExtensions": OPEN_WITH,
        "CFBundleTypeRole": "Editor",
        # Under "Open With" only: a double click must still go to her CAT tool.
        "LSHandlerRank": "Alternate",
    }
    # The Dock takes a drop only of a type that is declared.
    droppable = {
        "CFBundleTypeName": "Table, archive or folder",
        "LSItemContentTypes": ["public.data", "public.folder"],
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "None",
    }
    properties = {
        "CFBundleDocumentTypes": [documents, droppable],
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.productivity",
        "LSMinimumSystemVersion": oldest_system(one.read_text("WHEEL") or "" for one in distributions()),
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
    }
    names = {"name": f"{NAME}.app", "bundle_identifier": "org.tmclean.TMClean", "version": VERSION}
    return {**names, "icon": str(icon), "info_plist": properties}


def oldest_system(wheel_files: Iterable[str]) -> str:
    """The oldest macOS that all the installed wheels run on. It depends on which ones the installer chose."""
    tags = (re.findall(r"macosx_(\d+)_(\d+)", text) for text in wheel_files)
    major, minor = max(min((int(major), int(minor)) for major, minor in own) for own in tags if own)
    return f"{major}.{minor}"


def packages(order: Order) -> list[Path]:
    program, folder, image = DIST / f"{NAME}.app", BUILD / "dmg", order.path("macos", ".dmg")
    identity, profile = _identity(), os.environ.get("MACOS_NOTARY_PROFILE")
    if identity and profile:
        # The application gets a ticket of its own, or its first start would need a network.
        _run("ditto", "-c", "-k", "--keepParent", program, archive := BUILD / f"{NAME}.zip")
        _notarize(archive, program, profile)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    _run("ditto", program, folder / program.name)
    (folder / "Applications").symlink_to("/Applications")
    _create_image(folder, image, "UDZO" if order.quick else "ULMO")
    if identity:
        _run("codesign", "--sign", identity, "--timestamp", image)
    if identity and profile:
        _notarize(image, image, profile)
    return [image]


def _identity() -> str | None:
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def _create_image(folder: Path, image: Path, kind: str) -> None:
    command = ["hdiutil", "create", "-ov", "-fs", "HFS+", "-format", kind, "-volname", NAME, "-srcfolder"]
    for attempt in range(1, _ATTEMPTS + 1):
        if subprocess.run([*command, folder, image], check=attempt == _ATTEMPTS).returncode == 0:
            return


def _notarize(submitted: Path, stapled: Path, profile: str) -> None:
    _run("xcrun", "notarytool", "submit", submitted, "--keychain-profile", profile, "--wait")
    # This fails unless Apple accepted it.
    _run("xcrun", "stapler", "staple", stapled)


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)
