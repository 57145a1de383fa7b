from tmclean_gui.classifier.meaning import WordMatches, unmatched_words


def shown(text, matches):
    return {text[start:end] for start, end in matches.unmatched}


def test_a_translation_has_no_unmatched_words(german_survey):
    matches = unmatched_words("The red light is small.", "Das rote Licht ist klein.", german_survey)
    assert matches == (WordMatches(5, []), WordMatches(5, []))


def test_a_dropped_clause_is_located_in_code_points(german_survey):
    source = "😀 Open the \ufffcwindow\ufffc and feed the hungry horses."
    in_source, in_target = unmatched_words(source, "Öffnen Sie das Fenster.", german_survey)
    assert in_source.words == 8
    assert shown(source, in_source) >= {"feed", "hungry", "horses"}
    assert shown(source, in_source).isdisjoint({"Open", "window"})
    assert in_target.words == 4


def test_most_words_of_a_misaligned_pair_are_unmatched(texts, german_survey):
    for matches in unmatched_words(texts["en"][7], texts["de"][4], german_survey):
        assert len(matches.unmatched) > matches.words / 2


def test_nothing_matches_an_empty_side(german_survey):
    assert unmatched_words("Two words", "", german_survey) == (WordMatches(2, [(0, 3), (4, 9)]), WordMatches(0, []))


def test_a_very_long_segment_is_matched_to_its_end(german_survey):
    source = "house " * 16_000 + "elephant"
    in_source, _ = unmatched_words(source, "Haus " * 16_000, german_survey)
    assert in_source == WordMatches(16_001, [(96_000, 96_008)])
