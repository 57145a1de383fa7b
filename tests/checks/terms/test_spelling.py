import pytest

from tests.checks.running import make_pair
from tests.dictionaries import write_dictionary
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.finding import Severity
from tmclean_gui.checks.profile import load_profile
from tmclean_gui.workspace.dictionaries import add_word, spelling_references


@pytest.fixture(autouse=True)
def system_dictionaries(tmp_path, monkeypatch):
    for name in ("de_DE", "en_US"):
        write_dictionary(tmp_path, name)
    monkeypatch.setenv("DICPATH", str(tmp_path))


def misspellings(pair):
    checker = Checker.for_memory(load_profile("qa"), [pair], references=spelling_references())
    return [finding for finding in checker.check(pair) if finding.check == "spelling"]


@pytest.mark.parametrize(
    ("slip", "right"),
    [
        ("Rechnnung", "Rechnung"),
        ("Rechnugnen", "Rechnungen"),
        ("Rechung", "Rechnung"),
        ("rechnung", "Rechnung"),
        ("offnen", "öffnen"),
    ],
)
def test_a_slip_is_found_with_its_correction(slip, right):
    pair = make_pair("en-de", "Pay the invoice.", f"Zahlen Sie die {slip}.")
    [finding] = misspellings(pair)
    assert (finding.subject, finding.severity, finding.fix.safe) == (slip, Severity.MINOR, False)
    assert finding.fix.applied_to(pair).target.text == f"Zahlen Sie die {right}."


def test_a_word_like_no_other_is_only_noted():
    [finding] = misspellings(make_pair("en-de", "Pay the invoice.", "Zahlen Sie die Quittung."))
    assert (finding.severity, finding.fix) == (Severity.NOTE, None)


@pytest.mark.parametrize(
    ("languages", "source", "target"),
    [
        ("en-de", "Pay the invoice number.", "Zahlen Sie die Rechnungsnummer."),
        ("en-de", "Pay the invoice from Zorblat.", "Zahlen Sie Zorblats Rechnung."),
        ("en-de", "Open the widget.", "Öffnen Sie die Widgets."),
        ("en-de", "Open the file.", "Öffnen Sie rechnng.txt jetzt."),
        ("en-de", "Open the page.", "Öffnen Sie https://example.com/rechnng jetzt."),
        ("en-de", "Pay the VAT.", "Zahlen Sie die MwSt."),
        ("en-de", "Open the invoice", "Rech&amp;nung öffnen"),
        ("de-en", "Zahlen Sie bitte Herrn Müller.", "Please pay Mueller now."),
        ("en-fr", "Pay the invoice.", "Payez la factture."),
    ],
)
def test_what_is_not_a_misspelling_is_left_alone(languages, source, target):
    assert misspellings(make_pair(languages, source, target)) == []


def test_her_own_words_count_in_every_region():
    pair = make_pair("en-de_AT", "Pay the receipt.", "Zahlen Sie die Quittung.")
    assert misspellings(pair)
    add_word("de-DE", "Quittung")
    assert not misspellings(pair)
