from collections.abc import Iterator, Sequence

import numpy as np

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.forms import forms_of
from tmclean_gui.checks.terms.likeness import likeness, likenesses
from tmclean_gui.checks.terms.presence import Presence
from tmclean_gui.checks.terms.usage import replacing
from tmclean_gui.checks.terms.usual_terms import IDEOGRAPHS, Token, UsualTerm, is_modifier, neighbours, tokens_of
from tmclean_gui.checks.terms.words import Words, folded, is_single, unaccented

_LEAST_LIKENESS = 0.42
_LEAST_LEAD = 0.1
_ROOT = 4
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
            if _is_used_otherwise(unit, token, term):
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


def _is_used_otherwise(unit: Analysis, token: Token, term: UsualTerm) -> bool:
    """As a name, as code or as a part of a compound."""
    written = unit.source.text[token.start : token.end]
    is_name = written[0].isupper() and term.source[0].islower() and token.start > 0
    return is_name or is_modifier(token, unit.source) or folded(written) in folded(unit.target.text)


def _rival(unit: Analysis, token: Token, source_tokens: Sequence[Token], term: UsualTerm) -> Token | None:
    """The target's word that means the same, and translates no other word of the source better."""
    candidates = [each for each in tokens_of(unit.target)[:_MOST_TOKENS] if _could_replace(each, unit.target, term)]
    if not candidates:
        return None
    words = [unit.target.text[each.start : each.end] for each in candidates]
    table = likenesses(words, (unit.source.text[each.start : each.end] for each in source_tokens))
    is_own = [each.stem == token.stem or (each.start < token.end and token.start < each.end) for each in source_tokens]
    to_term, to_others = table[:, source_tokens.index(token)], table[:, ~np.array(is_own)].max(axis=1, initial=0)
    best = int(np.argmax(np.where(to_term > to_others, to_term, 0)))
    if to_term[best] < max(_LEAST_LIKENESS, to_others[best] + _LEAST_LEAD):
        return None
    is_synonym = likeness(words[best], term.target) >= _LEAST_LIKENESS
    return candidates[best] if is_synonym and not _are_related(words[best], term.target) else None


def _could_replace(candidate: Token, target: Side, term: UsualTerm) -> bool:
    """Han and Hangul have no spaces to show where a word ends, so there each character must have the meaning."""
    written = target.text[candidate.start : candidate.end]
    if not IDEOGRAPHS.match(written):
        return True
    return len(written) == len(term.target) and all(likeness(each, term.source) >= _LEAST_LIKENESS for each in written)


def _are_related(word: str, other: str) -> bool:
    """A word of the same family, such as an adjective for a noun, is the same term."""
    word, other = unaccented(folded(word)), unaccented(folded(other))
    root = min(word, other, key=len)[:_ROOT]
    return not is_single(word) and root in word and root in other
