"""Tells a target that belongs to a neighbour from a free translation, which fits no neighbour either."""

from collections.abc import Sequence
from pathlib import Path

from tmclean_gui.checks.checker import is_analysed
from tmclean_gui.classifier import meaning
from tmclean_gui.workspace.store import Record, Store

# Below this, a fit next door would decide nothing, and is not worth looking for.
_LEAST_RISK = 0.9
_ODDS_OF_A_FIT = 25


def true_owners(
    folder: Path, records: Sequence[Record], risks: Sequence[float], survey: meaning.MeaningSurvey
) -> dict[int, Record]:
    """By pair id, for the very doubtful pairs: the neighbour whose source the target translates."""
    doubtful = (record for record, risk in zip(records, risks, strict=True) if risk >= _LEAST_RISK)
    with Store(folder) as store:
        trials = [
            (record, other)
            for record in doubtful
            for other in store.beside(record)
            if other.pair.source.plain.strip() and is_analysed(other.pair)
        ]
    texts = [(other.pair.source.text, record.pair.target.text) for record, other in trials]
    evidence = meaning.judge(texts, survey).evidence
    # The best fit comes last, and so stays.
    return {trials[at][0].id: trials[at][1] for at in (-evidence).argsort(kind="stable") if evidence[at] < 0}


def risk_of_displaced(risk: float) -> float:
    return risk * _ODDS_OF_A_FIT / (risk * _ODDS_OF_A_FIT + 1 - risk)
