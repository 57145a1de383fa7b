"""What a pair is judged on: its own measures, and how they stand against its memory's norms."""

from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz, process

from tmclean_gui.classifier.meaning.alignment import Alignment, Side, align
from tmclean_gui.classifier.meaning.batch import Batch, Roll
from tmclean_gui.classifier.meaning.coverage import Features, side_features
from tmclean_gui.classifier.meaning.habits import Expectations, Rarity
from tmclean_gui.classifier.meaning.tokens import Values
from tmclean_gui.classifier.meaning.translations import Translations

# The levels of an ordinary good unit, which stand in for those of a memory too small to have its own.
_USUAL_LEVELS = {
    "cover": 0.63,
    "claim": 0.55,
    "mutual": 0.55,
    "worst_third": 0.26,
    "cosine": 0.76,
    "surface": 0.45,
    "identical": 0.1,
    "everyday": 0.25,
    "pieces_per_word": 1.3,
    "mean_support": 0.55,
}
_IMAGINED_UNITS = 4
# High enough to fall among the good units of a dirty memory.
_LEVEL_PERCENTILE = 70
_USUAL_RATIO_SPREAD = 0.12
_LARGEST_IN_TRAINING = 1000
_FEWEST_TO_MISMATCH, _MOST_MISMATCHED = 8, 2500
_AVERAGED = (
    *("cover", "claim", "mutual", "surprise", "shortfall", "identical", "everyday", "pieces_per_word"),
    *("support", "mean_support"),
)


@dataclass(frozen=True)
class Wording:
    """What a memory shows about its words. Each tuple holds the source's, then the target's."""

    rarities: tuple[Rarity, Rarity]
    translations: Translations
    expectations: tuple[Expectations, Expectations]
    learned_from: Roll


@dataclass(frozen=True)
class Norms:
    """What is usual in one language pair of a memory."""

    wording: Wording
    levels: dict[str, float]
    length_ratio: float
    length_ratio_spread: float
    mass_ratio: float


@dataclass(frozen=True)
class _Measures:
    source: Features
    target: Features
    pair: Features


def learn_norms(sample: Batch) -> tuple[Norms, Features]:
    """A memory's norms, and the sample's features under them."""
    rarities = Rarity.learn(sample.sources), Rarity.learn(sample.targets)
    translations = Translations.learn(sample)
    alignment = _align(sample, rarities, translations)
    mismatched = _align(_mismatched(sample), rarities, translations)
    distinct = np.isin(np.arange(len(sample.pairs)), sample.distinct_units)
    chance_trust = max(0, 1 - _FEWEST_TO_MISMATCH / len(sample.distinct_units))
    expectations = (
        Expectations.learn(alignment.source, distinct, mismatched.source, chance_trust),
        Expectations.learn(alignment.target, distinct, mismatched.target, chance_trust),
    )
    wording = Wording(rarities, translations, expectations, Roll.of(sample.fingerprints[distinct]))
    measures = _measure(sample, alignment, wording)
    trust = len(sample.pairs) / (len(sample.pairs) + _IMAGINED_UNITS)
    levels = {
        name: usual + trust * (float(np.percentile(measures.pair[name], _LEVEL_PERCENTILE)) - usual)
        for name, usual in _USUAL_LEVELS.items()
    }
    better_half = measures.pair["mutual"] >= np.median(measures.pair["mutual"])
    ratios = sample.log_length_ratios[better_half]
    spread = float(np.median(np.abs(ratios - np.median(ratios))))
    norms = Norms(
        wording,
        levels,
        length_ratio=float(np.median(ratios)),
        length_ratio_spread=_USUAL_RATIO_SPREAD + trust * (spread - _USUAL_RATIO_SPREAD),
        mass_ratio=float(np.median(_log_mass_ratios(measures)[better_half])),
    )
    return norms, _relate(sample, measures, norms)


def pair_features(batch: Batch, norms: Norms) -> Features:
    alignment = _align(batch, norms.wording.rarities, norms.wording.translations)
    return _relate(batch, _measure(batch, alignment, norms.wording), norms)


