"""Chooses the target for each source of a window. No target is given twice, and a source may get none."""

from collections import Counter, defaultdict
from collections.abc import Mapping

import numpy as np

from tmclean_gui.classifier.shifts.fits import Fits, Link

Pairing = dict[int, int]
"""The target's place, by the source's."""

SURE_FIT = 3.0
# A pair stays as it is unless another fits clearly better.
_FOR_STAYING = 1.5
# By distance: what a pair gains from a neighbour whose target lies equally far away.
_FOR_COMPANY = {-2: 0.75, -1: 1.5, 1: 1.5, 2: 0.75}
# Round by round: how many more partners are tried for the sources and targets that have no sure one.
_BREADTHS = (2, 5, 12, 30)
# The search widens only while enough tries succeed and enough of the window is paired, so junk is soon given up.
_LEAST_YIELD, _LEAST_SHARE_SURE = 0.005, 0.2
_MOST_SETTLING_ROUNDS = 4


def best_pairing(fits: Fits) -> Pairing:
    places = range(fits.size)
    fits.learn([*zip(places, places, strict=True), *fits.likeliest(places, places, 1)])
    pairing = _settled(fits, _assigned(_gains(fits, {})))
    for breadth in _BREADTHS:
        sure = {source: target for source, target in pairing.items() if fits.of(source, target) >= SURE_FIT}
        sources, targets = sorted(set(places) - sure.keys()), sorted(set(places) - set(sure.values()))
        judged = len(fits.known)
        fits.learn(fits.likeliest(sources, targets, breadth))
        earlier, pairing = pairing, _settled(fits, pairing)
        found = sum(fits.of(*link) >= SURE_FIT for link in pairing.items() - earlier.items())
        if found <= _LEAST_YIELD * (len(fits.known) - judged) or len(sure) < _LEAST_SHARE_SURE * fits.size:
            break
    return pairing


def _settled(fits: Fits, pairing: Pairing) -> Pairing:
    """Each round lets a shift spread to the neighbours that it suits."""
    for _ in range(_MOST_SETTLING_ROUNDS):
        company = _company(pairing, fits)
        # In a shuffle a lone move says nothing about its neighbours, whose sure pairs need no second opinion.
        fits.learn(
            (source, target)
            for (source, target), gain in company.items()
            if gain > _FOR_COMPANY[1]
            or pairing.get(source, source) == source
            or fits.of(source, pairing[source]) < SURE_FIT
        )
        earlier, pairing = pairing, _assigned(_gains(fits, company))
        if pairing == earlier:
            break
    return pairing


def _company(pairing: Pairing, fits: Fits) -> dict[Link, float]:
    company: defaultdict[Link, float] = defaultdict(float)
    for source, target in pairing.items():
        # Doubtful pairs that have merely stayed must not hold each other in place.
        say = min(max(fits.of(source, target) / SURE_FIT, 0), 1) if source == target else 1
        for distance, gain in _FOR_COMPANY.items():
            company[source + distance, target + distance] += say * gain
    return company


def _gains(fits: Fits, company: Mapping[Link, float]) -> dict[Link, float]:
    """Of the pairs that are better than leaving both sides alone."""
    return {
        link: gain
        for link, fit in fits.known.items()
        if (gain := fit + company.get(link, 0) + _FOR_STAYING * (link[0] == link[1])) > 0
    }


def _assigned(gains: Mapping[Link, float]) -> Pairing:
    """The pairing with the greatest total gain."""
    from lap import lapjv

    offers, claims = Counter(source for source, _ in gains), Counter(target for _, target in gains)
    pairing = {source: target for source, target in gains if offers[source] == claims[target] == 1}
    if contested := [link for link in gains if link[0] not in pairing]:
        (sources, rows), (targets, columns) = (np.unique(side, return_inverse=True) for side in np.array(contested).T)
        costs = np.zeros((max(len(sources), len(targets)),) * 2)
        costs[rows, columns] = [-gains[link] for link in contested]
        _, chosen, _ = lapjv(costs)
        kept = np.flatnonzero(costs[np.arange(len(costs)), chosen] < 0)
        pairing.update(zip(sources[kept].tolist(), targets[chosen[kept]].tolist(), strict=True))
    return pairing
