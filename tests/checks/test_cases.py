import html

import pytest

from tests.checks.case_tables import CASES
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.profile import load_profile

MAY_BE_SAFE = {"edge-space", "double-space", "punctuation-space", "mojibake", "escape", "invisible", "normalization"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    pair = case["pair"]
    checker = Checker.for_memory(load_profile(case["profile"] or "translating"), [pair])
    findings = checker.check(pair)

    assert {finding.check for finding in findings} == {case["expect"]} - {"none"}, findings
    fixes = [finding.fix for finding in findings if finding.fix]
    if case["fixed"]:
        assert {fix.applied_to(pair).target.text for fix in fixes} & set(html.unescape(case["fixed"]).split(" OR "))
    for finding in findings:
        assert finding.message.strip()
        assert all(0 <= span.start <= span.end <= len(getattr(pair, span.side).text) for span in finding.spans)
        if finding.fix:
            assert not finding.fix.safe or finding.check in MAY_BE_SAFE
            after = checker.check(finding.fix.applied_to(pair))
            assert sum(f.check == finding.check for f in after) < sum(f.check == finding.check for f in findings)
