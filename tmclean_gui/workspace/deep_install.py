"""Installs and removes the deep model. It is made beside its place, and renamed into it once it is whole."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tmclean_gui.classifier.deep import layout
from tmclean_gui.errors import UserError, naming
from tmclean_gui.workspace import deep_model
from tmclean_gui.workspace.deep_download import download, download_size
from tmclean_gui.workspace.home import try_lock
from tmclean_gui.workspace.progress import Report

Progress = Callable[[float], None]

# Of the published files' size, with some to spare.
_CONVERTED_SHARE = 0.28
_BLOCK = 1 << 23


def installed_size() -> int:
    return round(download_size() * _CONVERTED_SHARE)


def gigabytes(size: int) -> str:
    return f"{size / 1e9:.1f} GB"


def install(source: Path | None, report: Report) -> Path:
    """From the hub, or from a folder that holds the hub's files or a converted model."""
    origin = source and _model_in(source)
    with _workshop() as workshop:
        _demand_room(workshop, installed_size() + (0 if origin else download_size()))
        (made := workshop / "new").mkdir()
        if origin is None:
            download(workshop / "download", _stage(report, "Downloading", 0, 0.85))
            files = _convert(workshop / "download", made, report, 0.85)
        elif (origin / deep_model.MANIFEST).is_file():
            files = deep_model.converted_files(origin)
            _copy(origin, made, files, _stage(report, "Copying", 0, 0.8))
            if _seal(made, _stage(report, "Verifying", 0.8, 1)) != files:
                raise UserError(f"{origin}: the model is damaged: its checksums differ. Copy the folder again.")
        else:
            files = _convert(origin, made, report, 0)
        deep_model.write_manifest(made, files)
        report("Verifying", 1)
        _set_aside(workshop)
        return made.rename(deep_model.own_folder())


def remove() -> bool:
    """False where she had not installed it."""
    if not deep_model.own_folder().exists():
        return False
    with _workshop() as workshop:
        _set_aside(workshop)
    return True


def clear_leftovers() -> None:
    """Of an installation whose process was killed. One that is still running is left alone."""
    if _workshop_path().exists():
        with suppress(UserError), _workshop():
            pass


def _workshop_path() -> Path:
    return deep_model.own_folder().with_name("labse.tmclean-part")


@contextmanager
def _workshop() -> Iterator[Path]:
    """An empty folder that no other process uses, and that is gone afterwards."""
    path = _workshop_path()
    lock = try_lock(path)
    if lock is None:
        raise UserError("The deep model is already being installed or removed. Wait until that is done.")
    try:
        shutil.rmtree(path, ignore_errors=True)
        path.mkdir(parents=True)
        yield path
    except OSError as error:
        raise UserError(f"{error.filename or path.parent}: {error.strerror or error}.") from None
    finally:
        shutil.rmtree(path, ignore_errors=True)
        lock.release()


def _set_aside(workshop: Path) -> None:
    folder = deep_model.own_folder()
    if folder.exists():
        ours = {*layout.CONVERTED, deep_model.MANIFEST}
        if not (folder / deep_model.MANIFEST).exists() and any(path.name not in ours for path in folder.iterdir()):
            raise UserError(f"{folder}: this folder holds other files than the deep model's. Move it away first.")
        folder.rename(workshop / "old")


def _model_in(source: Path) -> Path:
    """She may choose the model's own folder, or the one that it lies in."""
    with naming(source):
        if not source.is_dir():
            raise UserError("there is no such folder.")
        for folder in (source, source / "labse", source / "LaBSE"):
            if (folder / deep_model.MANIFEST).is_file() or (folder / layout.WEIGHTS).is_file():
                return folder
        raise UserError(
            f"this folder does not hold the deep model. Choose one with {deep_model.MANIFEST} in it, "
            f"or with {layout.WEIGHTS} and the other files of {layout.REPOSITORY}."
        )


def _demand_room(folder: Path, needed: int) -> None:
    if (free := shutil.disk_usage(folder).free) < needed:
        raise UserError(
            f"{folder.parent}: installing needs {gigabytes(needed)} of free disk space, and there is {gigabytes(free)}."
        )


def _convert(published: Path, made: Path, report: Report, start: float) -> dict[str, layout.Pinned]:
    from tmclean_gui.classifier.deep.conversion import convert

    step = (1 - start) / 10
    for name in layout.PUBLISHED:
        if not (published / name).is_file():
            raise UserError(f"{published}: {name} is missing.")
    found = _checksums(published, list(layout.PUBLISHED), _stage(report, "Verifying", start, start + 3 * step))
    for name, pinned in layout.PUBLISHED.items():
        if found[name] != pinned:
            raise UserError(
                f"{name} is damaged, or is not from revision {layout.REVISION[:7]} of {layout.REPOSITORY}: "
                "its checksum differs. Download it again."
            )
    convert(published, made, _stage(report, "Converting", start + 3 * step, 1 - step))
    return _seal(made, _stage(report, "Verifying", 1 - step, 1))


def _copy(origin: Path, made: Path, files: Mapping[str, layout.Pinned], progress: Progress) -> None:
    done, total = 0, sum(file.size for file in files.values())
    for name in files:
        with (origin / name).open("rb") as original, (made / name).open("wb") as copy:
            while block := original.read(_BLOCK):
                done += copy.write(block)
                progress(done / total)


def _seal(made: Path, progress: Progress) -> dict[str, layout.Pinned]:
    """Flushed first, or a power cut could leave a model that is in place and empty."""
    for name in layout.CONVERTED:
        with (made / name).open("r+b") as file:
            os.fsync(file.fileno())
    return _checksums(made, list(layout.CONVERTED), progress)


def _checksums(folder: Path, names: list[str], progress: Progress) -> dict[str, layout.Pinned]:
    sizes = {name: (folder / name).stat().st_size for name in names}
    found, done = {}, 0
    for name, size in sizes.items():
        digest = hashlib.sha256()
        with (folder / name).open("rb") as file:
            while block := file.read(_BLOCK):
                digest.update(block)
                done += len(block)
                progress(done / sum(sizes.values()))
        found[name] = layout.Pinned(size, digest.hexdigest())
    return found


def _stage(report: Report, activity: str, start: float, end: float) -> Progress:
    return lambda share: report(activity, start + share * (end - start))
