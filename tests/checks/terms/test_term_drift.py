from tests.checks.running import findings_of, make_pair
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.finding import Severity
from tmclean_gui.checks.profile import load_profile

VERBS = {"Open": "Öffnen", "Close": "Schließen", "Delete": "Löschen", "Copy": "Kopieren", "Choose": "Wählen"}
TIMES = {"now": "jetzt", "today": "heute", "later": "später", "again": "erneut"}


def memory(translation="den Ordner"):
    return [
        make_pair("en-de", f"{verb} the folder {time}.", f"{german} Sie {translation} {adverb}.")
        for verb, german in VERBS.items()
        for time, adverb in TIMES.items()
    ]


def drift(pair, others):
    return [finding for finding in findings_of(pair, others, profile="qa") if finding.check == "term-drift"]


ODD_ONE = make_pair("en-de", "Please show the folder.", "Bitte zeigen Sie das Verzeichnis.")


def test_a_departure_from_the_usual_translation_is_found_and_mended():
    [finding] = drift(ODD_ONE, memory())
    assert "20 of 21" in finding.message
    assert finding.fix.applied_to(ODD_ONE).target.text.endswith(" Ordner.")
    assert not finding.fix.safe


def test_forms_compounds_and_pronouns_are_no_departure():
    for target in ("Bitte zeigen Sie den Unterordner.", "Bitte zeigen Sie die Ordner.", "Bitte zeigen Sie ihn."):
        assert not drift(make_pair("en-de", "Please show the folder.", target), memory())


def test_a_memory_without_a_habit_asks_for_nothing():
    assert not drift(ODD_ONE, memory()[:5])
    assert not drift(ODD_ONE, memory()[:12] + memory("das Verzeichnis")[12:])
    assert not drift(ODD_ONE, memory()[:1] * 20)


def test_nothing_is_learned_while_the_check_is_off():
    assert Checker.for_memory(load_profile("qa"), memory()).conventions.terms
    assert not Checker.for_memory(load_profile("translating"), memory()).conventions.terms


def test_an_unfamiliar_word_is_known_by_its_place():
    [finding] = drift(make_pair("en-de", "Never delete the folder!", "Löschen Sie nie die Ablage!"), memory())
    assert "“Ordner” in 20 of 21" in finding.message


def test_a_word_that_translates_another_is_not_taken_for_the_term():
    pair = make_pair("en-de", "Copy the folder and the file.", "Kopieren Sie ihn und die Datei.")
    assert not drift(pair, memory())


def test_a_named_replacement_is_minor_and_a_doubtful_one_a_note():
    assert [finding.severity for finding in drift(ODD_ONE, memory())] == [Severity.MINOR]
    [note] = drift(make_pair("en-de", "Open the folder.", "Öffnen Sie Blarg Wumpf Zork."), memory())
    assert (note.severity, note.fix) == (Severity.NOTE, None)
    assert note.message.endswith("but not here.")


def test_a_verb_or_a_hyphenated_word_is_not_the_term():
    for source in ("You can folder this.", "Please show the folder-like list."):
        assert not drift(make_pair("en-de", source, "Bitte zeigen Sie das Verzeichnis."), memory())


def test_a_word_spelled_alike_in_both_languages_is_a_term():
    others = [make_pair("en-fr", f"Open the table {number}.", f"Ouvrez la table {number}.") for number in range(20)]
    [finding] = drift(make_pair("en-fr", "Open the table.", "Ouvrez la grille."), others)
    assert "“table” in 20 of 21" in finding.message
