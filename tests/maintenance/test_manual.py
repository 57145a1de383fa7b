from pathlib import Path

from tmclean_gui.checks.profile import load_profile
from tmclean_gui.maintenance.manual.counterparts import TOOLS
from tmclean_gui.maintenance.manual.page import checks_page

PAGE = Path(__file__).parents[2] / "docs" / "checks.md"


def test_the_page_is_not_stale():
    is_fresh = PAGE.read_text(encoding="utf-8") == checks_page()
    assert is_fresh, "Run: python -m tmclean_gui.maintenance.manual docs/checks.md"


def test_the_qa_profile_runs_every_counterpart_of_xbench_as_the_page_says():
    [xbench] = (tool for tool in TOOLS if tool.name == "Xbench")
    assert {check for _, ours, _ in xbench.checks for check in ours.split()} <= load_profile("qa").checks.keys()


def test_the_profile_in_the_introduction_loads(tmp_path):
    (path := tmp_path / "own.toml").write_text(checks_page().split("```toml")[1].split("```")[0])
    assert load_profile(str(path)).checks["too-long"].most_characters == 500
