import random
import string

import numpy as np
import pytest

from tmclean_gui.classifier.meaning import REVIEW_RISK, counterparts, judge, risks, survey
from tmclean_gui.classifier.meaning.batch import Batch

NOUNS = [
    *("dog", "house", "water", "child", "tree", "river", "bread", "horse", "window", "teacher", "moon", "king"),
    *("bridge", "apple", "winter", "doctor", "garden", "stone", "music", "letter", "island", "mirror", "kitchen"),
    *("soldier", "cloud", "finger", "market", "silver", "forest", "engine"),
]


@pytest.fixture(scope="module")
def invented():
    """A language that no lexicon has."""
    chance = random.Random(0)
    return {noun: "".join(chance.choices(string.ascii_lowercase, k=6)) for noun in NOUNS}


@pytest.fixture(scope="module")
def memory(invented):
    chance = random.Random(1)
    sentences = [chance.sample(NOUNS, 6) for _ in range(400)]
    return [(" ".join(nouns), " ".join(invented[noun] for noun in nouns)) for nouns in sentences]


def test_a_language_that_the_lexicon_lacks_is_learned_from_the_memory(memory):
    spoiled = range(0, 400, 20)
    pairs = [
        (source, memory[index + 1][1] if index in spoiled else target) for index, (source, target) in enumerate(memory)
    ]
    flagged = set(np.flatnonzero(risks(pairs, survey(pairs)) >= REVIEW_RISK))
    assert flagged <= set(spoiled)
    assert len(flagged) >= 18


def test_learned_words_are_linked(memory, invented):
    source, target = "dog river", f"{invented['river']} {invented['dog']}"
    learned = [((0, 3), (7, 13)), ((4, 9), (0, 6))]
    assert counterparts(source, target, survey(memory)) == learned
    assert counterparts(source, target) != learned


@pytest.mark.parametrize("copies", [1, 30])
def test_a_unit_does_not_vouch_for_itself(german_pairs, copies):
    bad = ("Purple elephants dance", "Steuerbescheid abgelehnt")
    features = judge([bad], survey(german_pairs + [bad] * copies)).features
    assert max(features["longer_learned"], features["shorter_learned"]) < 0.001


def test_a_piece_repeated_without_end_is_not_linked_to_all_its_repeats():
    with_zero = [(f"0 {noun}", f"{noun} 0") for noun in NOUNS[:10]]
    translations = survey([*with_zero, *zip(NOUNS[10:], NOUNS[10:], strict=True)]).norms.wording.translations
    few, many = (translations.in_batch(Batch.of([("0 " * count,) * 2])) for count in (3, 1000))
    assert (len(few.sources), len(many.sources)) == (9, 0)


def test_other_units_vouch_for_a_term(german_pairs):
    others = [(f"The {word} gizmo", f"Der {wort} Flansch") for word, wort in [("red", "rote"), ("old", "alte")]]
    unaided, taught = (judge([("Gizmo", "Flansch")], survey(german_pairs + extra)).evidence for extra in ([], others))
    assert taught < unaided - 1
