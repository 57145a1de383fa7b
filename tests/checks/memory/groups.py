"""Runs the unit checks and then the group checks on pairs with one source."""

from tests.checks.running import make_pair
from tmclean_gui.checks.check import Member
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.profile import load_profile


def unit(target, source="Close the lid.", **details):
    return make_pair("en-de", source, target, **details)


def judged(check, *pairs, working_file=False, units=None):
    """Each pair's finding of `check`, or None. Ids count from 0 and unit numbers from 101."""
    checker = Checker.for_memory(load_profile("translating"), pairs, working_file)
    numbers = units or range(101, 101 + len(pairs))
    group = [Member(at, numbers[at], pair, checker.check(pair)) for at, pair in enumerate(pairs)]
    findings = {member.id: member.findings for member in group} | checker.check_group(group)
    return [next((found for found in findings[at] if found.check == check), None) for at in range(len(pairs))]


def severities(findings):
    return [finding and str(finding.severity) for finding in findings]
