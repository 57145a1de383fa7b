import pytest

from tests.checks.memory.groups import judged, severities, unit

TARGET = "Öffnen Sie das Ventil."


def found(*pairs, profile="qa", **options):
    return judged("inconsistent-source", *pairs, profile=profile, **options)


def test_each_unit_quotes_the_other_source():
    pairs = unit(TARGET, "Open the valve."), unit(TARGET, "Close the valve.")
    first, second = found(*pairs)
    assert severities([first, second]) == ["major", "major"]
    assert "unit 102 has “Close the valve.”" in first.message
    assert found(*pairs, profile="translating") == [None, None]


@pytest.mark.parametrize("source", ["Open the valve.", "open the  valve", "<ph>a</ph>Open the valve!", TARGET, ""])
def test_the_same_words_or_no_translation_are_no_rival(source):
    assert found(unit(TARGET, "Open the valve."), unit(TARGET, source)) == [None, None]


def test_a_one_word_target_gets_a_note():
    assert severities(found(unit("Löschen", "Delete"), unit("Löschen", "Erase"))) == ["note", "note"]


def test_context_excuses_only_in_a_memory():
    pairs = unit(TARGET, "Open the valve.", key="a"), unit(TARGET, "Release the valve.", key="b")
    assert found(*pairs) == [None, None]
    assert severities(found(*pairs, working_file=True)) == ["major", "major"]
