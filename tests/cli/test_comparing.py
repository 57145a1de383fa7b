import json

import pytest

from tests.memories import write_tmx
from tests.workspace.comparisons import FLAP, LID, dated, prop, segment, write_xliff
from tmclean_gui.cli.app import run_command


def run(*arguments):
    return run_command([*map(str, arguments), "--meaning", "off"])


def verdicts(capsys, *arguments):
    assert run("check", *arguments, "--format", "jsonl") == 0
    return [json.loads(line)["verdict"] for line in capsys.readouterr().out.splitlines()]


def test_a_reference_gets_no_lines(tmp_path, capsys):
    job, memory = write_xliff(tmp_path / "a.xlf", segment(FLAP)), write_tmx(tmp_path / "a.tmx", dated(LID, 2020))
    assert verdicts(capsys, job) == ["keep"]
    assert verdicts(capsys, job, "--reference", memory) == ["review"]


def test_locked_segments_and_exact_matches_can_be_left_out(tmp_path, capsys):
    job = write_xliff(tmp_path / "a.txlf", segment("", locked=True), segment("", qualifier="exact-match"))
    assert verdicts(capsys, job) == ["keep", "review"]
    assert verdicts(capsys, job, "--check-locked", "--skip-exact-matches") == ["review", "keep"]


@pytest.mark.parametrize(("merge", "units"), [([], 2), (["--merge"], 1)])
def test_clean_keeps_the_newest_once_it_is_mended(tmp_path, merge, units):
    elsewhere = dated(FLAP, 2015, "", prop("x-Context", "1, 2"))
    memory = write_tmx(tmp_path / "a.tmx", dated(LID, 2010), dated(FLAP.replace(" ", "  ", 1), 2020), elsewhere)
    assert run("clean", memory, "-o", tmp_path / "b.tmx", "--keep", "newest", *merge) == 0
    cleaned = (tmp_path / "b.tmx").read_text("utf-8")
    assert (cleaned.count("<tu "), cleaned.count(FLAP), cleaned.count("x-Context")) == (units, units, 1)
    assert "as the newest" in (tmp_path / "b.rejected.tmx").read_text("utf-8")


@pytest.mark.parametrize("options", [["--merge"], ["--keep", "best"], ["--keep", "author="], ["--keep", "newest=a"]])
def test_a_bad_rule_is_refused(tmp_path, capsys, options):
    assert run("clean", write_tmx(tmp_path / "a.tmx", dated(LID, 2010)), "-o", tmp_path / "b.tmx", *options) == 2
    assert "--keep" in capsys.readouterr().err
