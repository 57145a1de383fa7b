import pytest

from tmclean_gui.classifier.meaning import Diagnosis, Fault, Unmatched, counterparts, diagnose, survey


def test_a_translation_has_no_unmatched_words(german_survey):
    diagnosis = diagnose("The red light is small.", "Das rote Licht ist klein.", german_survey)
    assert diagnosis.source == diagnosis.target == Unmatched([], 0, 5)


def test_a_dropped_clause_is_located_in_code_points(german_survey):
    source = "😀 Open the \ufffcwindow\ufffc and feed the hungry horses."
    diagnosis = diagnose(source, "Öffnen Sie das Fenster.", german_survey)
    assert diagnosis.fault is Fault.OMISSION
    assert [source[start:end] for start, end in diagnosis.source.passages] == ["and feed the hungry horses"]


@pytest.mark.parametrize(("source", "target"), [("en", "de"), ("fr", "ru"), ("en", "ja")])
def test_the_three_faults_are_told_apart(texts, source, target):
    sources, targets = texts[source], texts[target]
    studied = survey(list(zip(sources, targets, strict=True)))
    pairs = {
        Fault.MISALIGNED: (sources[7], targets[4]),
        Fault.OMISSION: (f"{sources[6]} {sources[7]}", targets[6]),
        Fault.ADDITION: (sources[6], f"{targets[7]} {targets[6]}"),
    }
    assert [diagnose(*pair, studied).fault for pair in pairs.values()] == list(pairs)


def test_nothing_matches_an_empty_side(german_survey):
    expected = Diagnosis(Fault.MISALIGNED, Unmatched([(0, 9)], 2, 2), Unmatched([], 0, 0))
    assert diagnose("Two words", "", german_survey) == expected
    assert counterparts("Two words", "") == []


def test_words_are_linked_to_their_counterparts():
    source, target = "The \ufffcred\ufffc house has 12 windows.", "12 Fenster hat das rote Haus."
    links = {(source[slice(*here)], target[slice(*there)]) for here, there in counterparts(source, target)}
    assert links >= {("red", "rote"), ("house", "Haus"), ("12", "12"), ("windows", "Fenster")}
    assert len(links) <= 6


def test_a_repeated_word_is_linked_in_order():
    assert counterparts("house house", "Haus Haus") == [((0, 5), (0, 4)), ((6, 11), (5, 9))]


def test_of_a_very_long_segment_the_opening_is_matched(german_survey):
    diagnosis = diagnose("elephant giraffe " + "house " * 16_000, "Haus " * 16_000, german_survey)
    assert diagnosis.source.passages[0] == (0, 16)
    assert diagnosis.source.all_words < 1000
