import pytest

from tests.checks.running import findings_of, make_pair


def severity(source, target, working_file=False, **details):
    findings = findings_of(make_pair("en-de", source, target, **details), working_file=working_file)
    (finding,) = (finding for finding in findings if finding.check == "empty")
    return str(finding.severity)


@pytest.mark.parametrize(("source", "target"), [("Save", ""), ("Save", " \n"), ("", "Speichern"), ("", ""), ("42", "")])
def test_certain_cases_are_critical_only_in_a_memory(source, target):
    assert severity(source, target) == "critical"
    assert severity(source, target, working_file=True) == "major"


@pytest.mark.parametrize(
    ("source", "target", "details"),
    [
        (".", "", {}),
        ("%s", "", {}),
        ("<ph>&lt;br/&gt;</ph>", "", {}),
        ("Company logo", "<ph>&lt;img/&gt;</ph>", {}),
        ("", "anzeigen", {"key": "link.after"}),
        ("", "Speichern", {"others": "digest"}),
        ("Save", "", {"damage": "The file is cut off at line 9."}),
    ],
)
def test_doubtful_cases_wait_for_a_person(source, target, details):
    assert severity(source, target, **details) == "major"
