from tests.checks.running import make_pair
from tmclean_gui.checks.finding import Severity
from tmclean_gui.checks.meaning.misaligned import Misaligned
from tmclean_gui.classifier import meaning

PAIR = make_pair("en-de", "The dog sleeps while yellow submarines explode.", "Der Hund schläft.")


def findings_at(risk, **thresholds):
    survey = meaning.survey([(PAIR.source.text, PAIR.target.text)])
    return list(Misaligned(**thresholds).run_on_risk(PAIR, risk, survey))


def test_the_severity_follows_the_thresholds():
    severities = [
        [f.severity for f in findings_at(risk, review_from=0.5, remove_from=0.9)] for risk in (0.4, 0.5, 0.95)
    ]
    assert severities == [[], [Severity.MAJOR], [Severity.CRITICAL]]


def test_the_words_without_a_counterpart_are_counted_and_highlighted():
    (finding,) = findings_at(0.8)
    highlighted = " ".join(PAIR.source.text[span.start : span.end] for span in finding.spans if span.side == "source")
    assert "submarines" in highlighted
    assert "dog" not in highlighted
    assert "of 7 source words" in finding.message
    assert "80%" in finding.message
