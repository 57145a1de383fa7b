"""The search itself: a query and a filter over the whole document."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice, repeat
from pathlib import Path

import numpy as np
from more_itertools import interleave_longest

from tmclean_gui.text.edit import Role
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.progress import Report, Work, unreported
from tmclean_gui.workspace.search.block import Mask
from tmclean_gui.workspace.search.digest import Digest
from tmclean_gui.workspace.search.filters import Filter, Sieve, by_findings
from tmclean_gui.workspace.search.query import BOTH_SIDES, Mode, Query, TooSlowError, pattern_of, too_slow
from tmclean_gui.workspace.search.scoring import FOUND, Scores, scores_in
from tmclean_gui.workspace.search.sense import Sense
from tmclean_gui.workspace.search.standing import Standing
from tmclean_gui.workspace.store import Store

_SECONDS_BETWEEN_NEWS = 0.2


def search_work(document: Document, query: Query, wanted: Filter, news: Path | None = None) -> Work[Scores]:
    """Scores by pair id, leaving verdicts and checks to `by_findings`. The digest must be built.

    While the file `news` exists, the scores so far are written into it.
    """
    if query.mode is Mode.REGEX:
        pattern_of(query)
    return partial(_search, Standing(document), Sieve.of(document, wanted), query, news)


def find_here(document: Document, query: Query, wanted: Filter, report: Report) -> tuple[Ids, Scores]:
    """The hits, best first where the query ranks them, and the scores by pair id."""
    if not query.text and wanted.without_findings == Filter():
        scores = np.full(document.index.size + 1, FOUND, np.uint8)
    else:
        Digest.of(document).build(report)
        scores = search_work(document, query, wanted)(report)
    return hits_among(by_findings(document.index, wanted, document.index.ids(ALL)), scores, query), scores


def hits_among(ids: Ids, scores: Scores, query: Query) -> Ids:
    ids = ids[scores[ids] > 0]
    return ids[np.argsort(FOUND - scores[ids], kind="stable")] if query.is_ranked else ids


def scores_among(
    standing: Standing, query: Query, passes: Mask, report: Report, tell: Callable[[Scores], None] = lambda _: None
) -> Scores:
    scores, done = np.zeros(len(passes), np.uint8), 0
    sides = [zip(standing.blocks(side, query.is_folded), repeat(_sense(standing, query, side))) for side in query.sides]
    try:
        for (block, stands), sense in interleave_longest(*sides):
            so_far = scores.take(ids := block.ids.astype(np.intp))
            found = scores_in(block, query, stands & passes.take(ids) & (so_far < FOUND), sense)
            scores[ids] = np.maximum(so_far, found)
            done += int(np.count_nonzero(stands))
            tell(scores)
            report("Searching", done / max(1, standing.digest.size * len(query.sides)))
    except TooSlowError as stop:
        with Store(standing.digest.cache) as store:
            (record,) = store.records(stop.args)
        raise too_slow(record.pair.details.label or str(record.unit)) from None
    return scores


def _sense(standing: Standing, query: Query, side: Role) -> Sense | None:
    if query.mode is not Mode.MEANING:
        return None
    return Sense(
        query.text, [text for block in islice(standing.digest.blocks(side, False), 1) for text in block.texts()]
    )


def _search(standing: Standing, sieve: Sieve, query: Query, news: Path | None, report: Report) -> Scores:
    passes, told_at = sieve.passing(standing), -float("inf")
    if not query.text:
        return passes.astype(np.uint8) * np.uint8(FOUND)
    if query.mode is Mode.PLAIN and query.sides == BOTH_SIDES:
        # It is all NumPy, so a second thread gets a core of its own.
        sources, targets = (partial(scores_among, standing, query._replace(sides=(side,)), passes) for side in Role)
        with ThreadPoolExecutor(1) as thread:
            in_targets = thread.submit(targets, unreported)
            scores: Scores = np.maximum(sources(report), in_targets.result())
        return scores

    def tell(scores: Scores) -> None:
        nonlocal told_at
        if news and time.monotonic() > told_at + _SECONDS_BETWEEN_NEWS:
            told_at = time.monotonic()
            # In place: the reader may get some old scores among the new, but never a part of the file.
            with suppress(OSError), news.open("r+b") as file:
                file.write(scores.tobytes())

    return scores_among(standing, query, passes, report, tell)
