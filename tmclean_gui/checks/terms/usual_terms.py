"""The words that a memory nearly always translates in the same way."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.forms import Forms, forms_of
from tmclean_gui.checks.terms.likeness import likeness
from tmclean_gui.checks.terms.presence import Presence
from tmclean_gui.checks.terms.words import Words, folded, is_single, unaccented, word_pattern
from tmclean_gui.text.inflection import determiners
from tmclean_gui.text.patterns import lazy_pattern

IDEOGRAPHS = lazy_pattern("[\u3400-\u9fff]{2,}|[가-힣]{2,}")
_RUN = lazy_pattern(f"(?P<kana>[ァ-ヺー]{{3,}})|{IDEOGRAPHS.pattern}")
_NEXT_WORD = lazy_pattern(r"(?:['’]s)?[ -]([^\W\d]\w*)")
_LONGEST_IN_RUN = 4
_SHORTEST_WORD = 4
_FEWEST_USES = 10
_LEAST_SHARE = 0.88
# The translation must stand for this word, and not be a common word that merely comes with it.
_LEAST_SHARE_OF_TRANSLATION = 0.5
_LEAST_SHARE_IF_UNKNOWN = 0.7
_LONGEST_TEXT = 600
_LEAST_LIKENESS = 0.3
_LEAST_SHARE_AS_NOUN = 0.15
_LEAST_SHARE_AS_HEAD = 0.25


class Token(NamedTuple):
    stem: str
    start: int
    end: int

    def written_in(self, side: Side) -> str:
        return side.text[self.start : self.end]

    def overlaps(self, other: "Token") -> bool:
        return self.start < other.end and other.start < self.end


class UsualTerm(NamedTuple):
    stem: str
    source: str
    target: str
    agreeing: int
    uses: int
    phrases: tuple[str, ...]
    """The neighbouring stems beside which it is regularly translated in another way."""


def tokens_of(side: Side) -> list[Token]:
    """The words that could be terms. Without spaces to go by, every short run of characters could."""
    forms, text = forms_of(side.language.primary), side.prose
    tokens = [Token(stem, *match.span()) for match in word_pattern().finditer(text) if (stem := _stem(match[0], forms))]
    return tokens if text.isascii() else [*tokens, *_runs(text)]


def stems_of(side: Side) -> list[str]:
    """Those of `tokens_of`, among empty ones. It is quicker, having no places to find."""
    forms, text = forms_of(side.language.primary), side.prose
    stems = [_stem(word, forms) for word in Words(text).folded]
    return stems if text.isascii() else [*stems, *(token.stem for token in _runs(text))]


def neighbours(token: Token, tokens: Sequence[Token]) -> set[str]:
    return {other.stem for other in tokens if 1 in (token.start - other.end, other.start - token.end)}


def _is_modifier(token: Token, side: Side) -> bool:
    """Whether it may be the first word of a compound, as in "government grants"."""
    forms = forms_of(side.language.primary)
    if not forms.inflection.after_compound or not (following := _NEXT_WORD.match(side.text, token.end)):
        return False
    word = following[1].lower()
    return word not in forms.function_words and not re.fullmatch(forms.inflection.after_compound, word)


def has_term(target: Presence, term: str, forms: Forms) -> bool:
    """In any form or compound. A word of the same family, such as an adjective for a noun, is the same term."""
    if target.has(forms.words_of(term)):
        return True
    bare = unaccented(folded(term))
    root = bare[: max(_SHORTEST_WORD, len(bare) * 2 // 3)]
    return not is_single(term) and any(root in unaccented(word) for word in target.words.folded)


def survey_terms(sample: Sequence[tuple[Side, Side]]) -> dict[str, UsualTerm]:
    """By the stem of the source's word."""
    # Repeats of one source would vouch for each other.
    translated = ((s, t) for s, t in sample if t.text.strip() and s.text != t.text and len(s.text) <= _LONGEST_TEXT)
    pairs = [_Surveyed(*sides) for sides in {source.prose: (source, target) for source, target in translated}.values()]
    uses: dict[str, list[_Surveyed]] = {}
    for pair in pairs:
        for stem in pair.source_words:
            uses.setdefault(stem, []).append(pair)
    in_targets = Counter(stem for pair in pairs for stem in pair.target_words)
    frequent = (stem for stem, found in uses.items() if len(found) >= _FEWEST_USES)
    return {stem: term for stem in frequent if (term := _usual_term(stem, uses[stem], in_targets))}