def _align(batch: Batch, rarities: tuple[Rarity, Rarity], translations: Translations) -> Alignment:
    weights = rarities[0].weights(batch.sources.rows), rarities[1].weights(batch.targets.rows)
    return align(batch.sources, batch.targets, *weights, translations.in_batch(batch))


def _mismatched(sample: Batch) -> Batch:
    """Sources with the target of another unit of about their length, which shows what matches by chance."""
    units = sample.distinct_units[:: 1 + len(sample.distinct_units) // _MOST_MISMATCHED]
    units = units[sample.sources.counts[units].argsort(kind="stable")]
    others = np.roll(units, 1)
    return Batch.of([(sample.pairs[one][0], sample.pairs[other][1]) for one, other in zip(units, others, strict=True)])


def _measure(batch: Batch, alignment: Alignment, wording: Wording) -> _Measures:
    own = wording.learned_from.has(batch.fingerprints)

    def of_side(index: int, side: Side, other: Side) -> Features:
        expected = wording.expectations[index].of(side.tokens.rows, side.claims, own[side.tokens.owners])
        return side_features(side, other, expected) | _vocabulary_features(side, wording.rarities[1 - index])

    source, target = of_side(0, alignment.source, alignment.target), of_side(1, alignment.target, alignment.source)
    pair: Features = {name: (source[name] + target[name]) / 2 for name in _AVERAGED}
    pair["foreign"] = np.maximum(source["foreign"], target["foreign"])
    pair["worst_third"] = np.minimum(source["worst_third"], target["worst_third"])
    pair["unsupported"] = np.maximum(source["unsupported"], target["unsupported"])
    pair["lost_numbers"] = np.minimum(source["lost_numbers"], target["lost_numbers"])
    pair["cosine"] = alignment.cosines
    sources, targets = ([text.lower() for text in side] for side in zip(*batch.pairs, strict=True))
    pair["surface"] = np.asarray(process.cpdist(sources, targets, scorer=fuzz.ratio), np.float32) / 100
    return _Measures(source, target, pair)


def _vocabulary_features(side: Side, other_side: Rarity) -> Features:
    """A side in another language, or one that is not prose, lacks its own side's everyday words."""
    tokens, own_weights = side.tokens, side.weights
    return {
        "everyday": np.divide(tokens.total(1 - own_weights), tokens.counts, dtype=np.float32),
        "foreign": tokens.total(np.maximum(own_weights - other_side.weights(tokens.rows), 0)),
    }


def _log_mass_ratios(measures: _Measures) -> Values:
    return np.log((measures.target["mass"] + 1) / (measures.source["mass"] + 1))


def _relate(batch: Batch, measures: _Measures, norms: Norms) -> Features:
    features = dict(measures.pair)
    for name, level in norms.levels.items():
        features[f"relative_{name}"] = measures.pair[name] - level
    features["memory_mutual"] = np.full(len(batch.pairs), norms.levels["mutual"], np.float32)

    studied = len(norms.wording.learned_from.rising)
    features["memory_size"] = np.full(len(batch.pairs), np.log(min(studied, _LARGEST_IN_TRAINING)), np.float32)

    # The sides are told apart as the longer and the shorter, so that the direction of translation does not matter.
    ratios = batch.log_length_ratios - norms.length_ratio
    target_is_longer = ratios > 0
    for name, of_source in measures.source.items():
        features[f"longer_{name}"] = np.where(target_is_longer, measures.target[name], of_source)
        features[f"shorter_{name}"] = np.where(target_is_longer, of_source, measures.target[name])
    toward_longer = np.where(target_is_longer, 1, -1).astype(np.float32)
    features["length_ratio"] = np.abs(ratios)
    features["relative_length_ratio"] = np.abs(ratios) / (norms.length_ratio_spread + 0.02)
    features["length_excess"] = features["relative_length_ratio"] * np.sqrt(features["longer_mass"])
    features["mass_ratio"] = (_log_mass_ratios(measures) - norms.mass_ratio) * toward_longer
    features["cover_imbalance"] = features["shorter_surprise"] - features["longer_surprise"]
    extra_marks = (batch.targets.punctuation - batch.sources.punctuation).T.astype(np.float32) * toward_longer
    features["extra_sentence_ends"], features["extra_pauses"], features["extra_symbols"] = extra_marks
    return features
