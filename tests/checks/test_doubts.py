"""Findings on weak evidence are notes."""

import pytest

from tests.checks.running import findings_of, make_pair

GRADED = [
    ("number", "en-de", "We leave at 6 p.m. EST.", "Wir fahren um 23 Uhr ab.", "note"),
    ("number", "en-de", "We leave at 6 p.m. EST.", "Wir fahren um 23 Uhr EST ab.", "major"),
    ("number", "en-it", "It was 85 degrees outside.", "Fuori c’erano quasi 32 gradi.", "note"),
    ("number", "en-it", "It was 85 degrees outside.", "Fuori c’erano quasi 58 gradi.", "major"),
    ("number", "en-fr", "She resigned on Friday.", "Elle a démissionné le 28 septembre.", "note"),
    ("number", "en-fr", "She resigned in the end.", "Elle a démissionné après 28 ans.", "major"),
    ("number", "en-de", "The castle was built in his day.", "Die Burg entstand zu seiner Zeit (um 1350).", "note"),
    ("number", "ja-en", "1572年7月、城を包囲した。", "He besieged the castle in August 1572.", "note"),
    ("number", "ja-en", "1972年7月、城を再建した。", "He rebuilt the castle in August 1972.", "major"),
    ("number", "en-fr", "The 35-year-old waits every minute.", "L’homme de 37 ans attend chaque minute.", "major"),
    ("number", "en-de", "He has worked here for 24 years.", "Er arbeitet hier seit Jahren.", "major"),
    ("number", "en-de", "He died in May.", "Er starb im Mai 1195.", "note"),
    ("number", "en-fr", "The 2017 Act says so.", "La loi de 2007 (2017 Act) le dit.", "major"),
    ("number", "en-it", "They won the series 3-1.", "Hanno vinto la serie 3-5.", "major"),
    ("negation", "en-de", "It is the truth.", "Es ist nicht die Wahrheit.", "major"),
    ("negation", "en-fr", "Do not open the lid.", "Ouvrez le couvercle.", "major"),
    ("negation", "en-ru", "This file cannot be edited.", "Этот файл можно изменить.", "major"),
    ("negation", "en-de", "The children do not drink milk.", "Die Kinder trinken Milch.", "major"),
    ("negation", "en-es", "Tom can't abide veggies.", "A Tom le dan asco los vegetales.", "note"),
    ("negation", "en-fr", "The risk can't be denied.", "Le risque peut être constaté.", "note"),
]


def severities(check, pair, memory=()):
    return [str(found.severity) for found in findings_of(pair, memory, profile="qa") if found.check == check]


@pytest.mark.parametrize(("check", "languages", "source", "target", "severity"), GRADED)
def test_the_severity_follows_the_evidence(check, languages, source, target, severity):
    assert severities(check, make_pair(languages, source, target)) == [severity]


def asking(word, translation):
    return [make_pair("en-fr", f"{one} {word}.", f"{other} {translation}.") for one, other in VERBS]


VERBS = [("Ask", "Demandez à"), ("Write to", "Écrivez à"), ("Speak to", "Parlez à")]


def test_an_acronym_that_the_memory_translates_may_be_translated():
    pair = make_pair("en-fr", "Call NATO.", "Appelez l’OTAN.")
    assert severities("all-caps", pair) == ["major"]
    assert severities("all-caps", pair, asking("NATO", "l’OTAN")) == []


def test_where_acronyms_are_translated_freely_only_the_loss_of_a_kept_one_is_major():
    memory = [pair for letter in "ABCDEFGHJKLM" for pair in asking(f"QW{letter}", "l’agence")] + asking("CERN", "CERN")
    assert severities("all-caps", make_pair("en-fr", "Call NASA.", "Appelez l’agence."), memory) == ["note"]
    assert severities("all-caps", make_pair("en-fr", "Call CERN.", "Appelez l’agence."), memory) == ["major"]
    assert severities("all-caps", make_pair("en-fr", "Ask NASA.", "Demandez à l’agence.")) == ["major"]


def test_a_memory_of_list_items_needs_capitals_only_in_sentences():
    memory = [make_pair("en-fr", f"Use of tank {n}", f"emploi de la cuve {n}") for n in range(20)]
    memory += [make_pair("en-fr", f"Tank {n}", f"Cuve {n}") for n in range(80)]
    item = make_pair("en-fr", "Addition of water", "addition d’eau")
    assert severities("capitalization", item) == ["note"]
    assert severities("capitalization", item, memory) == []
    assert severities("capitalization", make_pair("en-fr", "Add water.", "ajoutez de l’eau."), memory) == ["minor"]
