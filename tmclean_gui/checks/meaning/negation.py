import re
from collections.abc import Iterator
from dataclasses import dataclass

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.meaning.negation_matching import (
    Reading,
    is_in_reach,
    negative_words,
    unanswered_negation,
    unexplained_hints,
)
from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.likeness import likenesses
from tmclean_gui.text.common_words import function_words
from tmclean_gui.text.length import weighted_length
from tmclean_gui.text.negation import negation_of
from tmclean_gui.text.patterns import lazy_pattern

# A question means much the same with a negation as without: “Won't you sit down?”
_QUESTION = lazy_pattern("[?？]|か。")
# Translators add a negation of their own (“not easy” for “challenging”) far more often than they drop one.
_ROOM_FOR_ADDED = 0.2
_ROOM_FOR_TARGET = 3
# In standard deviations of length. Beyond these the sentence has been recast, or has a worse fault.
_USUAL_EXCESS = (-2.0, 2.5)
_LONGEST_WARNING, _LONGEST_SURE = 150, 250
_DOUBLE_NEGATIVE_REACH = 20
_GAP = 1
_NEAR = 50
_LEAST_LIKENESS, _LEAST_VERB_LIKENESS = 0.5, 0.3
_LONGEST_VERB = 16
_WORD = lazy_pattern(r"[\u4e00-\u9fff]{1,2}|[ァ-ー]+|[^\W\d_\u3040-\u9fff]{3,}+(?!'t)")
_CLAUSE_END = lazy_pattern("[,.;:，。]")


