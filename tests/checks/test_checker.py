from tests.checks.case_tables import CASES
from tests.checks.running import make_pair
from tmclean_gui.checks.checker import Checker, has_meaning_to_judge
from tmclean_gui.checks.profile import load_profile
from tmclean_gui.checks.side import LONGEST_ANALYSED


def test_pairs_checked_together_get_the_findings_that_they_get_alone():
    checker = Checker.for_memory(load_profile("translating"), [])
    pairs = [case["pair"] for case in CASES]

    assert checker.check_all(pairs) == [checker.check(pair) for pair in pairs]


def test_an_access_key_has_no_meaning_to_judge():
    assert not has_meaning_to_judge(make_pair("en-de", "F", "D"), [])
    assert has_meaning_to_judge(make_pair("en-de", "File", "D"), [])


def test_a_conclusive_finding_or_a_long_text_ends_the_checks_of_that_pair_only():
    checker = Checker.for_memory(load_profile("translating"), [])
    targets = ["", "Nehmen Sie 38 Schrauben.", "38 " * LONGEST_ANALYSED, "Nehmen Sie 36 Schrauben."]

    found = checker.check_all(make_pair("en-de", "Take 36 screws.", target) for target in targets)

    assert [[finding.check for finding in findings] for findings in found] == [["empty"], ["number"], ["too-long"], []]
