"""Where the deep model is kept, and whether it is there. Nothing here is slow or heavy to import."""

import os
from pathlib import Path

import orjson
from xxhash import xxh3_64_hexdigest

from tmclean_gui.bundled import MODELS
from tmclean_gui.classifier.deep import layout
from tmclean_gui.errors import UserError, naming
from tmclean_gui.workspace.home import home

FORMAT = 1
MANIFEST = "tmclean-model.json"
BUNDLED = MODELS / "deep" / "labse"
"""Only the full edition has it."""
REINSTALL = "Install the deep model again."


def own_folder() -> Path:
    """Where she installs it."""
    return Path(os.environ.get("TMCLEAN_MODELS") or home("models")).absolute() / "labse"


def installed() -> Path | None:
    return next((folder for folder in (own_folder(), BUNDLED) if (folder / MANIFEST).is_file()), None)


def fingerprint() -> str:
    """Empty where it is not installed."""
    if folder := installed():
        with naming(folder):
            return xxh3_64_hexdigest((folder / MANIFEST).read_bytes())
    return ""


def write_manifest(folder: Path, files: dict[str, layout.Pinned]) -> None:
    listed = {name: file._asdict() for name, file in files.items()}
    manifest = {"format": FORMAT, "model": layout.REPOSITORY, "revision": layout.REVISION, "files": listed}
    with (folder / MANIFEST).open("wb") as file:
        file.write(orjson.dumps(manifest, option=orjson.OPT_INDENT_2))
        file.flush()
        os.fsync(file.fileno())


def converted_files(folder: Path) -> dict[str, layout.Pinned]:
    """Refuses a model that this release cannot use, or whose files are not all there at their full size."""
    with naming(folder):
        try:
            manifest = orjson.loads((folder / MANIFEST).read_bytes())
            if manifest["format"] > FORMAT:
                raise UserError(
                    "this model was prepared by a newer TMClean. Update TMClean, or download the model again."
                )
            files = {name: layout.Pinned(**manifest["files"][name]) for name in layout.CONVERTED}
            if manifest["revision"] != layout.REVISION:
                raise UserError("this is not the revision of LaBSE that TMClean uses. Download the model again.")
        except (ValueError, KeyError, TypeError):
            raise UserError(f"{MANIFEST} is damaged. {REINSTALL}") from None
        for name, file in files.items():
            if not (folder / name).is_file() or (folder / name).stat().st_size != file.size:
                raise UserError(f"{name} is missing or incomplete. {REINSTALL}")
    return files
