import pytest

from tests.checks.running import make_pair
from tmclean_gui.checks.finding import Severity
from tmclean_gui.checks.meaning.addition import Addition
from tmclean_gui.checks.meaning.misaligned import Misaligned
from tmclean_gui.checks.meaning.omission import Omission
from tmclean_gui.classifier import meaning

SOURCE, TARGET = "The dog plays in the garden.", "Der Hund spielt im Garten."
EXTRA = "Teure Schiffe explodieren leider oft."
CHECKS = Misaligned(), Omission(), Addition()


def findings(source, target, risk=0.8, checks=CHECKS, usual=TARGET):
    survey = meaning.survey([(SOURCE, usual)])
    pair = make_pair("en-de", source, target)
    return [finding for check in checks for finding in check.run_on_risk(pair, risk, survey)]


def highlighted(finding, **texts):
    return [texts[span.side][span.start : span.end] for span in finding.spans]


def test_the_severity_follows_the_thresholds():
    checks = [Misaligned(review_from=0.5, remove_from=0.9)]
    severities = [[f.severity for f in findings(SOURCE, EXTRA, risk, checks)] for risk in (0.4, 0.5, 0.95)]
    assert severities == [[], [Severity.MAJOR], [Severity.CRITICAL]]


def test_the_words_without_a_counterpart_are_counted_and_highlighted():
    (finding,) = findings(SOURCE, EXTRA)
    assert finding.check == "misaligned"
    assert highlighted(finding, source=SOURCE, target=EXTRA) == [SOURCE[:-1], EXTRA[:-1]]
    assert "6 of 6 source words" in finding.message
    assert "80%" in finding.message


@pytest.mark.parametrize("target", [TARGET, "Hund", "...", f"{TARGET} {TARGET}"])
def test_a_doubtful_pair_gets_exactly_one_finding(target):
    assert len(findings(SOURCE, target)) == 1
    assert findings(SOURCE, target, risk=0.01) == []


def test_an_omission_is_quoted_and_never_critical():
    source = "The dog plays while yellow submarines explode."
    (finding,) = findings(source, "Der Hund spielt.", risk=1)
    assert (finding.check, finding.severity, finding.fix) == ("omission", Severity.MAJOR, None)
    assert highlighted(finding, source=source) == ["while yellow submarines explode"]
    assert "“while yellow submarines explode”" in finding.message


@pytest.mark.parametrize(
    ("target", "trimmed"),
    [
        (f"{TARGET} {EXTRA}", TARGET),
        (f"{EXTRA} {TARGET}", TARGET),
        (f"{TARGET} {EXTRA} Niemand kauft Dr. Meiers teure Bücher!", TARGET),
        ("犬は庭で遊んでいます。黄色い潜水艦が爆発しました。", "犬は庭で遊んでいます。"),
    ],
)
def test_extra_sentences_can_be_trimmed(target, trimmed):
    (finding,) = findings(SOURCE, target, risk=1, usual=trimmed)
    assert (finding.check, finding.severity, finding.fix.safe) == ("addition", Severity.MAJOR, False)
    assert finding.fix.applied_to(make_pair("en-de", SOURCE, target)).target.text == trimmed


@pytest.mark.parametrize("extra", [", obwohl gelbe Schiffe leider oft explodieren.", f". {EXTRA}\ufffc"])
def test_a_clause_or_a_sentence_with_a_tag_is_not_trimmed(extra):
    (finding,) = findings(SOURCE, TARGET[:-1] + extra)
    assert (finding.check, finding.fix) == ("addition", None)
