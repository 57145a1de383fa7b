"""Finds many terms in a text at once, at a cost that does not grow with their number."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count
from typing import Generic, NamedTuple, TypeVar

from tmclean_gui.checks.terms.forms import Forms
from tmclean_gui.checks.terms.words import Words, is_single
from tmclean_gui.text.patterns import lazy_pattern

Value = TypeVar("Value")
Key = tuple[str, ...]
"""A term's folded words."""

# How many letters must begin a term before the end of a compound is looked up.
_CLUE = 4
_BREAK = lazy_pattern(r"[.,;:!?()。、，；：！？（）\n]")
_KATAKANA = lazy_pattern("[ァ-ヺー]{2}")
_HANGUL = lazy_pattern("[가-힣]{2}")
_HAN = lazy_pattern("[\u3400-\u9fff]{2}")


class Hit(NamedTuple, Generic[Value]):
    first: int
    last: int
    """Numbers of words."""
    key: Key
    value: Value


class Finder(Generic[Value]):
    def __init__(self, terms: Mapping[Key, Value], forms: Forms) -> None:
        self._terms, self._forms = terms, forms
        self._beginnings = {key[:length] for key in terms for length in range(1, len(key))}
        self._by_key: dict[str, list[str]] = {}
        for word in dict.fromkeys(word for key in terms for word in key):
            for key in forms.keys_of_term(word):
                self._by_key.setdefault(key, []).append(word)
        self._clues = {key[0][:_CLUE] for key in terms if len(key) == 1 and len(key[0]) > _CLUE}
        self._readings = lru_cache(1 << 17)(self._term_words)
        self._openings = lru_cache(1 << 17)(self._opening)

    def hits(self, words: Words) -> list[Hit[Value]]:
        """Every place where a term's words stand in a row, overlapping or not."""
        hits: list[Hit[Value]] = []
        text = words.folded
        openings = list(map(self._openings, text))
        for first, (alone, begun) in zip(compress(count(), openings), filter(None, openings), strict=True):
            for key in alone:
                hits.append(Hit(first, first, key, self._terms[key]))
            last = first + 1
            while begun and last < len(text) and (readings := self._readings(text[last])):
                longer = [(*key, word) for key in begun for word in readings]
                hits += [Hit(first, last, key, self._terms[key]) for key in longer if key in self._terms]
                begun = [key for key in longer if key in self._beginnings]
                last += 1
        return hits

    def _opening(self, word: str) -> tuple[Sequence[Key], Sequence[Key]] | None:
        """The terms that this word is, and those that it begins."""
        keys = [(reading,) for reading in self._readings(word)]
        alone = [key for key in keys if key in self._terms]
        if (word,) in self._terms:
            alone = [(word,)]
        elif not alone:
            alone = [key for part in dict.fromkeys(self._parts(word)) if (key := (part,)) in self._terms]
        begun = [key for key in keys if key in self._beginnings]
        return (alone, begun) if alone or begun else None

    def _parts(self, word: str) -> Iterator[str]:
        for part in self._forms.parts_of(word):
            if word.endswith(part):
                yield from self._readings(part) if part[:_CLUE] in self._clues else ()
            else:
                yield part

    def _term_words(self, word: str) -> Sequence[str]:
        sharing = {found for key in self._forms.keys_of_word(word) for found in self._by_key.get(key, ())}
        return sorted(found for found in sharing if self._forms.is_inflected(word, found))


def longest_hits(hits: Sequence[Hit[Value]]) -> list[Hit[Value]]:
    """Without those that lie within or across a longer one. Rival readings of the same words all stay."""
    if len(hits) < 2:
        return list(hits)
    owners: dict[int, tuple[int, int]] = {}
    kept = []
    for hit in sorted(hits, key=lambda hit: hit.first - hit.last):
        place, covered = (hit.first, hit.last), range(hit.first, hit.last + 1)
        if all(owners.get(at, place) == place for at in covered):
            owners.update(dict.fromkeys(covered, place))
            kept.append(hit)
    return sorted(kept, key=lambda hit: hit.first)


def stands_as_term(term: str, hit: Hit[Value], words: Words, is_name: bool = False) -> bool:
    """False where the words only happen to spell it: "it" for IT, or across a comma, or ファイル in プロファイル."""
    start, end = words.place(hit.first, hit.last)
    text, written = words.text, words.text[start:end]
    if hit.last > hit.first and _BREAK.search(written) and not _BREAK.search(term):
        return False
    if is_single(written):
        before, after = text[max(0, start - 1) : start + 1], text[end - 1 : end + 1]
        if " " in written and " " not in term and not _KATAKANA.match(term):
            return False
        runs = (_KATAKANA, _HAN, _HANGUL) if len(term) == 1 else (_KATAKANA,)
        return not (_HANGUL.match(before) or any(run.match(before) or run.match(after) for run in runs))
    if term.isupper() and len(term) <= 4:
        return written[:2].isupper()
    return not (is_name and term[0].isupper() and written[0].islower())
