"""Runs the unit checks and then the group checks on some pairs."""

from tests.checks.running import make_pair
from tmclean_gui.checks.check import Member
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.memory.identity import split_by
from tmclean_gui.checks.profile import load_profile


def unit(target, source="Close the lid.", **details):
    return make_pair("en-de", source, target, **details)


def judged(check, *pairs, working_file=False, units=None, profile="translating"):
    """Each pair's finding of `check`, or None. Ids count from 0 and unit numbers from 101."""
    checker = Checker.for_memory(load_profile(profile), pairs, working_file)
    numbers = units or range(101, 101 + len(pairs))
    findings = {at: checker.check(pair) for at, pair in enumerate(pairs)}
    for grouping in checker.profile.group_checks:
        members = [Member(at, numbers[at], pair, findings[at]) for at, pair in enumerate(pairs) if grouping(pair)]
        for group in split_by(lambda member: grouping(member.pair), members):  # noqa: B023
            findings |= checker.check_group(group, grouping) if len(group) > 1 else {}
    return [next((found for found in findings[at] if found.check == check), None) for at in range(len(pairs))]


def severities(findings):
    return [finding and str(finding.severity) for finding in findings]
