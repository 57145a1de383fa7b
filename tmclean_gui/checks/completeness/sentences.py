"""Where a side's sentences start, and whether those of the source and the target pair up."""

import re
from collections import Counter
from collections.abc import Sequence

from tmclean_gui.checks.side import Side
from tmclean_gui.text.cuts import Cut, parts_of, sound_cuts
from tmclean_gui.text.edit import Role
from tmclean_gui.text.language import language_of
from tmclean_gui.text.length import weighted_length, word_count
from tmclean_gui.text.literals import find_literals
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import TAG, Segment

_INNER_STOP = re.compile(r"[.!?。！？؟۔।։።;]\W{0,4}\w")
_WITHOUT_FULL_STOPS = frozenset({"Thai", "Laoo", "Tibt"})
_FINISHED = re.compile(r"[.!?。！？؟۔।։።;…][\W]{0,4}$")
_ABBREVIATION = re.compile(r"(?:\b[A-Z][a-z]?|\.\w)\. ?$")
# Japanese and Korean go on after a quotation with a particle, whatever the quotation ends in.
_CONTINUATION = re.compile("[とっをがはのに、，]|이?라[고며]")
_LONGEST_SPLIT = 5000
_WORD = re.compile(rf"[^\s{TAG}]+")
_DIGITS = re.compile(r"\d{1,20}")
_BRACKETS = (("(（", ")）"), ("[【", "]】"), ("{", "}"), ("「『", "」』"))
_ELEMENT_AS_TEXT = re.compile(r"<(/?)([A-Za-z][\w-]*)")
# How far a sentence's length may be from its share of the unit. Short sentences vary most, so they get some slack.
_MOST_OUT_OF_PROPORTION, _SLACK_CHARACTERS = 1.5, 15


def may_have_sentences(source: Side, target: Side) -> bool:
    if not (_INNER_STOP.search(source.text) or _INNER_STOP.search(target.text)):
        return False
    return not any(s.language.script in _WITHOUT_FULL_STOPS or len(s.text) > _LONGEST_SPLIT for s in (source, target))


def count_sentences(side: Side) -> int:
    return max(len(_starts(side.language.primary, _WORD.findall(_masked(side)))), 1)


def sentence_cuts(pair: Pair) -> tuple[Cut, ...]:
    """Empty unless both sides have the same number of sentences."""
    sides = Side(Role.SOURCE, pair.source, pair.source_lang), Side(Role.TARGET, pair.target, pair.target_lang)
    if not may_have_sentences(*sides):
        return ()
    source, target = map(_later_starts, sides)
    if len(source) != len(target):
        return ()
    cuts = sound_cuts(pair, map(Cut, source, target))
    return cuts if len(cuts) == len(source) else ()


def pairs_up(pair: Pair, cuts: Sequence[Cut]) -> bool:
    """Whether each part plainly translates its counterpart: in proportion, with its own tags and numbers, and whole."""
    if len(parts := parts_of(pair, cuts)) < 2:
        return False
    shared = _landmarks(pair.source) & _landmarks(pair.target)
    ratio = _lengths(pair)[1] / _lengths(pair)[0]
    for part in parts:
        source, target = _lengths(part)
        shorter, longer = sorted([source * ratio + _SLACK_CHARACTERS, target + _SLACK_CHARACTERS])
        if longer > _MOST_OUT_OF_PROPORTION * shorter:
            return False
        if _landmarks(part.source) & shared != _landmarks(part.target) & shared:
            return False
        if not any(map(str.isalpha, Side(Role.SOURCE, part.source, part.source_lang).prose)):
            return False
        if _is_torn(part.source.text, pair.source.text) or _is_torn(part.target.text, pair.target.text):
            return False
    return True


def _masked(side: Side) -> str:
    text = side.prose
    for literal in side.literals:
        text = text[: literal.start] + "X" * len(literal.text) + text[literal.end :]
    return text


def _starts(language: str, words: Sequence[str]) -> list[int]:
    """For each sentence, how many of the words' characters come before it."""
    from sentencex import segment  # type: ignore[import-untyped]

    starts, done, finished = [], 0, True
    for piece in segment(language, " ".join(words)):
        if word_count(piece):
            if finished and not piece[0].islower() and not _CONTINUATION.match(piece):
                starts.append(done)
            finished = bool(_FINISHED.search(piece)) and not _ABBREVIATION.search(piece)
        done += len(piece) - piece.count(" ")
    return starts


def _later_starts(side: Side) -> list[int]:
    words = list(_WORD.finditer(_masked(side)))
    places = [at for word in words for at in range(*word.span())]
    starts = _starts(side.language.primary, [word[0] for word in words])
    # A tag between two sentences goes with the one that it touches.
    return [side.text.rfind(" ", places[at - 1], places[at]) + 1 or places[at] for at in starts[1:] if at < len(places)]


def _lengths(pair: Pair) -> tuple[float, float]:
    source = weighted_length(pair.source.text, language_of(pair.source_lang).script)
    return max(source, 1), max(weighted_length(pair.target.text, language_of(pair.target_lang).script), 1)


def _landmarks(segment: Segment) -> set[object]:
    tags = {(tag.link or tag.code or tag.type,) for tag in segment.tags if tag.compared}
    return {*tags, *map(int, _DIGITS.findall(segment.text)), *(found.text for found in find_literals(segment.text))}


def _is_torn(part: str, whole: str) -> bool:
    """True where a cut runs through brackets, or through markup that is written as text."""
    if any(sum(map(part.count, opening)) != sum(map(part.count, closing)) for opening, closing in _BRACKETS):
        return True
    elements = Counter(_ELEMENT_AS_TEXT.findall(part))
    return any(elements["", name] != elements["/", name] for slash, name in _ELEMENT_AS_TEXT.findall(whole) if slash)
