import pytest

from tests.checks.running import findings_of, make_pair


@pytest.mark.parametrize(
    ("source", "target", "check", "severity"),
    [
        (
            "The pump stops when the tank is empty",
            "La pompa si ferma quando il serbatoio è vuoto.",
            "end-punctuation",
            "note",
        ),
        ("Water tank", "Serbatoio dell'acqua.", "end-punctuation", "minor"),
        ("Only when the tank is empty", "solo quando il serbatoio è vuoto", "capitalization", "note"),
        ("The tank is empty.", "il serbatoio è vuoto.", "capitalization", "minor"),
    ],
)
def test_what_is_often_right_is_only_a_note(source, target, check, severity):
    assert [(f.check, str(f.severity)) for f in findings_of(make_pair("en-it", source, target))] == [(check, severity)]


def test_a_few_marks_that_all_agree_are_a_habit():
    question = make_pair("en-fr_FR", "Is it ready?", "Est-ce prêt?")
    assert [finding.check for finding in findings_of(question)] == ["punctuation-space"]
    assert not findings_of(question, [question] * 5)
