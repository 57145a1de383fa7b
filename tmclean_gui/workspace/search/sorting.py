"""Orders other than a category's own. Each is given as keys, or as all the ids in that order."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.checklists.folding import LOOSEST
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.text.edit import Role
from tmclean_gui.workspace.bulletin import CHECK_IDS, Ids, ids_of
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.index import Index
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.search.digest import Digest
from tmclean_gui.workspace.search.standing import Standing

_COMPARED_CHARACTERS = 120

Keys = NDArray[np.uint16]
"""By pair id. NumPy sorts keys this small in linear time."""


def in_order(ids: Ids, order: Ids) -> Ids:
    is_wanted = np.zeros(len(order) + 1, np.bool_)
    is_wanted[ids] = True
    return order[is_wanted[order]]


def by_keys(ids: Ids, keys: Keys) -> Ids:
    return ids[np.argsort(keys[ids], kind="stable")]


def problem_keys(index: Index) -> Keys:
    """The worst verdict first, and within one verdict by the name of the check that gives it."""
    marks, titles = index.open_marks, [CHECKS[check].title for check in CHECK_IDS]
    places = np.argsort(np.argsort(titles))[marks["check"]]
    keys = np.full(index.size + 1, len(Verdict) * len(titles), np.uint16)
    np.minimum.at(
        keys,
        marks["pair"],
        ((max(Verdict) - marks["severity"].astype(np.intp)) * len(titles) + places).astype(np.uint16),
    )
    return keys


def file_keys(document: Document) -> Keys:
    names = [file.path.name.casefold() for file in document.session.files]
    keys = np.zeros(document.index.size + 1, np.uint16)
    for place, facts in zip(np.argsort(np.argsort(names, kind="stable")), document.facts, strict=False):
        keys[facts.first_id :] = place
    return keys


def language_order_work(document: Document) -> Work[Ids]:
    languages = [f"{lane.source_lang} {lane.target_lang}" for lane in document.store.fact("lanes")]
    return partial(_by_language, Digest.of(document), languages)


def text_order_work(document: Document, side: Role) -> Work[Ids]:
    """Alphabetical, whatever the case and the accents."""
    return partial(_by_text, Standing(document), side)


def _by_language(digest: Digest, languages: list[str], _: Report) -> Ids:
    places = np.unique(languages, return_inverse=True)[1].astype(np.uint16)
    return (np.argsort(places[digest.column("lane")[1:]], kind="stable") + 1).astype(np.int32)


def _by_text(standing: Standing, side: Role, report: Report) -> Ids:
    keys, done = [b""] * (standing.digest.size + 1), 0
    for block, stands in standing.blocks(side, is_folded=True):
        for pair_id, text, is_standing in zip(block.ids.tolist(), block.texts(), stands.tolist(), strict=True):
            if is_standing:
                start = text.lstrip()[:_COMPARED_CHARACTERS]
                keys[pair_id] = (start if start.isascii() else start.translate(LOOSEST)).encode()
        done += len(block.ids)
        report("Sorting", min(1, done / len(keys)))
    return ids_of(sorted(range(1, len(keys)), key=keys.__getitem__))
