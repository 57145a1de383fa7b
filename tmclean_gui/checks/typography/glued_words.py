import re
from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.letters import LOWER, UPPER
from tmclean_gui.text.spelling_habits import PREFIXES_NAMES, SCRIPTS_WITH_CAPITALS

_SEAM = re.compile(f"[{UPPER}](?<=[{LOWER}]{{2}}.)")
_TWO_WORDS = re.compile(rf"(?<![^\s(“„«\"'’])([{UPPER}]?[{LOWER}]{{2,}}+)([{UPPER}][{LOWER}]{{2,}}+)(?![\w(=]|\.\w)")
_INNER_CAPITAL = re.compile(f"[{LOWER}][{UPPER}]")
# Surnames, and the German ending for both sexes.
_NOT_GLUED = re.compile(r"(?:Ma?c|Мак|Fitz|Van)[^\W\d_]+|\w+Innen")


class GluedWords(CorrectingCheck):
    """Two words of the target with no space between them, seen from a capital inside: “derKommission”.

    Alignment and PDF conversion glue words where a line break was dropped.

    It leaves alone names such as “YouTube” or “McDonald”, units whose source has such words too, and languages that
    put a prefix before a capital, such as Irish and Zulu. Two glued words in lower case are left to the spelling check.

    The fix adds the space, and is never applied unattended.
    """

    id = "glued-words"
    title = "Words run together"
    severity = Severity.MINOR
    explains = frozenset({"spelling", "camel-case"})

    def run(self, unit: Analysis) -> Iterable[Finding]:
        return self.report(_corrections(unit)) if _SEAM.search(unit.target.text) else ()


def _corrections(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    if target.language.primary in PREFIXES_NAMES or not target.language.script or _INNER_CAPITAL.search(source.text):
        return
    source_words = re.findall(r"\w+", source.text.lower())
    kept = {*source_words, *map(str.__add__, source_words, source_words[1:])}
    # Only a source that has capitals would show that a word with two capitals is a brand.
    shows_brands = source.language.script in SCRIPTS_WITH_CAPITALS
    for word in _TWO_WORDS.finditer(target.prose):
        is_foreign = word[0].isascii() and target.language.script != "Latn"
        is_brand = word[0][0].isupper() and not shows_brands
        if not (word[0].lower() in kept or is_foreign or is_brand or _NOT_GLUED.fullmatch(word[0])):
            message = f"Target has “{word[0]}” for “{word[1]} {word[2]}”."
            yield Correction(message, target.edit(*word.span(), f"{word[1]} {word[2]}"))
