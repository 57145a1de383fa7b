"""Installs, tests, upgrades and uninstalls the Windows installer. Only for a machine that has no TMClean on it."""

import argparse
import os
import subprocess
import sys
import time
import winreg
from collections.abc import Callable
from pathlib import Path

FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "TMClean")
HER_FILE = Path(os.environ["LOCALAPPDATA"], "TMClean", "kept.txt")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs", "TMClean.lnk")
_REFUSED, _MOST_SECONDS = 2, 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("installer", type=Path)
    parser.add_argument("--screenshot", default="window.png", metavar="FILE.png")
    options = parser.parse_args()
    install = [options.installer.resolve(), "/S"]
    if FOLDER.exists():
        sys.exit("TMClean is installed here, and this would uninstall it.")
    HER_FILE.parent.mkdir(exist_ok=True)
    HER_FILE.write_text("hers")
    default_program = _registered(".tmx", "") or ""

    _check("installs silently", subprocess.call(install) == 0)
    _check("is in the Start menu", SHORTCUT.exists())
    _check("is under Open with", _registered(r".tmx\OpenWithProgids", "TMClean.File") is not None)
    _check("is not the default program", (_registered(".tmx", "") or "") == default_program)
    self_test = [FOLDER / "tmclean.exe", "self-test", "--screenshot", options.screenshot]
    _check("passes its self-test", subprocess.call(self_test, env=os.environ | {"PATH": ""}) == 0)
    # It has no standard streams, and nor have the workers that it starts.
    _check("passes it without a console", subprocess.call([FOLDER / "tmclean-window.exe", "self-test"]) == 0)

    window = subprocess.Popen([FOLDER / "tmclean-window.exe"])
    _check("is not replaced while it runs", subprocess.call(install) == _REFUSED and window.poll() is None)
    window.kill()
    window.wait()
    (stale := FOLDER / "_internal" / "of-an-earlier-version.dll").touch()
    _check("upgrades cleanly", subprocess.call(install) == 0 and not stale.exists())

    # The uninstaller hands over to a copy of itself, and returns at once.
    subprocess.call([FOLDER / "uninstall.exe", "/S"])
    _check("uninstalls", _soon(lambda: not FOLDER.exists() and not SHORTCUT.exists()))
    _check("leaves Open with", _soon(lambda: _registered(r".tmx\OpenWithProgids", "TMClean.File") is None))
    _check("keeps her data", HER_FILE.exists())
    HER_FILE.unlink()


def _check(claim: str, holds: bool) -> None:
    print(f"{'ok' if holds else 'FAILED'}  TMClean {claim}", flush=True)
    if not holds:
        sys.exit(1)


def _soon(holds: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + _MOST_SECONDS
    while not holds() and time.monotonic() < deadline:
        time.sleep(0.2)
    return holds()


def _registered(key: str, name: str) -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{key}") as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return None


if __name__ == "__main__":
    main()
