"""Makes bad units out of good ones, in the ways that real memories go wrong."""

import random
from collections.abc import Callable, Sequence

import numpy as np
import regex
from meaning_corpora import Unit
from sklearn.feature_extraction.text import TfidfVectorizer

# A word with its space, or a character of a script that has no spaces.
_WORD = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Tibetan}]\p{M}*\s*|\S+\s*")
_ENDING = regex.compile(r"[\p{Terminal_Punctuation}\s\"”»]*$")
_NAME = regex.compile(r"\b\p{Lu}\p{L}{2,}\b")
_TERM = regex.compile(r"\b[\p{L}\p{M}]{5,}\b")
_FEWEST_WORDS_TO_CUT = 6


def without_ending(text: str) -> str:
    return _ENDING.sub("", text, count=1)


class FaultMaker:
    """Spoils the targets of some good units, which are in document order."""

    def __init__(self, units: Sequence[Unit], chance: random.Random) -> None:
        self.units, self.chance = units, chance
        vectors = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 3)).fit_transform(unit.source for unit in units)
        likeness = (vectors @ vectors.T).toarray()
        lengths = np.log([len(unit.source) + 5 for unit in units])
        # Sources that are nearly the same may rightly share a target.
        self.too_alike = likeness > 0.7
        self.most_alike = np.where(self.too_alike, -9, likeness - 0.25 * abs(lengths[:, None] - lengths)).argmax(1)
        self.names = [name for unit in units for name in self._shared_names(unit)]
        self.faults: dict[Callable[[int], str | None], float] = {
            self.neighbour: 2.5,
            self.unrelated: 1,
            self.similar: 2.5,
            self.omission: 2,
            self.phrase_dropped: 0.7,
            self.addition: 1.5,
            self.half_replaced: 1,
            self.names_replaced: 1,
            self.term_replaced: 0.7,
        }

    def spoil(self, index: int) -> Unit | None:
        unit = self.units[index]
        for fault in self.chance.choices(list(self.faults), list(self.faults.values()), k=10):
            target = fault(index)
            if target and without_ending(target).lower() != without_ending(unit.target).lower():
                return Unit(unit.source, target, "bad", fault.__name__)
        return None

    def loosen(self, index: int) -> Unit:
        """Still good: translators add or drop a word or two far more freely than these corpora show."""
        unit = self.units[index]
        body = without_ending(unit.target)
        words = _WORD.findall(body + " ")
        for _ in range(1 if len(words) < 6 else self.chance.randint(1, 2)):
            if len(words) >= 4 and self.chance.random() < 0.4:
                del words[self.chance.randrange(1, len(words))]
            elif extras := [word for word in _TERM.findall(self.unrelated(index) or "") if word.islower()]:
                words.insert(self.chance.randint(1, max(1, len(words))), self.chance.choice(extras) + " ")
        return Unit(unit.source, "".join(words).strip() + unit.target[len(body) :])

    def neighbour(self, index: int) -> str | None:
        return self._target_of((index + self.chance.choice((-2, -1, 1, 2))) % len(self.units), index)

    def unrelated(self, index: int) -> str | None:
        """Of about the right length, as an aligner would choose."""
        length = len(self.units[index].target)
        others = self.chance.choices(range(len(self.units)), k=6)
        return self._target_of(min(others, key=lambda other: abs(len(self.units[other].target) - length)), index)

    def similar(self, index: int) -> str | None:
        return self._target_of(self.most_alike[index], index)

    def omission(self, index: int) -> str | None:
        return self._splice(index, self.chance.uniform(0.25, 0.7), "")

    def phrase_dropped(self, index: int) -> str | None:
        is_long = len(self.units[index].target) > 90
        return self._splice(index, self.chance.uniform(0.15, 0.3), "") if is_long else None

    def addition(self, index: int) -> str | None:
        target, extra = self.units[index].target, _WORD.findall(self.neighbour(index) or "")
        if self.chance.random() < 0.5:
            extra = extra[-max(4, round(len(extra) * self.chance.uniform(0.3, 0.8))) :]
        if len(extra) < max(4, 0.3 * len(_WORD.findall(target))):
            return None
        first, second = self.chance.sample([target, "".join(extra)], 2)
        return f"{self.chance.choice([first, without_ending(first), without_ending(first) + ','])} {second}"

    def half_replaced(self, index: int) -> str | None:
        other = _WORD.findall(without_ending(self.similar(index) or ""))
        return self._splice(index, self.chance.uniform(0.4, 0.7), "".join(other[len(other) // 2 :]) + " ")

    def names_replaced(self, index: int) -> str | None:
        """The same template about something else."""
        unit = self.units[index]
        names = self._shared_names(unit)
        if sum(map(len, names)) < 0.15 * len(unit.target):
            return None
        return _NAME.sub(lambda name: self.chance.choice(self.names) if name[0] in names else name[0], unit.target)

    def term_replaced(self, index: int) -> str | None:
        """In a short unit, one word is much of the meaning."""
        target = self.units[index].target
        terms = [term for term in _TERM.findall(target) if 0.15 * len(target) < len(term) < 0.6 * len(target)]
        others = _TERM.findall(self.unrelated(index) or "")
        if not terms or not others:
            return None
        term, other = self.chance.choice(terms), self.chance.choice(others)
        return target.replace(term, other.capitalize() if term.istitle() else other.lower())

    def _target_of(self, other: int, index: int) -> str | None:
        return None if self.too_alike[index, other] else self.units[other].target

    def _splice(self, index: int, share: float, filling: str) -> str | None:
        target = self.units[index].target
        body = without_ending(target)
        words = _WORD.findall(body)
        if len(words) < _FEWEST_WORDS_TO_CUT:
            return None
        count = max(3, round(len(words) * share))
        start = self.chance.choice(
            [0, len(words) - count, len(words) - count, self.chance.randint(0, len(words) - count)]
        )
        spliced = without_ending("".join([*words[:start], filling, *words[start + count :]])).strip()
        # The ending stays, or its absence would give the fault away.
        return spliced + target[len(body) :]

    @staticmethod
    def _shared_names(unit: Unit) -> list[str]:
        return [name for name in _NAME.findall(unit.target) if name in unit.source]
