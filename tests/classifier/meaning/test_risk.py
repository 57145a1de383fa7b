import pickle
import random
import subprocess
import sys

import numpy as np
import pytest

from tmclean_gui.classifier.meaning import REVIEW_RISK, SAMPLE_SIZE, risks, survey
from tmclean_gui.classifier.meaning.lexicon import piece_rows
from tmclean_gui.classifier.meaning.risk import estimate_bad_share

LANGUAGE_PAIRS = [("en", "de"), ("de", "en"), ("en", "ja"), ("fr", "ru"), ("de", "fr")]
ODD_TEXTS = ["", " ", "...", "\ufffc", "%s {0} <g1>", "https://example.org/a", "\ud800", "7" * 9000, "字" * 100_000]


def flagged(pairs):
    return np.flatnonzero(risks(pairs, survey(pairs)) >= REVIEW_RISK).tolist()


@pytest.mark.parametrize(("source", "target"), LANGUAGE_PAIRS)
def test_a_clean_memory_has_nothing_flagged(texts, source, target):
    assert flagged(list(zip(texts[source], texts[target], strict=True))) == []


@pytest.mark.parametrize(("source", "target"), LANGUAGE_PAIRS)
@pytest.mark.parametrize(("spoiled", "other"), [(7, 4), (4, 6), (2, 7)])
def test_a_tiny_memory_has_only_its_misaligned_unit_flagged(texts, source, target, spoiled, other):
    pairs = list(zip(texts[source], texts[target], strict=True))
    pairs[spoiled] = texts[source][spoiled], texts[target][other]
    assert flagged(pairs) == [spoiled]


def test_a_memory_of_one_pair_is_judged(texts):
    assert flagged([(texts["en"][7], texts["de"][7])]) == []
    assert flagged([(texts["en"][7], texts["de"][4])]) == [0]


def test_a_shifted_memory_has_most_units_flagged(texts):
    assert len(flagged(list(zip(texts["en"], texts["de"][1:], strict=False)))) >= 7


def test_a_blatant_fault_stands_out_in_a_spotless_memory(texts, german_pairs):
    assert risks([(texts["en"][7], texts["de"][4])], survey(german_pairs * 300))[0] >= REVIEW_RISK


def test_sentences_missing_from_either_side_are_flagged(texts, german_survey):
    english, german = " ".join(texts["en"][:3]), " ".join(texts["de"][:3])
    whole, *partial = risks([(english, german), (english, texts["de"][0]), (texts["en"][0], german)], german_survey)
    assert whole < 0.1
    assert min(partial) >= REVIEW_RISK


@pytest.mark.parametrize(
    "text",
    [
        "Microsoft Windows",
        "XK-4500/B",
        "Zbigniew Brzęczyszczykiewicz",
        "git commit --amend --no-edit",
        "%s: {0}",
        "---",
    ],
)
def test_names_and_codes_may_stay_as_they_are(german_survey, text):
    assert risks([(text, text)], german_survey)[0] < 0.1


def test_a_risk_does_not_depend_on_the_batch(texts, german_survey):
    pairs = [(source, target) for source in texts["en"] for target in [*texts["de"], "", " ".join(texts["de"])]]
    together = risks(pairs * 3, german_survey)[-len(pairs) :]
    assert together.tolist() == [risks([pair], german_survey)[0] for pair in pairs]


def test_odd_texts_get_a_risk_in_range():
    pairs = [(source, target) for source in ODD_TEXTS for target in [*ODD_TEXTS[:-1], "Ein Satz."]]
    result = risks(pairs, survey(pairs))
    assert result.dtype == np.float32
    assert result.shape == (len(pairs),)
    assert ((result >= 0) & (result <= 1)).all()


def test_very_long_units_are_still_told_apart(texts, german_survey):
    english = " ".join(texts["en"][:5] * 400)
    pairs = [(english, " ".join(texts["de"][:5] * 400)), (english, " ".join(texts["de"][5:] * 400))]
    # So many that they are judged in several shares.
    assert (risks(pairs * 200, german_survey) >= REVIEW_RISK).tolist() == [False, True] * 200


def test_a_memory_can_have_only_units_too_long_to_learn_from():
    text = "".join(map(chr, range(0x4E00, 0x4E00 + 2000)))
    assert flagged([(text, text[:-1])]) == []


def test_no_pairs_give_no_risks():
    assert len(risks([], survey([]))) == 0


def test_a_survey_is_small_and_survives_pickling(german_pairs):
    chance = random.Random(0)
    words = chance.sample([piece for piece in piece_rows() if piece.isalpha()], 15_000)
    pairs = [tuple(" ".join(chance.choices(words, k=15)) for _ in range(2)) for _ in range(SAMPLE_SIZE)]
    original = survey(pairs)
    pickled = pickle.dumps(original)
    assert len(pickled) < 3_000_000
    assert risks(german_pairs, pickle.loads(pickled)).tolist() == risks(german_pairs, original).tolist()


@pytest.mark.parametrize(("share", "estimate"), [(0, 0.025), (0.1, 0.11), (0.15, 0.15), (0.7, 0.2)])
def test_the_assumed_share_of_bad_units_rises_with_the_real_one_within_bounds(share, estimate):
    chance = np.random.default_rng(0)
    # Much as the model judges professional translations, and the subtle faults of crawled text.
    evidence = chance.normal(np.where(chance.random(5000) < share, 2, -3.5), 2).astype(np.float32)
    assert estimate_bad_share(evidence) == pytest.approx(estimate, rel=0.35)


def test_judging_needs_no_training_library():
    script = (
        "import sys; from tmclean_gui.classifier.meaning import risks, survey;"
        "risks([('a', 'b')], survey([('a', 'b')])); print(sorted({'sklearn', 'scipy', 'torch'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_doubts_without_plain_faults_do_not_make_a_memory_dirty():
    hesitant = np.random.default_rng(0).normal(-1.5, 1.5, 2000).astype(np.float32)
    with_plain_faults = np.concatenate([hesitant, np.full(80, 5, np.float32)])
    assert estimate_bad_share(hesitant) < 0.03 < 0.15 < estimate_bad_share(with_plain_faults)
