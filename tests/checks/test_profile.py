import pytest

from tests.checks.running import findings_of, make_pair
from tmclean_gui.checks.finding import Severity
from tmclean_gui.checks.profile import BUILT_IN, load_profile
from tmclean_gui.errors import UserError

PAIR = make_pair("en-de", "Wait for 30 seconds.", "Warten Sie  50 Sekunden.")


def profile_of(tmp_path, text):
    (path := tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    return str(path)


def test_the_other_built_in_profiles_add_to_translating():
    translating, *others = (load_profile(name).checks.keys() for name in BUILT_IN)
    assert all(translating < other for other in others)


def test_a_profile_of_format_1_sets_checks_severities_and_thresholds(tmp_path):
    text = """\ufeffformat = 1
name = "Mine"
[checks.double-space]
enabled = false
[checks.number]
severity = "Minor"
[checks.too-long]
most_characters = 22
"""
    findings = findings_of(PAIR, profile=profile_of(tmp_path, text))
    assert {finding.check: finding.severity for finding in findings} == {
        "too-long": Severity.MAJOR,
        "number": Severity.MINOR,
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 2", "newer TMClean"),
        ("[checks.numbers]", "no check or setting called “numbers”"),
        ("[checks.number]\nseverity = 'fatal'", "must be one of note, minor"),
        ("[checks.number]\nenabled = 'no'", "true or false"),
        ("[checks.too-long]\nlimit = 3", "no setting called “limit”"),
        ("[checks", "at end of document"),
    ],
)
def test_a_faulty_profile_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(UserError, match=f"mine.toml: .*{cause}"):
        load_profile(profile_of(tmp_path, text))