class _Surveyed:
    def __init__(self, source: Side, target: Side) -> None:
        self.source, self.source_tokens = source, tokens_of(source)
        self.source_words = {token.stem: source.text[token.start : token.end] for token in self.source_tokens}
        self.target_words = {token.stem: target.text[token.start : token.end] for token in tokens_of(target)}
        self.forms = forms_of(target.language.primary)
        self.target = Presence(Words(target.prose), self.forms)


def _usual_term(stem: str, uses: Sequence[_Surveyed], in_targets: Counter[str]) -> UsualTerm | None:
    together = Counter(other for pair in uses for other in pair.target_words)
    source = _commonest([pair.source_words[stem] for pair in uses])
    # A stemmer may divide the forms of the translation among several stems.
    companions = (other for other, count in together.most_common(30) if 3 * count >= len(uses))
    likely = {
        other: _commonest([pair.target_words[other] for pair in uses if other in pair.target_words])
        for other in companions
        if together[other] >= _LEAST_SHARE_OF_TRANSLATION * in_targets[other]
    }
    meant = [other for other, word in likely.items() if _translates(word, source, together[other] / in_targets[other])]
    if not meant or not _is_noun(stem, uses):
        return None
    best = max(meant, key=lambda other: (together[other] / (len(uses) + in_targets[other]), len(other)))
    target = likely[best]
    differing = [
        pair for pair in uses if best not in pair.target_words and not has_term(pair.target, target, pair.forms)
    ]
    # A name that is kept as it is has other checks.
    is_name = folded(source) == folded(target) and not any(pair.source_words[stem].islower() for pair in uses)
    if len(differing) > (1 - _LEAST_SHARE) * len(uses) or is_name:
        return None
    apart, overall = _phrases(stem, differing), _phrases(stem, uses) if differing else Counter[str]()
    phrases = sorted(other for other, count in apart.items() if count > 1 and 3 * count > overall[other])
    return UsualTerm(stem, source, target, len(uses) - len(differing), len(uses), tuple(phrases))


def _translates(word: str, source: str, share_with_source: float) -> bool:
    """Words of a set phrase come together without translating each other."""
    # The vectors know little of Han and Hangul, so there it is enough that the word seldom occurs alone.
    is_inseparable = share_with_source >= _LEAST_SHARE_IF_UNKNOWN and bool(IDEOGRAPHS.match(word))
    return is_inseparable or likeness(source, word) >= _LEAST_LIKENESS


def _is_noun(stem: str, uses: Sequence[_Surveyed]) -> bool:
    """Verbs and adjectives are translated freely. In a language without articles, any word may be a noun."""
    if not (announcing := determiners(uses[0].source.language.primary)):
        return True
    announced = heads = 0
    for pair in uses:
        token = next(token for token in pair.source_tokens if token.stem == stem)
        before = word_pattern().findall(pair.source.text[max(0, token.start - 30) : token.start].lower())
        if not announcing.isdisjoint(before[-2:]):
            announced += 1
            heads += not _is_modifier(token, pair.source)
    # An adjective follows an article too, but seldom ends the phrase.
    return announced >= _LEAST_SHARE_AS_NOUN * len(uses) and heads >= _LEAST_SHARE_AS_HEAD * announced


def _phrases(stem: str, pairs: Sequence[_Surveyed]) -> Counter[str]:
    places = ((token, pair) for pair in pairs for token in pair.source_tokens if token.stem == stem)
    return Counter(other for token, pair in places for other in neighbours(token, pair.source_tokens))


def _commonest(spellings: Sequence[str]) -> str:
    return Counter(spellings).most_common(1)[0][0]


@lru_cache(maxsize=1 << 17)
def _stem(written: str, forms: Forms) -> str:
    word = folded(written)
    if len(word) < _SHORTEST_WORD or is_single(word) or word in forms.function_words or not word[-1:].isalpha():
        return ""
    # An English stem would join "setting" with "set", and "general" with "generate".
    return word.removesuffix("s") if forms.inflection.endings else forms.stem(word)


def _runs(text: str) -> Iterator[Token]:
    for run in _RUN.finditer(text):
        if run["kana"]:
            yield Token(run[0], *run.span())
            continue
        for start in range(run.start(), run.end() - 1):
            for end in range(start + 2, min(start + _LONGEST_IN_RUN, run.end()) + 1):
                yield Token(text[start:end], start, end)
