from collections.abc import Iterable, Iterator
from itertools import pairwise

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.letters import LOWER, UPPER
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.spelling_habits import ONE_LETTER_WORDS_ABOUND

_LETTER = f"[{LOWER}{UPPER}]"
_SUSPECT = lazy_pattern(r" \w \w \w")
_SPACED = lazy_pattern(rf"(?<![^\s(“„«\"¿¡\ufffc]){_LETTER}(?: {_LETTER}(?![\w'’-])){{3,}}")
_VARIABLE = lazy_pattern(r"(?<![\w'’])[b-df-hj-xzB-HJ-Z]\b")
_LETTERS_IN_SOURCE = lazy_pattern(rf"\b{_LETTER}(?:\W{{1,2}}{_LETTER}\b){{2}}")


class SpacedLetters(CorrectingCheck):
    """A word of the target with a space after each letter: “W i c h t i g e Hinweise”.

    Scanning and PDF conversion turn wide letter spacing into real spaces, and the word can no longer be found.

    It leaves alone runs of fewer than four letters, the alphabet, and units whose source lists letters too.

    The fix joins the letters. It is never applied unattended, since they may be more than one word.
    """

    id = "spaced-letters"
    title = "Spaced-out word"
    severity = Severity.MINOR
    explains = frozenset(
        {"spelling", "repeated-word", "double-space", "length-ratio", "garbled", "wrong-language", "capitalization"}
    )

    def run(self, unit: Analysis) -> Iterable[Finding]:
        return self.report(_corrections(unit)) if _SUSPECT.search(unit.target.text) else ()


def _corrections(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    if _LETTERS_IN_SOURCE.search(source.text) or target.language.primary in ONE_LETTER_WORDS_ABOUND:
        return
    variables = set(_VARIABLE.findall(source.text))
    for run in _SPACED.finditer(target.prose):
        word = run[0].replace(" ", "")
        is_alphabet = all(ord(second) - ord(first) == 1 for first, second in pairwise(word))
        # "y a B y C" is a few short words; a word has its capitals first, or throughout.
        has_variable = len(word) < 6 and not variables.isdisjoint(word)
        if not is_alphabet and not has_variable and (word[1:].islower() or word.isupper() or len(word) > 7):
            yield Correction(f"Target has “{run[0][:60]}” for “{word[:30]}”.", target.edit(*run.span(), word))
