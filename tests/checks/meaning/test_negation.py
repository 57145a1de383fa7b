import pytest

from tests.checks.running import findings_of, make_pair
from tmclean_gui.checks.finding import Severity

# The source, a target that has lost the negation, and a right one.
WARNINGS = [
    (
        "en-de",
        "WARNING: Do not remove the guard.",
        "WARNUNG: Schutzvorrichtung entfernen.",
        "WARNUNG: Schutzvorrichtung montiert lassen.",
    ),
    (
        "en-de",
        "Do not operate the saw without the guard.",
        "Die Säge ohne Schutzhaube betreiben.",
        "Die Säge nur mit Schutzhaube betreiben.",
    ),
    ("en-fr", "Do not disconnect the cable.", "Débranchez le câble.", "Laissez le câble branché."),
    (
        "en-fr",
        "Do not use the charger outdoors.",
        "Utilisez le chargeur à l’extérieur.",
        "Utilisez le chargeur uniquement à l’intérieur.",
    ),
    ("en-fr", "Don't touch the hot surface.", "Touchez la surface chaude.", "Évitez de toucher la surface chaude."),
    ("en-it", "Do not cover the vents.", "Coprire le prese d’aria.", "Lasciare libere le prese d’aria."),
    ("en-nl", "Do not use damaged cables.", "Gebruik beschadigde kabels.", "Gebruik alleen onbeschadigde kabels."),
    ("en-ru", "Do not turn off the power.", "Выключайте питание.", "Выключать питание запрещается."),
    ("en-zh", "Do not open the cover.", "请打开盖子。", "切勿打开盖子。"),
    ("en-ko", "Do not open the cover.", "덮개를 여십시오.", "덮개를 열지 마십시오."),
    ("en-tr", "Do not open the cover.", "Kapağı açın.", "Kapağı açmayın."),
    ("en-el", "Do not open the cover.", "Ανοίξτε το κάλυμμα.", "Μην ανοίγετε το κάλυμμα."),
    ("en-fi", "Do not open the cover.", "Avaa kansi.", "Älä avaa kantta."),
    ("en-ro", "Do not open the cover.", "Deschideți capacul.", "Nu deschideți capacul."),
    ("en-id", "Do not open the cover.", "Buka penutupnya.", "Jangan buka penutupnya."),
    ("de-en", "Das Gerät nicht öffnen.", "Open the device.", "Keep the device closed."),
    ("ru-en", "Не открывайте крышку.", "Open the cover.", "Do not open the cover."),
]


def severities(*pair):
    return [finding.severity for finding in findings_of(make_pair(*pair)) if finding.check == "negation"]


@pytest.mark.parametrize(("languages", "source", "wrong", "right"), WARNINGS)
def test_a_warning_that_loses_its_negation_is_major(languages, source, wrong, right):
    assert severities(languages, source, wrong) == [Severity.MAJOR]
    assert severities(languages, source, right) == []


@pytest.mark.parametrize(
    "pair",
    [
        ("en-de", "Do not forget to save your work.", "Denken Sie daran, Ihre Arbeit zu speichern."),
        ("en-de", "Keep dry. Do not immerse in water.", "Trocken halten. Vor Wasser schützen."),
        ("en-fr", "Do not exceed the stated dose.", "Respecter la dose indiquée."),
        ("en-es", "Do not leave the device in the sun.", "Mantenga el aparato alejado del sol."),
        ("en-pl", "Do not throw batteries into fire.", "Chronić baterie przed ogniem."),
    ],
)
def test_a_warning_put_the_other_way_round_is_not_major(pair):
    assert Severity.MAJOR not in severities(*pair)


def test_each_negation_needs_its_own_counterpart():
    source = "He did not call, and she did not write."

    assert severities("en-de", source, "Er rief nicht an, und sie schrieb.") == [Severity.NOTE]
    assert severities("en-de", source, "Er rief nicht an, und sie schrieb nicht.") == []


def test_a_word_that_needs_a_negation_is_none_by_itself():
    source = "She never spoke about it."

    assert severities("en-ru", source, "Она никогда говорила об этом.") == [Severity.NOTE]
    assert severities("en-ru", source, "Она никогда не говорила об этом.") == []
