import numpy as np
import pytest

from tests import tiny_bert
from tmclean_gui.classifier.deep.conversion import convert
from tmclean_gui.classifier.deep.features import learn_norms, pair_features
from tmclean_gui.classifier.deep.labse import LONGEST_SIDE, Labse
from tmclean_gui.workspace.progress import Cancelled

PAIRS = [("Close the lid.", "Deckel zu."), ("a", "A much longer text, with 2 parts."), ("Same", "Same")]


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    published, converted = tmp_path_factory.mktemp("published"), tmp_path_factory.mktemp("Модель")
    tiny_bert.publish(published)
    convert(published, converted, lambda _: None)
    return published, converted


@pytest.fixture(scope="module")
def compare(folders):
    labse = Labse(folders[1], threads=1)
    return lambda *pairs: labse.compare(pairs, lambda: None)


def test_the_two_halves_compute_what_the_whole_model_does(folders, compare):
    for comparison in compare(*PAIRS):
        (source_layers, source), (target_layers, target) = (
            tiny_bert.read(folders[0], pieces) for pieces in (comparison.source, comparison.target)
        )
        rows, columns = (
            layers[3][1:-1] / np.linalg.norm(layers[3][1:-1], axis=1, keepdims=True)
            for layers in (source_layers, target_layers)
        )
        assert comparison.similarities == pytest.approx(rows @ columns.T, abs=0.05)
        # As an angle, since a random model finds all sentences much alike.
        assert np.arccos(min(1, comparison.cosine)) == pytest.approx(np.arccos(min(1, source @ target)), abs=0.01)


def test_the_number_of_threads_changes_nothing(folders, compare):
    pairs = [(f"Press key {number} " * (1 + number % 9), f"Taste {number}") for number in range(60)]
    for one, other in zip(compare(*pairs), Labse(folders[1], threads=3).compare(pairs, lambda: None), strict=True):
        assert one.cosine == other.cosine
        assert np.array_equal(one.similarities, other.similarities)


def test_a_long_pair_keeps_the_same_share_of_both_sides(compare):
    (comparison,) = compare(("abcd " * 20_000, "ab " * 20_000))
    assert len(comparison.source) <= LONGEST_SIDE
    assert len(comparison.source) == pytest.approx(2 * len(comparison.target), abs=3)


@pytest.mark.parametrize(
    ("written", "read"),
    [("\ufffcSave\ufffc", "Save"), ("Da~tei", "Datei"), ("E&xit", "Exit"), ("STOP NOW", "Stop now")],
)
def test_tags_shortcuts_and_capitals_do_not_disturb_the_reading(compare, written, read):
    (comparison,) = compare((written, read))
    assert comparison.source.tolist() == comparison.target.tolist()


def test_any_text_gives_finite_features(compare):
    comparisons = compare(("", ""), ("\ufffc", "x"), ("\ud800", "字"), ("[SEP]", "a" * 5000), ("a " * 900, "b"))
    features = pair_features(comparisons, learn_norms(comparisons[:1]))
    assert all(np.isfinite(values).all() and len(values) == 5 for values in features.values())


def test_a_raising_pulse_stops_the_work(folders):
    def pulse():
        raise Cancelled

    with pytest.raises(Cancelled):
        Labse(folders[1], threads=1).compare(PAIRS, pulse)
