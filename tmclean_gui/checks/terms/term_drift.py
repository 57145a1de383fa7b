from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.forms import forms_of
from tmclean_gui.checks.terms.presence import Presence
from tmclean_gui.checks.terms.usage import replacing
from tmclean_gui.checks.terms.usual_terms import Token, UsualTerm, neighbours, tokens_of
from tmclean_gui.checks.terms.words import Words, folded
from tmclean_gui.classifier.meaning.lexicon import split_word, vectors

_LEAST_SIMILARITY = 0.45
_MOST_TOKENS = 300


class TermDrift(UnitCheck):
    """A word that this memory nearly always translates in one way is translated in another.

    This finds inconsistent terminology without a glossary. If "folder" is "Ordner" in 40 units and "Verzeichnis" in
    one, that one is reported.

    The word must occur at least ten times in a sample of the memory, with the same translation nearly nine times in
    ten. A unit is reported only where another translation can be pointed out, so one that leaves the word out or uses
    a pronoun is left alone. So are set phrases that have a translation of their own, names and code.

    The usual translation is suggested. The fix is never safe, since the word may have another sense here.
    """

    id = "term-drift"
    title = "Term translated differently"
    severity = Severity.MAJOR
    on_by_default = False

    def run(self, unit: Analysis) -> Iterator[Finding]:
        if not unit.conventions.terms:
            return
        usual, tokens = unit.conventions.terms, tokens_of(unit.source)
        used = {token.stem: token for token in tokens if token.stem in usual}
        if not used or len(tokens) > _MOST_TOKENS:
            return
        forms = forms_of(unit.target.language.primary)
        target = Presence(Words(unit.target.prose), forms)
        reported: set[int] = set()
        for token in used.values():
            term = usual[token.stem]
            if target.has(forms.words_of(term.target)) or not neighbours(token, tokens).isdisjoint(term.phrases):
                continue
            if _is_name_or_code(unit, token, term):
                continue
            rival = _rival(unit, token, tokens, term)
            if rival and reported.isdisjoint(range(rival.start, rival.end)):
                reported.update(range(rival.start, rival.end))
                yield self._finding(unit, token, rival, term)

    def _finding(self, unit: Analysis, token: Token, rival: Token, term: UsualTerm) -> Finding:
        message = (
            f"“{term.source}” is translated as “{term.target}” in {term.agreeing} of {term.uses} units compared, "
            f"but here as “{unit.target.text[rival.start : rival.end]}”."
        )
        spans = unit.source.span(token.start, token.end), unit.target.span(rival.start, rival.end)
        fix = replacing(unit.target, rival.start, rival.end, term.target)
        return self.finding(message, spans, fix)._replace(subject=term.stem)


def _is_name_or_code(unit: Analysis, token: Token, term: UsualTerm) -> bool:
    written = unit.source.text[token.start : token.end]
    is_name = written[0].isupper() and term.source[0].islower() and token.start > 0
    return is_name or folded(written) in folded(unit.target.text)


def _rival(unit: Analysis, token: Token, source_tokens: Sequence[Token], term: UsualTerm) -> Token | None:
    """The target's word that means the same, and translates no other word of the source better."""
    candidates = tokens_of(unit.target)[:_MOST_TOKENS]
    if not candidates:
        return None
    similarity = _vectors(unit.target, candidates) @ _vectors(unit.source, source_tokens).T
    is_own = np.array([other.start < token.end and token.start < other.end for other in source_tokens])
    is_own |= np.array([other.stem == token.stem for other in source_tokens])
    to_term = similarity[:, source_tokens.index(token)]
    to_others = similarity[:, ~is_own].max(axis=1, initial=0)
    best = int(np.argmax(np.where(to_term > to_others, to_term, 0)))
    rival = candidates[best]
    if to_term[best] < max(_LEAST_SIMILARITY, to_others[best]):
        return None
    return rival


def _vectors(side: Side, tokens: Sequence[Token]) -> NDArray[np.float32]:
    return np.array([_vector(side.text[token.start : token.end].lower()) for token in tokens])


@lru_cache(maxsize=1 << 14)
def _vector(word: str) -> NDArray[np.float32]:
    total = vectors()[split_word(word)].sum(axis=0, dtype=np.float32)
    vector: NDArray[np.float32] = total / max(float(np.linalg.norm(total)), 1.0)
    return vector
