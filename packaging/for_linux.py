"""The Linux package: an archive to unpack anywhere, with a script that adds it to the desktop's menu."""

import shutil
import subprocess
import tarfile
from pathlib import Path

import icons
from product import DIST, NAME, OPEN_WITH, PACKAGING, Order


def packages(order: Order) -> list[Path]:
    folder, path = DIST / NAME, order.path("linux", ".tar.xz")
    # Python's own, which may carry debugging symbols. Stripping breaks some of the libraries that wheels carry.
    pythons = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python*/lib-dynload/*")]
    subprocess.run(["strip", "--strip-debug", *pythons], check=True)
    shutil.copyfile(icons.SVG, folder / "tmclean.svg")
    script = (PACKAGING / "add-to-menu").read_text(encoding="utf-8").replace("@EXTENSIONS@", " ".join(OPEN_WITH))
    (folder / "add-to-menu").write_text(script, encoding="utf-8")
    (folder / "add-to-menu").chmod(0o755)
    with tarfile.open(path, "w:xz", preset=0 if order.quick else 1) as archive:
        archive.add(folder, NAME, filter=_without_owner)
    return [path]


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member
