"""Finds runs of units whose targets slid or were shuffled, and the pairing that puts them right.

Only clusters of doubt are looked at (clusters). There, the meaning model judges each source with a few likely targets
(fits), the best pairing is chosen with a reward for neighbours that move together (pairing), and the moves that are
too many and too good for chance make the runs (runs).
"""

from tmclean_gui.classifier.shifts.clusters import Window, windows
from tmclean_gui.classifier.shifts.runs import Run, find_runs

__all__ = ["Run", "Window", "find_runs", "windows"]
