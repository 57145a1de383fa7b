"""Whether a text has a term in any form."""

from tmclean_gui.checks.terms.finder import Key
from tmclean_gui.checks.terms.forms import Forms
from tmclean_gui.checks.terms.words import Words, is_single, unaccented

# How many other words may come between those of a term.
_SLACK = 3
_SHORTEST_HALF = 4


class Presence:
    def __init__(self, words: Words, forms: Forms) -> None:
        self.words, self._forms = words, forms
        self._joined = f" {' '.join(words.folded)} "
        self._bare: list[str] = []

    def has_exactly(self, term: Key) -> bool:
        return f" {' '.join(term)} " in self._joined

    def has(self, term: Key) -> bool:
        if self.has_exactly(term):
            return True
        if any(map(is_single, term)):
            return False
        if len(term) == 1:
            return bool(self.places_of(term[0])) or self._has_in_halves(term[0])
        # Articles and prepositions merge and change, and an adjective may move.
        telling = [word for word in term if word not in self._forms.function_words] or term
        places = []
        for word in telling:
            if not (found := self.places_of(word)):
                return bool(self.places_of("".join(term)))
            places.append(set(found))
        reach = len(term) + _SLACK
        return any(all(not found.isdisjoint(range(at - reach, at + reach)) for found in places) for at in places[0])

    def places_of(self, term_word: str) -> list[int]:
        self._bare = self._bare or list(map(unaccented, self.words.folded))
        bare, resembles, words = unaccented(term_word), self._forms.resembles, self.words.folded
        initial, inner, last = bare[0], bare[1:3], bare[-3:-1]
        likely = [at for at, word in enumerate(self._bare) if word[:1] == initial or inner in word or last in word]
        return [at for at in likely if resembles(words[at], term_word)]

    def _has_in_halves(self, term_word: str) -> bool:
        """Benutzer-Konto for Benutzerkonto, and "laden Sie es herunter" for herunterladen."""
        words = self.words.folded
        for at, word in enumerate(words):
            if term_word.startswith(word) and word != term_word:
                rest = term_word.removeprefix(word)
                if words[at + 1 : at + 2] == [rest]:
                    return True
                if self._forms.inflection.compounds and len(word) > 1 and len(rest) >= _SHORTEST_HALF:
                    is_separable = bool(self._forms.inflection.infixes)
                    if any(place > at or is_separable for place in self.places_of(rest)):
                        return True
        return False
