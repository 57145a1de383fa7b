import errno
import os
import stat
from contextlib import closing

import pytest

from tests.memories import opened, save, tmx, unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.saving import ChangedOnDiskError, Saving

ONE, TWO, THREE = (unit(f"Door {n}", f"Tür {n}") for n in (1, 2, 3))


@pytest.fixture
def path(tmp_path):
    return write_tmx(tmp_path / "memory.tmx", ONE, TWO, THREE)


@pytest.fixture
def document(path):
    with opened(path) as document:
        document.do(actions.reject([document.entry(2)]))
        yield document


def files_beside(path):
    return sorted(other.name for other in path.parent.iterdir())


def test_overwriting_keeps_one_dated_backup_and_the_rejected_units(document, path):
    original = path.read_bytes()
    saved = save(document)
    assert path.read_bytes() == tmx(ONE, THREE).encode()
    assert saved.backup_path.read_bytes() == original
    assert "Tür 2" in saved.rejected_path.read_text(encoding="utf-8")
    assert "new, empty memory" in saved.describe()[-1]
    assert not document.unsaved_files()

    document.do(actions.reject([document.entry(3)]))
    assert save(document).backup_path is None
    assert files_beside(path) == [saved.backup_path.name, "memory.rejected.tmx", "memory.tmx"]


def test_undo_survives_saving(document, path):
    save(document)
    document.undo()
    assert document.unsaved_files() == [0]
    save(document)
    assert path.read_bytes() == tmx(ONE, TWO, THREE).encode()
    assert "memory.rejected.tmx" not in files_beside(path)


def test_units_rejected_on_an_earlier_day_are_not_written_over(path):
    rejected = []
    for _ in range(2):
        with opened(path) as document:
            document.do(actions.reject([document.entry(1)]))
            rejected.append(save(document).rejected_path)
    assert ["Tür 1" in file.read_text(encoding="utf-8") for file in rejected] == [True, False]


def test_her_changes_to_the_rejected_file_are_not_written_over(document):
    first = save(document).rejected_path
    first.write_bytes(mended := first.read_bytes().replace("Tür".encode(), b"Tor"))
    document.do(actions.reject([document.entry(3)]))
    assert save(document).rejected_path != first
    assert first.read_bytes() == mended


def test_a_long_name_is_saved_like_any_other(tmp_path):
    with opened(path := write_tmx(tmp_path / f"{'x' * 120}.tmx", ONE, TWO)) as document:
        document.do(actions.reject([document.entry(2)]))
        save(document)
    assert path.read_bytes() == tmx(ONE).encode()


def test_a_file_changed_elsewhere_is_not_overwritten_unasked(document, path):
    write_tmx(path, THREE, TWO)
    with pytest.raises(ChangedOnDiskError):
        save(document)
    assert files_beside(path) == ["memory.tmx"]

    saved = save(document, despite_changes=True)
    assert path.read_bytes() == tmx(ONE, THREE).encode()
    assert saved.backup_path.read_bytes() == tmx(THREE, TWO).encode()


def test_a_change_during_the_save_is_noticed(document, path):
    with closing(Saving(document, 0, path)) as saving:
        prepared = saving.work(unreported)
        write_tmx(path, THREE)
        with pytest.raises(ChangedOnDiskError):
            saving.finish(prepared)
    assert path.read_bytes() == tmx(THREE).encode()


@pytest.mark.parametrize("failing_write", [1, 2, 3])
def test_a_full_disk_leaves_the_original_whole(document, path, monkeypatch, failing_write):
    original, flush, flushed = path.read_bytes(), os.fsync, []

    def fill_up(descriptor):
        flushed.append(descriptor)
        if len(flushed) >= failing_write:
            raise OSError(errno.ENOSPC, "No space left on device")
        flush(descriptor)

    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(UserError, match="No space left"):
        save(document)
    assert (path.read_bytes(), files_beside(path)) == (original, ["memory.tmx"])
    assert document.unsaved_files() == [0]


def test_a_locked_file_is_left_whole_and_the_decisions_are_kept(path, monkeypatch):
    original, replace = path.read_bytes(), os.replace

    def refuse(source, destination):
        if os.fspath(destination) == os.fspath(path):
            raise PermissionError(errno.EACCES, "It is being used by another process")
        replace(source, destination)

    monkeypatch.setattr(os, "replace", refuse)
    with opened(path) as document:
        document.do(actions.reject([document.entry(2)]))
        with pytest.raises(UserError, match="used by another process"):
            save(document)
    assert path.read_bytes() == original
    with opened(path) as document:
        assert document.entry(2).rejection
        assert document.unsaved_files() == [0]


def test_a_read_only_file_is_refused(document, path):
    path.chmod(0o444)
    with pytest.raises(UserError, match="read-only"):
        save(document)
    assert files_beside(path) == ["memory.tmx"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_private_text_stays_private(document, path, home):
    path.chmod(0o600)
    saved = save(document)
    for private in (path, saved.rejected_path, saved.backup_path, home / "cache", home / "decisions"):
        assert stat.S_IMODE(private.stat().st_mode) & 0o077 == 0


def test_a_damaged_working_copy_never_reaches_her_file(document, path):
    copy = document.facts[0].snapshot.xml.path
    copy.write_bytes(copy.read_bytes().replace(b"Door 3", b"Door 8"))
    with pytest.raises(UserError, match="cache is damaged"):
        save(document)


def test_one_file_cannot_be_open_in_two_windows(document, path, tmp_path):
    with pytest.raises(UserError, match="another TMClean window"), opened(path):
        pass
    with (
        opened(write_tmx(tmp_path / "other.tmx", ONE)) as other,
        pytest.raises(UserError, match="another TMClean window"),
    ):
        save(other, path)


def test_each_file_of_a_job_saves_back_to_itself(tmp_path):
    first, second = write_tmx(tmp_path / "a.tmx", ONE, TWO), write_tmx(tmp_path / "b.tmx", THREE, ONE)
    with opened(tmp_path) as document:
        assert not document.index.verdicts.any(), "a unit is no duplicate of one in another file"
        document.do(actions.reject(list(document.entries([2, 3]))))
        for number in document.unsaved_files():
            save(document, file=number)
    assert first.read_bytes() == second.read_bytes() == tmx(ONE).encode()
