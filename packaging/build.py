"""Builds this system's packages into dist/, with nothing but Python (and NSIS on Windows). See docs/building.md."""

import argparse
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import run

MOST_STANDARD_BYTES = 200_000_000
_SYSTEMS = {"win32": "for_windows", "darwin": "for_macos", "linux": "for_linux"}


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edition", choices=["standard", "full"], default="standard", help="full has the deep model")
    parser.add_argument("--model", type=Path, metavar="FOLDER", help="take the deep model from here, not from the hub")
    parser.add_argument("--quick", action="store_true", help="compress lightly, for trying a build out")
    parser.add_argument("--no-install", action="store_true", help="use this Python's packages, not those of .venv")
    options = parser.parse_args(arguments)
    if options.model and options.edition != "full":
        parser.error("--model needs --edition full")
    if not options.no_install:
        run.install("[bundle]")
        return subprocess.call([run.PYTHON, __file__, "--no-install", *arguments])
    try:
        return _build(options.edition, options.model, options.quick)
    except subprocess.CalledProcessError as failure:
        sys.exit(f"The build failed in: {' '.join(map(str, failure.cmd))}")


def _build(edition: str, model: Path | None, quick: bool) -> int:
    sys.path.insert(1, str(run.ROOT))
    from product import BUILD, DIST, NAME, PACKAGING, Order, size_of

    system = import_module(_SYSTEMS[sys.platform])
    BUILD.mkdir(exist_ok=True)
    deep_model = str(_install_deep_model(model, BUILD / "models")) if edition == "full" else ""
    folders = ["--workpath", str(BUILD), "--distpath", str(DIST)]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *folders, PACKAGING / "tmclean.spec"],
        env=os.environ | {"TMCLEAN_BUNDLED_MODEL": deep_model},
        check=True,
    )
    packages: list[Path] = system.packages(Order(edition, quick))
    print(f"{size_of(DIST / NAME) / 1e6:5.0f} MB  installed")
    for package in packages:
        print(f"{size_of(package) / 1e6:5.0f} MB  {package}")
    if edition == "standard" and max(map(size_of, packages)) > MOST_STANDARD_BYTES:
        sys.exit(f"A package of the standard edition may have {MOST_STANDARD_BYTES / 1e6:.0f} MB at most.")
    return 0


def _install_deep_model(source: Path | None, models: Path) -> Path:
    command = [sys.executable, "-m", "tmclean_gui", "models", "install", *([source.resolve()] if source else [])]
    subprocess.run(command, cwd=run.ROOT, env=os.environ | {"TMCLEAN_MODELS": str(models)}, check=True)
    return models / "labse"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
