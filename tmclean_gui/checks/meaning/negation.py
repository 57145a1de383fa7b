import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.likeness import likenesses
from tmclean_gui.text.common_words import function_words
from tmclean_gui.text.length import weighted_length
from tmclean_gui.text.negation import NEGATIVE_WORD, NegationWords, negation_of
from tmclean_gui.text.punctuation import punctuation_of

# A question means much the same with a negation as without: “Won't you sit down?”
_QUESTION = re.compile("[?？]|か。")
# Translators add a negation of their own (“not easy” for “challenging”) far more often than they drop one.
_ROOM_FOR_ADDED = 0.4
# In standard deviations of length. Beyond these the sentence has been recast, or has a worse fault.
_USUAL_EXCESS = (-2.0, 2.5)
# How far word order may move a negation: in characters, and as a share of the text.
_REACH, _REACH_SHARE = 20, 0.15
_GAP = 1
_NEAR = 50
_LEAST_LIKENESS = 0.5
_WORD = re.compile(r"[\u4e00-\u9fff]{1,2}|[ァ-ー]+|[^\W\d_\u3040-\u9fff]{3,}+(?!'t)")
_CLAUSE_END = re.compile("[,.;:，。]")


class _Reading(NamedTuple):
    side: Side
    text: str
    """In lower case."""
    words: NegationWords


@dataclass(frozen=True)
class Negation(UnitCheck):
    """One side is negated and the other is not.

    A lost “not” turns a sentence into its opposite, and is easy to read past: “Do not open the lid” against “Öffnen Sie
    den Deckel”.

    Good translations often rephrase a negation, so the check speaks only when one side plainly negates and the other
    has nothing in about that place that could stand for it: no prefix as in “ungültig”, and no word such as “fail”,
    “without” or “only”. The finding is major where the sides are otherwise built alike: “cannot” against “kann”, “must
    not” against “muss”, “is not the” against “ist die”, a “do not” that forbids, or a plain translation of the very
    word that is denied. Elsewhere the translator may have chosen an opposite word, and it is a note.

    It leaves questions, idioms such as “not only”, long sentences and free translations alone, and so misses many
    real faults. It knows Chinese, Czech, Danish, Dutch, English, French, German, Italian, Japanese, Norwegian, Polish,
    Portuguese, Russian, Spanish, Swedish and Ukrainian, and needs to know both languages of a pair.
    """

    id = "negation"
    title = "Negation differs"
    severity = Severity.MAJOR
    risk = 0.4

    longest_source: int = threshold(250, "The longest source that is checked, in characters as in Latin script.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if len(source.text) > self.longest_source:
            return
        in_source, in_target = negation_of(source.language.primary), negation_of(target.language.primary)
        if in_source is None or in_target is None:
            return
        source_text = _folded(source)
        found = in_source.plain.search(source_text)
        if not found and len(source.text) > self.longest_source * _ROOM_FOR_ADDED:
            return
        target_text = _folded(target)
        found_too = in_target.plain.search(target_text)
        one, other = _Reading(source, source_text, in_source), _Reading(target, target_text, in_target)
        if found_too and not found:
            one, other, found = other, one, found_too
        elif found_too or not found:
            return
        if _may_be_implied(found, one, other) or one.words.idioms.search(one.text) or not _is_close(unit, one.side):
            return
        word = one.side.text[found.start() : found.end()]
        # The other side may cite the negated words as they are.
        if re.search(rf"(?<![A-Za-z]){re.escape(word)}(?![A-Za-z])", other.side.text):
            return
        room = self.longest_source * (1 if one.side is source else _ROOM_FOR_ADDED)
        if weighted_length(source.text, source.language.script) <= room:
            yield self.finding(
                f"The {one.side.role} is negated by “{word}”, but the {other.side.role} has no negation.",
                [one.side.span(*found.span())],
                severity=None if _are_built_alike(found, one, other) else Severity.NOTE,
            )


def _may_be_implied(negation: re.Match[str], negated: _Reading, other: _Reading) -> bool:
    """Whether the other side has a word that could stand for the negation, in about the same place."""
    place = negation.start() / len(negated.text) * len(other.text)
    reach = _REACH + len(other.text) * _REACH_SHARE
    moves_verb = any(punctuation_of(each.side.language).verb_last for each in (negated, other))
    return any(
        moves_verb or abs(word.start() - place) < reach or NEGATIVE_WORD.match(word[0])
        for word in other.words.possible.finditer(other.text)
    )


def _are_built_alike(negation: re.Match[str], negated: _Reading, other: _Reading) -> bool:
    # Two negatives, as in "cannot be denied", are often translated by none.
    if negated.words.possible.search(negated.text, negation.end(), negation.end() + _REACH):
        return False
    forbidding, *frames = negated.words.frames
    if forbidding.search(negated.text):
        return True
    for frame, counterpart in zip(frames, other.words.frames[1:], strict=True):
        uses = list(frame.finditer(negated.text))
        touches = any(use.start() <= negation.end() + _GAP and negation.start() <= use.end() + _GAP for use in uses)
        if touches and len(uses) == len(counterpart.findall(other.text)):
            return True
    return _affirms_denied_word(negation, negated, other)


def _affirms_denied_word(negation: re.Match[str], negated: _Reading, other: _Reading) -> bool:
    """Whether the other side translates the word that is denied, with nothing near it that could stand for a no."""
    grammar = function_words(negated.side.language.primary)
    following = _WORD.findall(_CLAUSE_END.split(negated.text[negation.start() : negation.end() + _NEAR // 2])[0])
    denied = next((word for word in following if word not in grammar and not negated.words.possible.match(word)), "")
    words = list(_WORD.finditer(other.text))
    if not (denied and words):
        return False
    alike = likenesses([denied], (word[0] for word in words))[0]
    place = words[int(alike.argmax())].start()
    hints = other.words.possible.finditer(other.text)
    return bool(alike.max() >= _LEAST_LIKENESS) and all(abs(hint.start() - place) > _NEAR for hint in hints)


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
