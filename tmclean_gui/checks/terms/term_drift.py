from collections.abc import Iterator, Sequence

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.forms import forms_of
from tmclean_gui.checks.terms.likeness import likeness
from tmclean_gui.checks.terms.presence import Presence
from tmclean_gui.checks.terms.stray_word import Stray, strays
from tmclean_gui.checks.terms.usage import replacing
from tmclean_gui.checks.terms.usual_terms import IDEOGRAPHS, Token, UsualTerm, has_term, neighbours, stems_of, tokens_of
from tmclean_gui.checks.terms.words import Words, folded, is_single, unaccented
from tmclean_gui.text.inflection import determiners
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.verbs import follows_auxiliary

_FIT_TO_NAME = 0.2
_LEAD_TO_NAME = 0.12
_FIT_TO_NOTE = -0.25
_MORE_LITERAL_BY = 0.25
_LIKENESS_OF_A_CHARACTER = 0.42
_ROOT = 4
_LONGEST_TEXT = 1500
_NEXT_WORD = lazy_pattern(r" (\w+)")
_HYPHENATED = lazy_pattern(r"\w-\w")


class TermDrift(UnitCheck):
    """A word that this memory nearly always translates in one way is translated in another.

    This finds inconsistent terminology without a glossary. If "folder" is "Ordner" in 40 units and "Verzeichnis" in
    one, that one is reported.

    The word must be a noun that occurs at least ten times in a sample of the memory, with the same translation nearly
    nine times in ten. Any form, compound or close relative of that translation is accepted. Set phrases that have a
    translation of their own are left alone, as are hyphenated words and words that the target keeps as they are.

    Where one word of the target clearly stands in its place, the finding is minor and suggests the usual translation.
    The fix is never safe, since the word may have another sense here. Where that word is in doubt, as it mostly is in
    Chinese, Japanese and Korean, there is only a note: the sentence may just have been reworded. A unit with no word
    to spare near the place, such as a short one that uses a pronoun, is left alone.
    """

    id = "term-drift"
    title = "Term translated differently"
    severity = Severity.MINOR
    on_by_default = False

    def run(self, unit: Analysis) -> Iterator[Finding]:
        if not unit.conventions.terms or max(len(unit.source.text), len(unit.target.text)) > _LONGEST_TEXT:
            return
        named: list[Token] = []
        for token, term in _unmet(unit):
            ranked = strays(unit.source, unit.target, token, term)
            if not ranked or ranked[0].fit < _FIT_TO_NOTE or any(map(ranked[0].token.overlaps, named)):
                continue
            stray = ranked[0].token
            if _is_no_departure(stray.written_in(unit.target), term):
                continue
            is_named = _stands_out(ranked, unit.target, term)
            named += [stray] * is_named
            yield self._finding(unit, token, term, stray if is_named else None)._replace(subject=term.stem)

    def _finding(self, unit: Analysis, token: Token, term: UsualTerm, stray: Token | None) -> Finding:
        habit = f"“{term.source}” is translated as “{term.target}” in {term.agreeing} of {term.uses} units compared"
        in_source = unit.source.span(token.start, token.end)
        if stray is None:
            return self.finding(f"{habit}, but not here.", [in_source], severity=Severity.NOTE)
        return self.finding(
            f"{habit}, but here as “{stray.written_in(unit.target)}”.",
            [in_source, unit.target.span(stray.start, stray.end)],
            replacing(unit.target, stray.start, stray.end, term.target),
        )


def _unmet(unit: Analysis) -> Iterator[tuple[Token, UsualTerm]]:
    """The source's terms whose usual translation the target lacks."""
    usual, lowered = unit.conventions.terms, unit.target.text.lower()
    # Most targets have the usual spelling, and need not be divided into words.
    doubtful = {stem for stem in stems_of(unit.source) if stem in usual and usual[stem].target.lower() not in lowered}
    if not doubtful:
        return
    tokens, forms = tokens_of(unit.source), forms_of(unit.target.language.primary)
    target = Presence(Words(unit.target.prose), forms)
    for token in {token.stem: token for token in tokens if token.stem in doubtful}.values():
        term = usual[token.stem]
        is_met = has_term(target, term.target, forms) or not neighbours(token, tokens).isdisjoint(term.phrases)
        if not is_met and not _is_used_otherwise(unit, token):
            yield token, term


def _is_used_otherwise(unit: Analysis, token: Token) -> bool:
    """Kept as a name or as code, joined to another word by a hyphen, or as a verb."""
    text, language = unit.source.text, unit.source.language.primary
    if folded(token.written_in(unit.source)) in folded(unit.target.text):
        return True
    if _HYPHENATED.search(text, max(0, token.start - 2), token.end + 2) or follows_auxiliary(
        text, token.start, language
    ):
        return True
    following = _NEXT_WORD.match(text, token.end)
    opens = not any(map(str.isalpha, unit.source.prose[: token.start]))
    return bool(opens and following and following[1] in determiners(language))


def _stands_out(ranked: Sequence[Stray], target: Side, term: UsualTerm) -> bool:
    """Whether the first is sure enough to be named and replaced."""
    best, written = ranked[0], ranked[0].token.written_in(target)
    # Han and Hangul do not show where a word ends, so there each character must have the meaning.
    if IDEOGRAPHS.match(written) and not (
        len(written) == len(term.target)
        and all(likeness(each, term.source) >= _LIKENESS_OF_A_CHARACTER for each in written)
    ):
        return False
    rivals = (other for other in ranked if other.token.stem != best.token.stem and not other.token.overlaps(best.token))
    return best.fit >= _FIT_TO_NAME and all(best.fit - other.fit >= _LEAD_TO_NAME for other in rivals)


def _is_no_departure(word: str, term: UsualTerm) -> bool:
    """It is of the usual word's family, or it is the plain translation and the usual one is for a special sense."""
    bare, usual = unaccented(folded(word)), unaccented(folded(term.target))
    root = min(bare, usual, key=len)[:_ROOT]
    if is_single(bare):
        return False
    is_related = root in bare and root in usual
    return is_related or likeness(word, term.source) - likeness(term.target, term.source) >= _MORE_LITERAL_BY
