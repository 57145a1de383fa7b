from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.text.look_alikes import ALPHABET_OF_SCRIPT, LETTERS, TWINS
from tmclean_gui.text.patterns import lazy_pattern

_LETTER_OF = {alphabet: lazy_pattern(f"[{letters}]") for alphabet, letters in LETTERS.items()}
_WORD = lazy_pattern(f"[{''.join(LETTERS.values())}]{{2,}}")
_NOT_LATIN = lazy_pattern("[Ά-ώЀ-ԯ]")
# It starts at a Latin or Greek letter, so that the search skips Cyrillic text quickly.
_ALPHABETS_MEET = lazy_pattern(
    "[{Latin}{Greek}](?:[{Cyrillic}]|(?<=[{Cyrillic}].)|(?<=[{Latin}])[{Greek}]|(?<=[{Greek}])[{Latin}])".format(
        **LETTERS
    )
)
# A name or a Roman numeral with a native ending or word joined to it: Skypeом, XXвек.
_LATIN_STEM = lazy_pattern(r"(?:[A-Z]{2,}|[A-Za-z]{3,})(?=[а-яёії]+$)")


class MixedScript(UnitCheck):
    """A look-alike letter from another alphabet inside a word.

    A Latin “o” in the Russian “проект” cannot be seen, but the word is then missed by searches, glossaries and spelling
    checkers. Such letters come from a wrong keyboard layout or from OCR. The check knows the Latin, Cyrillic and Greek
    alphabets, and suggests the right letters. The fix is never safe.

    Symbols such as “μm” and “TNFα” are left alone, as are foreign names with a native ending, and words that are
    written the same way on the other side.
    """

    id = "mixed-script"
    title = "Letter from another alphabet"
    severity = Severity.MAJOR
    explains = frozenset({"spelling", "garbled", "alphanumeric", "all-caps", "camel-case", "glued-words"})

    def run(self, unit: Analysis) -> Iterator[Finding]:
        for side, other in (unit.target, unit.source), (unit.source, unit.target):
            if _NOT_LATIN.search(side.signs) and _ALPHABETS_MEET.search(side.text):
                yield from self._in(side, other)

    def _in(self, side: Side, other: Side) -> Iterator[Finding]:
        other_words = set(_WORD.findall(other.text))
        strays: dict[int, str] = {}
        message = ""
        for match in _WORD.finditer(side.prose):
            word = match[0]
            # After a backslash or a per cent sign, the first letter belongs to a code.
            if word in other_words or side.text[match.start() - 1 : match.start()] in ("\\", "%"):
                continue
            if alphabet := _intended_alphabet(word, side, other_words):
                found = {at: TWINS[alphabet][c] for at, c in enumerate(word, match.start()) if c in TWINS[alphabet]}
                stray = side.text[min(found)]
                message = message or f"The {alphabet} word “{word}” has the {_alphabets(stray)[0]} letter “{stray}”."
                strays |= found
        if strays:
            fix = Fix(tuple(side.edit(at, at + 1, twin) for at, twin in strays.items()))
            yield self.finding(message, (side.span(at, at + 1) for at in strays), fix)


def _alphabets(word: str) -> list[str]:
    return [alphabet for alphabet, letter in _LETTER_OF.items() if letter.search(word)]


def _intended_alphabet(word: str, side: Side, other_words: set[str]) -> str | None:
    """The alphabet in which the whole of a mixed word can be written without changing its looks."""
    if len(present := _alphabets(word)) < 2:
        return None
    spellings = {alphabet: "".join(TWINS[alphabet].get(letter, letter) for letter in word) for alphabet in present}
    possible = [alphabet for alphabet, spelling in spellings.items() if _alphabets(spelling) == [alphabet]]
    if copied := [alphabet for alphabet in possible if spellings[alphabet] in other_words]:
        return copied[0]
    own = ALPHABET_OF_SCRIPT.get(side.language.script)
    if own == "Cyrillic" and (stem := _LATIN_STEM.match(word)) and (stem[0] in other_words or stem[0].isupper()):
        return None
    if "Latin" in possible and set(spellings["Latin"]) <= set("IVX"):
        return "Latin"
    return own if own in possible else next(iter(possible), None)
