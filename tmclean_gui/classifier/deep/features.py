"""What LaBSE's comparison says of a pair, and how that stands against its memory's norms."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.deep.labse import Comparison

Values = NDArray[np.float32]
Features = dict[str, Values]

# The levels of an ordinary good unit, which stand in for those of a memory too small to have its own.
_USUAL_LEVELS = {"cosine": 0.92, "cover": 0.86, "mutual": 0.75, "worst_third": 0.76}
_IMAGINED_UNITS = 6
# High enough to fall among the good units of a dirty memory.
_LEVEL_PERCENTILE = 75
# Chance matches mostly stay below this.
_WEAK_MATCH = 0.55
# A piece that is in this share of the texts weighs half.
_COMMON_SHARE = 0.08


@dataclass(frozen=True)
class Rarity:
    texts: int
    uses: Counter[int]

    @classmethod
    def learn(cls, texts: Sequence[NDArray[np.int32]]) -> "Rarity":
        return cls(len(texts), Counter(piece for text in texts for piece in set(text.tolist())))

    def weights(self, pieces: NDArray[np.int32]) -> Values:
        # One use is not counted, so that it hardly matters whether a text was in the sample.
        uses = np.array([max(0, self.uses[piece] - 1) for piece in pieces.tolist()], np.float32)
        return np.reciprocal(1 + uses / (_COMMON_SHARE * (self.texts + _IMAGINED_UNITS)), dtype=np.float32)


@dataclass(frozen=True)
class Norms:
    """What is usual in one language pair of a memory."""

    rarities: tuple[Rarity, Rarity]
    levels: dict[str, float]


def learn_norms(sample: Sequence[Comparison]) -> Norms:
    rarities = Rarity.learn([one.source for one in sample]), Rarity.learn([one.target for one in sample])
    measures = _measure(sample, rarities)
    trust = len(sample) / (len(sample) + _IMAGINED_UNITS)
    levels = {
        name: usual + trust * (float(np.percentile(measures[name], _LEVEL_PERCENTILE)) - usual)
        for name, usual in _USUAL_LEVELS.items()
    }
    return Norms(rarities, levels)


def pair_features(comparisons: Sequence[Comparison], norms: Norms) -> Features:
    measures = _measure(comparisons, norms.rarities)
    return measures | {f"relative_{name}": measures[name] - level for name, level in norms.levels.items()}


def _measure(comparisons: Sequence[Comparison], rarities: tuple[Rarity, Rarity]) -> Features:
    source = _columns(_side(c.similarities, c.source, c.target, rarities[0]) for c in comparisons)
    target = _columns(_side(c.similarities.T, c.target, c.source, rarities[1]) for c in comparisons)
    cosines = np.array([comparison.cosine for comparison in comparisons], np.float32)
    measures = {"cosine": cosines, "angle": np.arccos(cosines.clip(-1, 1))}
    # The mean and the difference, so that the direction of translation does not matter.
    for name in source:
        measures[name] = (source[name] + target[name]) / 2
        measures[f"{name}_imbalance"] = np.abs(source[name] - target[name])
    return measures


def _columns(rows: Iterable[dict[str, float]]) -> Features:
    listed = list(rows)
    return {name: np.array([row[name] for row in listed], np.float32) for name in listed[0]}


def _side(
    similarities: Values, pieces: NDArray[np.int32], others: NDArray[np.int32], rarity: Rarity
) -> dict[str, float]:
    """How well the rows' side is covered by the other."""
    weights = rarity.weights(pieces)
    best, partners = similarities.max(1), similarities.argmax(1)
    # A piece that shares its partner with a better match may have none of its own.
    claims = 2 * best - similarities.max(0)[partners]
    mutual = similarities.argmax(0)[partners] == np.arange(len(pieces))
    translated = pieces != others[partners]
    cover = np.average(best, weights=weights)
    losses = np.concatenate(([0], np.cumsum(weights * (_WEAK_MATCH - claims))))
    return {
        "cover": cover,
        "claim": np.average(claims, weights=weights),
        "mutual": np.average(best * mutual, weights=weights),
        "weak": np.average(best < _WEAK_MATCH, weights=weights),
        "contrast": cover - similarities.mean(),
        "translated": np.average(translated, weights=weights),
        "translated_claim": ((weights * translated) @ claims + 0.5 * cover) / (weights @ translated + 0.5),
        "worst_third": _worst_stretch(claims, weights, (len(pieces) + 2) // 3),
        "worst_phrase": _worst_stretch(claims, weights, min(3, len(pieces))),
        "widest_gap": np.log1p((losses - np.minimum.accumulate(losses)).max()),
        "lost": np.log1p(weights @ np.maximum(_WEAK_MATCH - best, 0) * 5),
        "size": np.log1p(weights.sum()),
    }


def _worst_stretch(values: Values, weights: Values, width: int) -> float:
    window = np.ones(width)
    return float((np.convolve(values * weights, window, "valid") / np.convolve(weights, window, "valid")).min())
