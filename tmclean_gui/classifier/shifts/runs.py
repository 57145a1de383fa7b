"""Tells the moves of a pairing that make a run from those that chance would give."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import starmap
from math import log
from typing import NamedTuple

from more_itertools import split_when

from tmclean_gui.classifier.meaning import MeaningSurvey
from tmclean_gui.classifier.shifts.fits import Fits
from tmclean_gui.classifier.shifts.pairing import SURE_FIT, Pairing, best_pairing

# So many units in a row may keep their targets within a run.
_LONGEST_PAUSE = 3
_LEAST_MOVES, _LEAST_SHARE_PAIRED = 2, 0.4
# Two sound pairs differ in fit too, but that is no reason to prefer one.
_GOOD_ENOUGH = 4.0
_LEAST_GAIN, _LEAST_MEAN_GAIN = 12.0, 1.5
_LEAST_FIT, _LEAST_MEAN_FIT = 6.0, 0.5
# The further away a target was found, the more rivals it was picked from, and the better it fits by luck alone. Those
# that merely follow it were not picked.
_LUCK = 0.6


class Run(NamedTuple):
    places: list[int]
    """Of the units whose target is not their own, rising."""
    givers: Pairing
    """For each source whose translation was found, the place that holds it."""

    @property
    def distances(self) -> list[int]:
        """How far the targets slid, the commonest first. Empty where they were shuffled."""
        together = [giver - place for place, giver in self.givers.items() if _has_company(place, self.givers)]
        if 2 * len(together) <= len(self.givers):
            return []
        return [distance for distance, _ in Counter(together).most_common()]


def find_runs(pairs: Sequence[tuple[str, str]], survey: MeaningSurvey) -> list[Run]:
    """`pairs` are neighbours in one file. A side without words is the empty string."""
    if len(pairs) < _LEAST_MOVES:
        return []
    fits = Fits(pairs, survey)
    return [run for run in _gathered(best_pairing(fits), fits) if _is_convincing(run, fits)]


def _gathered(pairing: Pairing, fits: Fits) -> Iterator[Run]:
    """Moves that lie close together make a block, and a sure move between two blocks makes them one run."""
    moves = {place: giver for place, giver in pairing.items() if place != giver}
    moved = sorted({*moves, *moves.values()})
    blocks = [range(near[0], near[-1] + 1) for near in split_when(moved, lambda a, b: b - a > _LONGEST_PAUSE + 1)]
    runs = {place: run for run in ([block] for block in blocks) for place in run[0]}
    for place, giver in moves.items():
        if runs[place] is not runs[giver] and fits.of(place, giver) >= SURE_FIT:
            smaller, larger = sorted((runs[place], runs[giver]), key=len)
            larger += smaller
            runs |= {at: larger for block in smaller for at in block}
    for run in {id(run): run for run in runs.values()}.values():
        within = sorted(place for block in run for place in block)
        givers = {place: moves[place] for place in within if place in moves and runs[moves[place]] is run}
        if linked := {*givers, *givers.values()}:
            # A unit between them that fits nothing is part of the muddle, unless it has nothing to fit.
            first, last = min(linked), max(linked)
            lost = {at for at in within if first < at < last and at not in pairing and (at, at) in fits.known}
            yield Run(sorted(linked | lost), givers)


def _is_convincing(run: Run, fits: Fits) -> bool:
    givers = run.givers
    gain = sum(
        min(fits.of(*link), _GOOD_ENOUGH) - min(fits.of(link[0], link[0]), _GOOD_ENOUGH) for link in givers.items()
    )
    luck = _LUCK * sum(log(abs(giver - at)) for at, giver in givers.items() if givers.get(at - 1) != giver - 1)
    return (
        len(givers) >= max(_LEAST_MOVES, _LEAST_SHARE_PAIRED * len(run.places))
        and gain >= max(_LEAST_GAIN, _LEAST_MEAN_GAIN * len(givers))
        and sum(starmap(fits.of, givers.items())) - luck >= _LEAST_FIT + _LEAST_MEAN_FIT * len(givers)
    )


def _has_company(place: int, givers: Pairing) -> bool:
    return any(givers.get(place + step) == givers[place] + step for step in (-1, 1))
