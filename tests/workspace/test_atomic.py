import sys
from pathlib import Path

import pytest

from tmclean_gui.errors import UserError
from tmclean_gui.workspace import atomic
from tmclean_gui.workspace.long_paths import allow_long_paths


@pytest.fixture
def staged(tmp_path, monkeypatch):
    monkeypatch.setattr(atomic.time, "sleep", lambda _: None)
    (path := tmp_path / "memory.tmx").write_bytes(b"old")
    return atomic.stage(path, lambda write: write(b"new"), like=path)


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_replaced(staged, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(), PermissionError()]

    def replace_later(path, destination):
        if refusals:
            refusals[-1].winerror = 32
            raise refusals.pop()
        replace(path, destination)

    monkeypatch.setattr(Path, "replace", replace_later)
    staged.commit()
    assert staged.destination.read_bytes() == b"new"


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows refuses to replace an open file.")
def test_a_file_that_is_open_elsewhere_stays_whole_until_it_is_closed(staged):
    with staged.destination.open("rb") as held:
        with pytest.raises(UserError, match=r"memory\.tmx: .* another program has it open"):
            staged.commit()
        assert held.read() == b"old"
    staged.commit()
    assert staged.destination.read_bytes() == b"new"


def test_a_file_at_the_limit_of_a_windows_path_is_backed_up_and_replaced(tmp_path):
    allow_long_paths()
    (folder := tmp_path / ("ü" * 30)).mkdir()
    path = folder / ("m" * max(1, 254 - len(str(folder))) + ".tmx")
    path.write_bytes(b"old")
    backup = atomic.back_up(path)
    atomic.stage(path, lambda write: write(b"new"), like=path).commit()
    assert (backup.destination.read_bytes(), path.read_bytes()) == (b"old", b"new")
