import numpy as np

from tmclean_gui.classifier.meaning.forest import Forest


def test_each_pair_gets_the_sum_of_the_leaves_it_reaches():
    forest = Forest(
        feature_names=np.array(["a", "b"]),
        features=np.array([[0, 0, 1, 1], [0, 1, 0, 0]], np.int32),
        thresholds=np.array([[0, 0.5, 0.5, 2], [0, 9, 0, 0]], np.float32),
        leaves=np.array([[1, 2, 3, 4], [10, 20, 30, 40]], np.float32),
    )
    features = {"b": np.tile([0, 1, 1, 10], 100), "a": np.tile([0, 0.5, 1, 1], 100)}
    assert forest.log_odds(features).tolist() == [11, 22, 23, 44] * 100
