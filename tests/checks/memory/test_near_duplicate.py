import pytest

from tests.checks.memory.groups import judged, severities, unit

CHECK = "near-duplicate"
FIRST = unit("Schritt 15: Deckel schließen", "Step 15: Close the lid")


@pytest.mark.parametrize(
    ("source", "target", "ways"),
    [
        ("Step 2: Close the lid", "Schritt 2: Deckel schließen", "numbers"),
        ("Step 1.5: Close the lid", "Schritt 1,5: Deckel schließen", "numbers"),
        ("Step 15: close the lid", "Schritt 15: Deckel schließen", "case"),
        ("Step 15: Close the lid…", "Schritt 15: „Deckel“ schließen…", "punctuation"),
        ("Step 15:  Close the lid", "Schritt\xa015: Deckel schließen", "spacing"),
        ("<ph>a</ph>Step 15: Close the lid", "<ph>a</ph>Schritt 15: Deckel schließen", "tags"),
        ("STEP 3 CLOSE THE LID", "SCHRITT 3 DECKEL SCHLIESSEN", "case, numbers and punctuation"),
    ],
)
def test_the_message_names_what_differs(source, target, ways):
    first, later = judged(CHECK, FIRST, unit(target, source))
    assert severities([first, later]) == [None, "note"]
    assert later.message == f"Differs from unit 101 only in {ways}."


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (FIRST, FIRST),
        (FIRST, unit("Schritt 15: Klappe schließen", "Step 15: Close the lid")),
        (unit("C lernen", "Learn C"), unit("C++ lernen", "Learn C++")),
        (unit("1", "1"), unit("2", "2")),
        (unit("कम", "Less"), unit("काम", "Less")),
    ],
)
def test_copies_and_other_words_are_no_near_duplicates(one, other):
    assert judged(CHECK, one, other) == [None, None]


def test_a_copy_that_will_be_taken_out_gets_no_second_finding():
    other = unit("Schritt 2: Deckel schließen", "Step 2: Close the lid")
    assert severities(judged(CHECK, FIRST, other, other)) == [None, "note", None]
    assert judged(CHECK, FIRST, other, working_file=True) == [None, None]
