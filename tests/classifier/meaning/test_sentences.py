import numpy as np

from tmclean_gui.classifier.meaning import sentence_vectors, survey


def test_each_text_is_closest_to_its_translation(texts):
    for studied in (None, survey(list(zip(texts["en"], texts["fr"], strict=True)))):
        likeness = sentence_vectors(texts["en"], studied) @ sentence_vectors(texts["fr"], studied, side=1).T
        assert likeness.argmax(1).tolist() == list(range(len(texts["en"])))


def test_vectors_have_unit_length_unless_there_are_no_words():
    vectors = sentence_vectors(["Close the lid.", "?!", "字" * 100_000] + ["Lid"] * 600)
    assert vectors.dtype == np.float32
    assert np.linalg.norm(vectors, axis=1).round(3).tolist() == [1, 0] + [1] * 601
    assert sentence_vectors([]).shape == (0, 64)
