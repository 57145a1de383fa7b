"""The pairs around a pair in its file."""

from itertools import islice

from tmclean_gui.text.language import language_of
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry

# A multilingual unit has a pair for each language, so the next pair in the same languages may be some way off.
_FARTHEST_PAIRS = 60


def neighbours(document: Document, entry: Entry) -> list[Entry]:
    """The one before and the one after it in the same languages, where the file has them."""
    own, found = entry.record, []
    ways = range(own.id - 1, 0, -1), range(own.id + 1, document.index.size + 1)
    for way in ways:
        for pair_id in islice(way, _FARTHEST_PAIRS):
            (other,) = document.store.records([pair_id])
            if other.file != own.file:
                break
            if language_of(other.pair.target_lang) == language_of(own.pair.target_lang):
                found.append(document.entry(pair_id))
                break
    return found
