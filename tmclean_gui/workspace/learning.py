"""Teaches the personal model her verdicts on a document's pairs, and ranks other pairs by it. It decides nothing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from more_itertools import chunked, map_reduce

from tmclean_gui.checks.checker import is_analysed
from tmclean_gui.classifier.meaning.risk import blank_survey
from tmclean_gui.classifier.personal import PersonalModel, Traits, Values, log_odds, traits_of
from tmclean_gui.text.language import language_of
from tmclean_gui.workspace import lessons
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.checking import survey_of, texts_of
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.fingerprint import content_key
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.store import Record, Store

Verdicts = Mapping[int, bool | None]
"""By pair id: True where she found it bad, and None where she took her verdict back."""

# Taking these out says nothing about the translation.
_NO_LESSON = frozenset({"duplicate", "near-duplicate", "empty", "damaged"})
_AT_ONCE = 1000


def learning_work(document: Document, verdicts: Verdicts, queue: Ids) -> Work[Values | None]:
    """The work gives a rank for each pair of the queue, or None where there is too little to go by."""
    risks = {pair_id: float(document.index.risks[pair_id]) for pair_id in (*verdicts, *queue.tolist())}
    return partial(_learn_and_rank, document.cache.path, verdicts, queue.tolist(), risks)


def _learn_and_rank(
    folder: Path, verdicts: Verdicts, queue: Sequence[int], risks: Mapping[int, float], report: Report
) -> Values | None:
    with Store(folder) as store:
        decided = [r for r in store.records(verdicts) if not (verdicts[r.id] and _teaches_nothing(r))]
        lessons.forget(content_key(record.pair) for record in decided if verdicts[record.id] is None)
        for languages, records in _by_languages(record for record in decided if verdicts[record.id] is not None):
            for batch, traits in _measured(store, records, risks, report):
                keys = [content_key(record.pair) for record in batch]
                lessons.remember(languages, keys, traits, [bool(verdicts[record.id]) for record in batch])
        learned: dict[int, float] = {}
        for languages, records in _by_languages(store.records(queue)):
            if model := PersonalModel.fit(*lessons.recall(languages)):
                for batch, traits in _measured(store, records, risks, report):
                    learned.update(zip((record.id for record in batch), model.ranks(traits).tolist(), strict=True))
    if not learned:
        return None
    usual = log_odds(np.array([risks[pair_id] for pair_id in queue], np.float32)).tolist()
    return np.array([learned.get(pair_id, rank) for pair_id, rank in zip(queue, usual, strict=True)], np.float32)


def _teaches_nothing(record: Record) -> bool:
    worst = record.found.at(0)[:1]
    return any(finding.check in _NO_LESSON for finding in worst)


def _by_languages(records: Iterable[Record]) -> Iterable[tuple[str, list[Record]]]:
    def languages(record: Record) -> str:
        return f"{language_of(record.pair.source_lang).primary}>{language_of(record.pair.target_lang).primary}"

    return map_reduce((record for record in records if is_analysed(record.pair)), languages).items()


def _measured(
    store: Store, records: Sequence[Record], risks: Mapping[int, float], report: Report
) -> Iterator[tuple[list[Record], Traits]]:
    survey = survey_of(store, records[0].lane) or blank_survey()
    for done, batch in enumerate(chunked(records, _AT_ONCE)):
        report("Learning", done * _AT_ONCE / len(records))
        checks = [{finding.check for finding in record.findings} for record in batch]
        yield batch, traits_of(texts_of(batch), np.array([risks[r.id] for r in batch], np.float32), checks, survey)
