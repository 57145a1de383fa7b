import numpy as np
import pytest

from tmclean_gui.classifier.shifts import windows


def evidence(size, doubtful=(), value=6):
    values = np.full(size, -3, np.float32)
    values[list(doubtful)] = value
    return values


@pytest.mark.parametrize(
    "values", [evidence(0), evidence(500), evidence(500, range(0, 500, 20), 12), evidence(500, range(300), np.nan)]
)
def test_lone_doubts_and_unjudged_units_cost_no_search(values):
    assert list(windows(values)) == []


@pytest.mark.parametrize(("doubtful", "value"), [(range(5), 6), (range(200, 205), 6), (range(470, 500), 1)])
def test_a_cluster_is_seen_whole_with_a_margin(doubtful, value):
    (window,) = windows(evidence(500, doubtful, value))
    assert window.seen == window.owned
    assert set(range(max(doubtful[0] - 5, 0), min(doubtful[-1] + 5, 500))) <= set(window.seen)
    assert len(window.seen) < len(doubtful) + 40


def test_a_million_doubtful_units_are_shared_out_in_bounded_windows():
    found = list(windows(np.full(1_000_000, 6, np.float32)))
    assert [place for window in found for place in window.owned] == list(range(1_000_000))
    assert max(len(window.seen) for window in found) < 2000
    assert all(window.seen.start <= window.owned.start - 300 for window in found[1:])
