import json

from tests.slides import MANUAL, ROTATED, SLID, STRAY, TARGETS, write_pairs
from tmclean_gui.cli.app import run_command


def test_the_output_is_the_memory_as_it_should_have_been(tmp_path, capfd):
    path, out = write_pairs(tmp_path / "a.tmx", ROTATED), tmp_path / "out.tmx"
    before = path.read_bytes()
    assert run_command(["realign", str(path), "-o", str(out)]) == 0
    assert "1 run: 6 units re-paired, 0 left unpaired." in capfd.readouterr().out
    assert out.read_bytes() == write_pairs(tmp_path / "good.tmx", MANUAL).read_bytes()
    assert path.read_bytes() == before
    assert run_command(["realign", str(path), "-o", str(out)]) == 2


def test_a_dry_run_shows_the_pairing_and_writes_nothing(tmp_path, capfd):
    path = write_pairs(tmp_path / "a.tmx", SLID)
    assert run_command(["realign", str(path), "--dry-run", "-o", str(tmp_path / "out.tmx")]) == 0
    lines = capfd.readouterr().out.splitlines()
    assert lines[:2] == ["Units 4 to 9 (en > de): 6 units out of place", "  4 gets the target of 5"]
    assert lines[-4] == "  9 stays unpaired, and gets the left-over target of 4"
    assert lines[-2:] == [f"    target: {STRAY}", "1 run: 5 units can be re-paired, 1 left unpaired."]
    assert list(tmp_path.iterdir()) == [path]


def test_a_clean_memory_is_copied(tmp_path, capfd):
    path, out = write_pairs(tmp_path / "a.tmx", MANUAL), tmp_path / "out.tmx"
    assert run_command(["realign", str(path), "-o", str(out)]) == 0
    assert "No shifted units" in capfd.readouterr().out
    assert out.read_bytes() == path.read_bytes()


def test_an_output_is_needed(tmp_path, capfd):
    assert run_command(["realign", str(write_pairs(tmp_path / "a.tmx", SLID))]) == 2
    assert "--dry-run" in capfd.readouterr().err


def test_json_lines_hold_the_proposed_target(tmp_path, capfd):
    assert run_command(["check", str(write_pairs(tmp_path / "a.tmx", SLID)), "--format", "jsonl"]) == 0
    (finding,) = json.loads(capfd.readouterr().out.splitlines()[4])["findings"]
    assert (finding["check"], finding["fix"]["target"], finding["fix"]["safe"]) == ("shifted", TARGETS[4], False)
