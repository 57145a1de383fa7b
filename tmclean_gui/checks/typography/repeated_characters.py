from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.letters import LOWER
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.spelling_habits import SCRIPTS_WITH_CAPITALS, TRIPLED_LETTERS

_RUN = lazy_pattern(rf"([{LOWER}])\1\1+")
_WORD = lazy_pattern(r"\w+")
_ROMAN_NUMERAL = lazy_pattern(r"[ivxlc]+(?:e|ème)?")


class RepeatedCharacters(CorrectingCheck):
    """A letter three or more times in a row in a word of the target: “Bitte schlieeeßen.”

    It comes from a key that was held too long.

    It leaves alone the triples that a language has (“Schifffahrt”, “copiii”), Roman numerals, capitals, codes,
    patterns such as “yyyy”, and units whose source stretches a word too.

    The fix leaves two of the letter; the word may need only one. It is never applied unattended.
    """

    id = "repeated-characters"
    title = "Repeated letter"
    severity = Severity.MINOR
    explains = frozenset({"spelling"})

    def run(self, unit: Analysis) -> Iterable[Finding]:
        target = unit.target
        if target.language.script in SCRIPTS_WITH_CAPITALS and _may_have_triple(target.text):
            return self.report(_corrections(unit))
        return ()


def _may_have_triple(text: str) -> bool:
    """Compares every character with the next at once, several times faster than a pattern would."""
    low_bytes = text.encode("utf-16", "surrogatepass")[::2]
    number = int.from_bytes(low_bytes)
    return b"\0\0" in (number ^ (number >> 8)).to_bytes(len(low_bytes))


def _corrections(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    if not _RUN.search(target.text) or _RUN.search(source.prose.lower()):
        return
    tripled = TRIPLED_LETTERS.get(target.language.primary, "")
    for word in _WORD.finditer(target.prose):
        if not word[0].isalpha() or _ROMAN_NUMERAL.fullmatch(word[0].lower()) or word[0].startswith("www"):
            continue
        for run in _RUN.finditer(word[0]):
            is_pattern = len(set(word[0])) == 1
            if not is_pattern and len(run[0]) > (3 if run[1] in tripled else 2):
                edit = target.edit(word.start() + run.start(), word.start() + run.end(), run[1] * 2)
                yield Correction(f"Target has “{run[1]}” {len(run[0])} times in a row in “{word[0][:40]}”.", edit)
