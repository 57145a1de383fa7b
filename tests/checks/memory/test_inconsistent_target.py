import pytest

from tests.checks.memory.groups import judged, severities, unit

CHECK = "inconsistent-target"
LID, FLAP = "Schließen Sie den Deckel.", "Schließen Sie die Klappe."
OLD, NEW = "20190101T000000Z", "20240101T000000Z"


def test_the_loser_is_offered_the_best_target():
    old = unit(FLAP, created=OLD)
    loser, best = judged(CHECK, old, unit(LID, created=NEW))
    assert severities([loser, best]) == ["major", "note"]
    assert (loser.related, best.related) == ((1,), (0,))
    assert loser.fix.applied_to(old).target.text == LID
    assert not loser.fix.safe
    assert "unit 102" in loser.message


@pytest.mark.parametrize(
    ("best", "loser", "reason"),
    [
        (unit(LID, created=OLD, origin="machine"), unit("Schließen Sie 2 Klappen!!", created=NEW), "no problems"),
        (unit(LID, created=OLD), unit(FLAP, created=NEW, origin="aligned"), "human"),
        (unit(LID, created=OLD, changed=NEW), unit(FLAP, created="20200101T000000Z"), "newer"),
    ],
)
def test_unflagged_beats_human_beats_newest(best, loser, reason):
    findings = judged(CHECK, loser, best)
    assert severities(findings) == ["major", "note"]
    assert reason in findings[0].message


@pytest.mark.parametrize("dates", [("", ""), (NEW, NEW), (OLD, "")])
def test_a_tie_flags_all(dates):
    findings = judged(CHECK, unit(LID, created=dates[0]), unit(FLAP, created=dates[1]))
    assert severities(findings) == ["major", "major"]
    assert [finding.related for finding in findings] == [(1,), (0,)]


@pytest.mark.parametrize("other", [f'<bpt i="1"/>{LID}<ept i="1"/>', LID.replace(" ", "  "), "", "Close the lid."])
def test_spacing_tags_and_missing_translations_are_no_rivals(other):
    assert judged(CHECK, unit(LID), unit(other)) == [None, None]


@pytest.mark.parametrize("details", [{"key": "lid"}, {"context": [["prev", "Fill the tank."]]}])
def test_context_excuses_only_in_a_memory(details):
    pairs = unit(LID), unit(FLAP, **details)
    assert judged(CHECK, *pairs) == [None, None]
    assert severities(judged(CHECK, *pairs, working_file=True)) == ["major", "major"]


def test_a_one_word_label_gets_a_note_in_a_memory():
    pairs = unit("Öffnen", "Open"), unit("Offen", "Open")
    assert severities(judged(CHECK, *pairs)) == ["note", "note"]
    assert severities(judged(CHECK, *pairs, working_file=True)) == ["major", "major"]


def test_a_tag_that_stands_for_a_word_makes_another_sentence():
    pairs = unit("Dateien löschen", "Delete files"), unit("Lösche <ph>n</ph> Dateien", "Delete <ph>n</ph> files")
    assert judged(CHECK, *pairs) == [None, None]


@pytest.mark.parametrize("dates", [("", ""), (OLD, NEW)])
def test_alternatives_within_one_unit_are_left_alone(dates):
    assert judged(CHECK, unit(LID, created=dates[0]), unit(FLAP, created=dates[1]), units=[7, 7]) == [None, None]


def test_a_large_group_relates_to_only_a_few():
    findings = judged(CHECK, *[unit(LID, created=NEW), unit(FLAP, created=OLD)] * 50)
    assert max(len(finding.related) for finding in findings) == 5


def test_the_message_quotes_where_long_targets_differ():
    start = "Wenn alle beweglichen Teile der Maschine stehen und die grüne Lampe leuchtet, schließen Sie "
    first, _ = judged(CHECK, unit(f"{start}den Deckel."), unit(f"{start}die Klappe."))
    assert "die Klappe" in first.message