@dataclass(frozen=True)
class Negation(UnitCheck):
    """One side is negated and the other is not.

    A lost “not” turns a sentence into its opposite, and is easy to read past: “Do not open the lid” against “Öffnen Sie
    den Deckel”.

    Good translations often rephrase a negation, so the check speaks only when one side plainly negates and the other
    has nothing in about that place that could stand for it: no prefix as in “ungültig”, and no word such as “fail”,
    “without” or “only”. Such a word does not count if it translates something else, as “aus” does in “Do not switch
    off”. Where the source has two negations, each needs its own counterpart.

    The finding is major where the sides are otherwise built alike: “cannot” against “kann”, “must not” against “muss”,
    “is not the” against “ist die”, or a plain translation of the very word that is denied or forbidden. Elsewhere the
    translator may have chosen an opposite word, and it is a note.

    It leaves questions and idioms such as “not only” alone, and so misses some real faults. It looks for an added
    negation only in short sentences. It knows Chinese, Czech, Danish, Dutch, English, French, German, Italian,
    Japanese, Norwegian, Polish, Portuguese, Russian, Spanish, Swedish and Ukrainian. In Finnish, Greek, Hindi,
    Indonesian, Korean, Romanian and Turkish, only a warning such as “Do not open” can be major. It needs to know both
    languages of a pair.
    """

    id = "negation"
    title = "Negation differs"
    severity = Severity.MAJOR
    risk = 0.4

    longest_source: int = threshold(500, "The longest source that is checked, in characters as in Latin script.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if len(source.text) > self.longest_source:
            return
        in_source, in_target = negation_of(source.language.primary), negation_of(target.language.primary)
        if in_source is None or in_target is None:
            return
        source_text = _folded(source)
        wanted = len(in_source.plain.findall(source_text))
        if not wanted and len(source.text) > self.longest_source * _ROOM_FOR_ADDED:
            return
        if len(target.text) > self.longest_source * _ROOM_FOR_TARGET:
            return
        target_text = _folded(target)
        if wanted > 1:
            is_even = len(in_target.plain.findall(target_text)) >= wanted
        else:
            is_even = bool(in_target.plain.search(target_text)) == bool(wanted)
        if is_even:
            return
        one, other = Reading(source, source_text, in_source), Reading(target, target_text, in_target)
        if not wanted:
            one, other = other, one
        room = self.longest_source * (1 if one.side is source else _ROOM_FOR_ADDED)
        found = unanswered_negation(one, other)
        if found is None or weighted_length(source.text, source.language.script) > room:
            return
        word = one.side.text[found.start() : found.end()]
        # The other side may cite the negated words as they are.
        if re.search(rf"(?<![A-Za-z]){re.escape(word)}(?![A-Za-z])", other.side.text):
            return
        is_sure = _is_close(unit, one.side) and _is_beyond_doubt(found, one, other)
        if is_sure or one.side is source or _is_plain_addition(unit, found, one, other):
            lack = "seems to lack that negation" if negative_words(other) else "has no negation"
            yield self.finding(
                f"The {one.side.role} is negated by “{word}”, but the {other.side.role} {lack}.",
                [one.side.span(*found.span())],
                severity=None if is_sure else Severity.NOTE,
            )


def _is_plain_addition(unit: Analysis, negation: re.Match[str], target: Reading, source: Reading) -> bool:
    return _is_close(unit, target.side) and not (_may_be_implied(negation, target, source) or _has_idiom(target))


def _has_idiom(reading: Reading) -> bool:
    return bool(reading.words.idioms.search(reading.text) or reading.words.rephrased.search(reading.text))


def _is_beyond_doubt(negation: re.Match[str], negated: Reading, other: Reading) -> bool:
    if _touches(negation, negated.words.frames[0], negated) and len(negated.text) <= _LONGEST_WARNING:
        return _is_lost_warning(negation, negated, other)
    return (
        len(negated.text) <= _LONGEST_SURE
        and not _may_be_implied(negation, negated, other)
        and not _has_idiom(negated)
        and _are_built_alike(negation, negated, other)
    )


def _is_lost_warning(negation: re.Match[str], negated: Reading, other: Reading) -> bool:
    """Whether the other side names the forbidden act. It might say “Keep dry” for “Do not wet” instead."""
    # Only the words next to the negation count, so “do not … until” stays a warning.
    rephrased = negated.words.rephrased.search(negated.text, negation.start(), negation.end() + _LONGEST_VERB)
    verb = next((word for word in _denied_words(negation, negated) if not negated.words.plain.match(word)), "")
    return (
        not (rephrased or unexplained_hints(negated, other) or other.words.dependent.search(other.text))
        and len(negated.words.plain.findall(negated.text)) == 1
        and (not verb or _place_of(verb, other, _LEAST_VERB_LIKENESS) is not None)
    )


def _touches(negation: re.Match[str], frame: re.Pattern[str], negated: Reading) -> bool:
    uses = frame.finditer(negated.text)
    return any(use.start() <= negation.end() + _GAP and negation.start() <= use.end() + _GAP for use in uses)


def _may_be_implied(negation: re.Match[str], negated: Reading, other: Reading) -> bool:
    """Whether the other side has any word that could stand for the negation, in about the same place."""
    return bool(negative_words(other)) or any(is_in_reach(negation, negated, hint, other) for hint in other.hints)


def _are_built_alike(negation: re.Match[str], negated: Reading, other: Reading) -> bool:
    # Two negatives, as in "cannot be denied", are often translated by none.
    if negated.words.possible.search(negated.text, negation.end(), negation.end() + _DOUBLE_NEGATIVE_REACH):
        return False
    for frame, counterpart in zip(negated.words.frames[1:], other.words.frames[1:], strict=True):
        if _touches(negation, frame, negated) and len(frame.findall(negated.text)) == len(
            counterpart.findall(other.text)
        ):
            return True
    # The lists of a language without frames are too short to rule out every other wording.
    return negated.words.has_frames and other.words.has_frames and _affirms_denied_word(negation, negated, other)


def _affirms_denied_word(negation: re.Match[str], negated: Reading, other: Reading) -> bool:
    """Whether the other side translates the word that is denied, with nothing near it that could stand for a no."""
    denied = next((word for word in _denied_words(negation, negated) if not negated.words.possible.match(word)), "")
    place = _place_of(denied, other, _LEAST_LIKENESS)
    return place is not None and all(abs(hint.start() - place) > _NEAR for hint in other.hints)


def _denied_words(negation: re.Match[str], negated: Reading) -> list[str]:
    grammar = function_words(negated.side.language.primary)
    following = _WORD.findall(_CLAUSE_END.split(negated.text[negation.start() : negation.end() + _NEAR // 2])[0])
    return [word for word in following if word not in grammar]


def _place_of(denied: str, other: Reading, least: float) -> int | None:
    words = list(_WORD.finditer(other.text))
    if not (denied and words):
        return None
    alike = likenesses([denied], (word[0] for word in words))[0]
    return words[int(alike.argmax())].start() if alike.max() >= least else None


def _is_close(unit: Analysis, negated: Side) -> bool:
    """Whether the pair looks like a close translation of a statement, with one small word more on one side."""
    if _QUESTION.search(unit.source.text + unit.target.text):
        return False
    excess = unit.conventions.lengths.deviations(*unit.sides) * (1 if negated is unit.target else -1)
    least, most = _USUAL_EXCESS
    return least < excess < most


def _folded(side: Side) -> str:
    # The dotted capital is the one letter that would grow longer, and move the offsets.
    return side.prose.replace("İ", "i").lower().replace("’", "'")
