"""tmclean decide and accepted."""

import pytest

from tests.cli import test_commands
from tests.cli.test_commands import GOOD, SPACED, targets
from tests.memories import unit, write_tmx

tmclean = test_commands.tmclean
TWO_FAULTS = unit("Wait 36 days.", "Warten Sie  38 Tage.", 'changeid="ab"')
RULES_ONLY = "--meaning", "off"


@pytest.fixture
def memory(tmp_path):
    return write_tmx(tmp_path / "a.tmx", GOOD, SPACED, TWO_FAULTS)


def test_only_the_named_check_is_fixed_and_a_dry_run_shows_it(tmclean, memory, tmp_path):
    arguments = "decide", memory, "fix", "--check", "double-space", "-o", (out := tmp_path / "b.tmx"), *RULES_ONLY
    shown = tmclean(*arguments, "--dry-run")
    assert "+ target: Warten Sie 38 Tage." in shown and "2 would be fixed" in shown and not out.exists()
    tmclean(*arguments)
    assert targets(out) == ["Schließen Sie den Deckel.", "Öffnen Sie das Ventil.", "Warten Sie 38 Tage."]


@pytest.mark.parametrize("choice", [("--author", "ab"), ("--text", r"\d+ days", "--regex"), ("--check", "number")])
def test_rejected_units_are_kept_beside_the_result(tmclean, memory, tmp_path, choice):
    assert "1 rejected" in tmclean("decide", memory, "reject", *choice, "-o", tmp_path / "b.tmx", *RULES_ONLY)
    assert len(targets(tmp_path / "b.tmx")) == 2
    assert targets(tmp_path / "b.rejected.tmx") == ["Warten Sie  38 Tage."]


def test_accepting_holds_until_it_is_revoked(tmclean, memory):
    arguments = "decide", memory, "accept", "--check", "number", *RULES_ONLY
    assert "1 finding would be accepted" in tmclean(*arguments, "--dry-run")
    assert "Found 0" in tmclean("accepted")
    tmclean(*arguments)
    assert "Source has 36" not in tmclean("check", memory, *RULES_ONLY)
    assert "Wait 36 days." in tmclean("accepted") and "Found 1" in tmclean("accepted", "--text", "TAGE")
    assert "Revoked 0" in tmclean("accepted", "--revoke", "--check", "tag")
    assert "Revoked 1" in tmclean("accepted", "--revoke", "--check", "number")
    assert "Source has 36" in tmclean("check", memory, *RULES_ONLY)


def test_nothing_is_decided_without_a_filter_or_written_over(tmclean, memory, tmp_path):
    assert "with a filter" in tmclean("decide", memory, "reject", "-o", tmp_path / "b.tmx", status=2)
    assert "it exists" in tmclean("decide", memory, "reject", "--author", "ab", "-o", memory, status=2)
    assert "with -o" in tmclean("decide", memory, "fix", "--author", "ab", status=2)
    assert "choose what to revoke" in tmclean("accepted", "--revoke", status=2)
