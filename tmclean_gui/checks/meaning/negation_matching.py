"""Looks for what answers each negation on the other side."""

import re
from dataclasses import dataclass
from functools import cached_property

from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.likeness import likenesses
from tmclean_gui.text.negation import NEGATIVE_WORD, PREFIXED_WORD, NegationWords
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import punctuation_of

# How far word order may move a negation: in characters, and as a share of the text.
_REACH, _REACH_SHARE = 20, 0.15
_LEAST_LIKENESS = 0.4
_REST_OF_QUESTION = lazy_pattern("[^.!。！?？]{0,200}+(?:[?？]|(?<=か)。)")
_WORD = lazy_pattern(r"[\u4e00-\u9fff]{1,2}|[^\W\d_\u3040-\u9fff]{2,}")
_DENIED_LENGTH = 30


@dataclass
class Reading:
    side: Side
    text: str
    """In lower case."""
    words: NegationWords

    @cached_property
    def hints(self) -> list[re.Match[str]]:
        """Every word that negates, or could stand for a negation."""
        return list(self.words.possible.finditer(self.text))


def unanswered_negation(negated: Reading, other: Reading) -> re.Match[str] | None:
    """A negation of a statement for which the other side has no negative word left, and no hint near by."""
    idioms = [idiom.span() for idiom in negated.words.idioms.finditer(negated.text)]
    waiting = [
        word
        for word in negated.words.plain.finditer(negated.text)
        if not any(start < word.end() and word.start() < end for start, end in idioms)
        and not _REST_OF_QUESTION.match(negated.text, word.end())
    ]
    if not waiting:
        return None
    answers = _answers(other)
    own = _answers(negated) if answers else []
    for answer in answers:
        if own:
            # “ohne” answers a “without” before it answers a “not”.
            alike = [word for word in own if _is_plain(word, negated) == _is_plain(answer, other)]
            nearest = min(alike or own, key=lambda word: _distance(word, negated, answer, other))
            own.remove(nearest)
            waiting = [word for word in waiting if word.span() != nearest.span()]
    hints = unexplained_hints(negated, other) if waiting else []
    return next((word for word in waiting if not any(is_in_reach(word, negated, hint, other) for hint in hints)), None)


def negative_words(reading: Reading) -> list[re.Match[str]]:
    """Those that negate a clause, and those that have a negative prefix or go with a negation."""
    return [word for word in reading.hints if NEGATIVE_WORD.match(word[0]) or _is_answer(word, reading)]


def _answers(reading: Reading) -> list[re.Match[str]]:
    """The words that negate a clause by themselves."""
    return [word for word in reading.hints if _is_answer(word, reading)]


def _is_answer(word: re.Match[str], reading: Reading) -> bool:
    if _is_plain(word, reading) or reading.words.strong.fullmatch(word[0]):
        return True
    is_partial = PREFIXED_WORD.match(word[0]) or reading.words.dependent.fullmatch(word[0])
    return bool(NEGATIVE_WORD.match(word[0])) and not is_partial


def _is_plain(word: re.Match[str], reading: Reading) -> bool:
    return reading.words.plain.match(reading.text, word.start()) is not None


def unexplained_hints(negated: Reading, other: Reading) -> list[re.Match[str]]:
    """The other side's words of negative sense, less those that translate something else: “aus” for “off”."""
    hints = [word for word in other.hints if not (_is_answer(word, other) or other.words.dependent.fullmatch(word[0]))]
    if not hints:
        return []
    own = [word[0] for word in negated.hints if not _is_plain(word, negated)]
    # What follows a negation is left out, since “ungültig” is much like the “valid” of “not valid”.
    undenied = " ".join(
        piece[_DENIED_LENGTH if at else 0 :] for at, piece in enumerate(negated.words.plain.split(negated.text))
    )
    words = dict.fromkeys(own + _WORD.findall(undenied))
    if not words:
        return hints
    table = likenesses(words, (hint[0] for hint in hints))
    explained = {int(row.argmax()) for row in table if row.max() >= _LEAST_LIKENESS}
    return [hint for at, hint in enumerate(hints) if at not in explained]


def is_in_reach(negation: re.Match[str], negated: Reading, hint: re.Match[str], other: Reading) -> bool:
    moves_verb = any(punctuation_of(each.side.language).verb_last for each in (negated, other))
    return moves_verb or _distance(negation, negated, hint, other) < _REACH + len(other.text) * _REACH_SHARE


def _distance(word: re.Match[str], reading: Reading, other_word: re.Match[str], other: Reading) -> float:
    """In characters of the other side."""
    return abs(other_word.start() - word.start() / len(reading.text) * len(other.text))
