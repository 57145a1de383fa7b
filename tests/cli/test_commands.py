import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.formats.documents import BY_NAME
from tests.memories import tmx, unit, write_tmx
from tmclean_gui.cli.app import run_command

GOOD = unit("Close the lid.", "Schließen Sie den Deckel.")
WRONG_NUMBER = unit('🙂 <ph x="1"/>22.6 of 36 points', '🙂 <ph x="1"/>22,6 von 38 Punkten')
SPACED = unit("Open the valve.", "Öffnen Sie das  Ventil.")
EMPTY = unit("Fill the tank.", "")


@pytest.fixture
def tmclean(capfd):
    def run(*arguments, status=0):
        assert run_command(list(map(str, arguments))) == status
        sys.stdout.flush()
        out, err = capfd.readouterr()
        return err if status == 2 else out

    return run


@pytest.fixture
def memory(tmp_path):
    return write_tmx(tmp_path / "a.tmx", GOOD, WRONG_NUMBER, SPACED, EMPTY, GOOD)


def targets(path):
    return [tu[-1][0].text for tu in ElementTree.parse(path).iter("tu")]


def test_jsonl_has_a_line_for_every_pair(tmclean, memory):
    lines = [json.loads(line) for line in tmclean("check", memory, "--format", "jsonl").splitlines()]
    assert [(line["unit"], line["verdict"]) for line in lines] == list(
        enumerate(["keep", "review", "fix", "remove", "remove"], 1)
    )
    assert lines[0]["risk"] < 0.5 < lines[1].pop("risk") <= 1
    assert lines[1] == {
        "file": str(memory),
        "unit": 2,
        "source_lang": "en",
        "target_lang": "de",
        "source": "🙂 \ufffc22.6 of 36 points",
        "target": "🙂 \ufffc22,6 von 38 Punkten",
        "verdict": "review",
        "findings": [
            {
                "check": "number",
                "severity": "major",
                "message": "Source has 36, target has 38.",
                "spans": [{"side": "source", "start": 11, "end": 13}, {"side": "target", "start": 12, "end": 14}],
                "fix": {
                    "source": "🙂 \ufffc22.6 of 36 points",
                    "target": "🙂 \ufffc22,6 von 36 Punkten",
                    "safe": False,
                },
            }
        ],
    }


def test_fail_on_sets_the_exit_status(tmclean, tmp_path):
    path = write_tmx(tmp_path / "a.tmx", GOOD, SPACED)
    assert "1 to fix" in tmclean("check", path, "--fail-on", "major")
    assert "double-space" in tmclean("check", path, "--fail-on", "minor", status=1)


def test_clean_applies_only_what_is_safe(tmclean, memory, tmp_path):
    said = tmclean("clean", memory, "-o", tmp_path / "out.tmx")
    assert (tmp_path / "out.tmx").read_bytes() == tmx(GOOD, WRONG_NUMBER, SPACED.replace("  ", " ")).encode()
    assert targets(tmp_path / "out.rejected.tmx") == [None, "Schließen Sie den Deckel."]
    reasons = [prop.text for prop in ElementTree.parse(tmp_path / "out.rejected.tmx").iter("prop")]
    assert [reason.partition(":")[0] for reason in reasons] == ["Empty", "Duplicate"]
    assert "new, empty memory" in said


def test_clean_can_reject_by_verdict(tmclean, memory, tmp_path):
    tmclean("clean", memory, "-o", tmp_path / "out.tmx", "--reject", "review")
    assert targets(tmp_path / "out.tmx") == ["Schließen Sie den Deckel.", "Öffnen Sie das Ventil."]


def test_clean_repairs_what_it_can_and_rejects_the_rest(tmclean, tmp_path):
    (path := tmp_path / "a.tmx").write_bytes(tmx(unit("R&D", "F&E"), GOOD).encode()[:-50])
    tmclean("clean", path, "-o", tmp_path / "out.tmx")
    assert targets(tmp_path / "out.tmx") == ["F&E"]
    assert targets(tmp_path / "out.rejected.tmx")[0] == "Schließe"


@pytest.mark.parametrize("existing", ["out.tmx", "out.rejected.tmx"])
def test_nothing_is_overwritten_unless_told(tmclean, memory, tmp_path, existing):
    (tmp_path / existing).write_text("precious")
    assert "--overwrite" in tmclean("clean", memory, "-o", tmp_path / "out.tmx", status=2)
    assert (tmp_path / existing).read_text() == "precious"
    tmclean("clean", memory, "-o", tmp_path / "out.tmx", "--overwrite")
    assert [backup.read_text() for backup in tmp_path.glob("*.backup-*")] == ["precious"]


def test_info(tmclean, memory):
    info = json.loads(tmclean("info", memory, "--format", "json"))
    assert [info[name] for name in ("format", "tool", "encoding", "languages", "units")] == [
        "TMX",
        "test",
        "UTF-8",
        ["en", "de"],
        5,
    ]


def test_convert_to_xliff_and_back_keeps_text_and_tags(tmclean, tmp_path):
    path = BY_NAME["TMX"].write(tmp_path)
    tmclean("convert", path, "-o", tmp_path / "b.xlf")
    tmclean("convert", tmp_path / "b.xlf", "-o", tmp_path / "c.tmx")
    first, last = (
        ["".join(seg.itertext()) for seg in ElementTree.parse(p).iter("seg")] for p in (path, tmp_path / "c.tmx")
    )
    assert first == last


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "missing.tmx"], "missing.tmx: "),
        (["check", "a.tmx", "--profile", "strict"], "no such profile"),
        (["check", "a.tmx", "--encoding", "klingon"], "no encoding called"),
        (["clean", "a.tmx", "-o", "."], "this is a folder"),
        (["convert", "a.tmx", "-o", "b.docx"], "can be written only as"),
        (["convert", "a.tmx", "-o", "nowhere/b.tmx"], "folder does not exist"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(tmclean, memory, monkeypatch, arguments, cause):
    monkeypatch.chdir(memory.parent)
    (line,) = tmclean(*arguments, status=2).splitlines()
    assert cause in line
    assert list(memory.parent.iterdir()) == [memory]


def test_a_file_with_no_pairs_is_not_an_error(tmclean, tmp_path):
    assert tmclean("check", write_tmx(tmp_path / "a.tmx"), "--format", "jsonl") == ""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe in another way")
def test_a_reader_that_leaves_early_is_no_failure(memory):
    command = [sys.executable, "-m", "tmclean_gui", "check", memory, "--format", "jsonl", "--meaning", "off"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert process.returncode == 0


def test_commands_import_neither_qt_nor_scikit_learn(memory):
    command = [sys.executable, "-X", "importtime", "-m", "tmclean_gui", "check", memory]
    imported = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert "tmclean_gui.cli" in imported
    assert "PySide6" not in imported
    assert "sklearn" not in imported
