"""The texts as they stand: the digest's, with her edits laid over them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.text.edit import Role
from tmclean_gui.workspace.bulletin import Ids, ids_of
from tmclean_gui.workspace.decision import Decision, Outcome
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.search.block import Block, Mask
from tmclean_gui.workspace.search.digest import BLOCK_PAIRS, Digest
from tmclean_gui.workspace.search.searchable import searchable


class _Edits(NamedTuple):
    """Some of her decisions, as arrays."""

    outcomes: Mapping[Outcome, Ids]
    blocks: Mapping[tuple[Role, bool], Block]
    lengths: Mapping[Role, NDArray[np.int32]]

    @classmethod
    def of(cls, ids: Sequence[int], made: Sequence[Decision]) -> Self:
        decisions = {pair_id: decision for pair_id, decision in zip(ids, made, strict=True) if pair_id > 0}
        outcomes: dict[Outcome, list[int]] = {}
        for pair_id, decision in decisions.items():
            outcomes.setdefault(decision.outcome, []).append(pair_id)
        blocks, lengths = {}, {}
        for side in Role:
            segments = ((pair_id, getattr(decision.change, side)) for pair_id, decision in decisions.items())
            texts = {pair_id: searchable(segment.text) for pair_id, segment in segments if segment is not None}
            lengths[side] = ids_of(map(len, texts.values()))
            for is_folded in (False, True):
                blocks[side, is_folded] = Block.of(ids_of(texts), list(texts.values()), is_folded)
        return cls({outcome: ids_of(listed) for outcome, listed in outcomes.items()}, blocks, lengths)


# After a large clean-up, only the part with her latest decisions has to be made again for a search.
_Known = dict[int, tuple[list[int], list[Decision], _Edits]]
_KNOWN: WeakKeyDictionary[Document, _Known] = WeakKeyDictionary()


class Standing:
    """It is quick to make, and does its work on the thread that first uses or pickles it. The digest must be built."""

    def __init__(self, document: Document) -> None:
        self.digest = Digest.of(document)
        self._decisions = dict(document.history.decisions)
        self._known = _KNOWN.setdefault(document, {})

    def __getstate__(self) -> dict[str, Any]:
        return {"digest": self.digest, "_edits": self._edits}

    def blocks(self, side: Role, is_folded: bool) -> Iterator[tuple[Block, Mask]]:
        """Each with a mask of its texts that stand."""
        is_as_read = np.ones(self.digest.size + 1, np.bool_)
        for edits in self._edits:
            block = edits.blocks[side, is_folded]
            is_as_read[block.ids] = False
            yield block, np.ones(len(block.ids), np.bool_)
        for block in self.digest.blocks(side, is_folded):
            yield block, is_as_read[block.ids[0] : block.ids[-1] + 1]

    def lengths(self, side: Role) -> NDArray[np.int32]:
        """By pair id, in characters without the tags."""
        lengths = self.digest.column(f"{side} length")
        for edits in self._edits:
            lengths[edits.blocks[side, False].ids] = edits.lengths[side]
        return lengths

    def with_outcome(self, outcome: Outcome) -> Ids:
        return np.concatenate([ids_of(()), *(edits.outcomes.get(outcome, ids_of(())) for edits in self._edits)])

    @cached_property
    def _edits(self) -> list[_Edits]:
        ids, made, parts = list(self._decisions), list(self._decisions.values()), []
        for start in range(0, len(ids), BLOCK_PAIRS):
            wanted = ids[start : start + BLOCK_PAIRS], made[start : start + BLOCK_PAIRS]
            if (known := self._known.get(start)) is None or known[:2] != wanted:
                known = self._known[start] = *wanted, _Edits.of(*wanted)
            parts.append(known[2])
        return parts
