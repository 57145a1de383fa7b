import re
from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.letters import LOWER, UPPER
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.spelling_habits import PREFIXES_NAMES, SCRIPTS_WITH_CAPITALS

_SEAM = lazy_pattern(f"[{UPPER}](?<=[{LOWER}].)")
# Arabic, Chinese, Japanese and Korean put their own letters and marks right beside a Latin name.
_OTHER_SCRIPTS = "\u0600-\u06ff\u3000-\ud7a3\uff00-\uffef"
_TWO_WORDS = lazy_pattern(
    rf"(?<![^\s(“„«\"'’{_OTHER_SCRIPTS}-])([{UPPER}]?[{LOWER}]++)([{UPPER}][{LOWER}]++)"
    rf"(?=[{_OTHER_SCRIPTS}]|(?![\w(=]|\.\w))"
)
# A name with a capital inside, or a function call whose arguments may be named so.
_CODE_OR_BRAND = lazy_pattern(rf"[{LOWER}][{UPPER}]|[A-Z]\(")
_IDENTIFIER = lazy_pattern(rf"\b[{LOWER}]{{2,}}+[{UPPER}]|\A[A-Z.]{{2,30}}+\(")
# Surnames, brands such as iPhone, units such as kWh, and the German ending for both sexes.
_NOT_GLUED = lazy_pattern(r"(?:Ma?c|Мак|Fitz|Van|[DL][aei]|[ie](?=[A-Z]))[A-ZА-Я]\w+|\w{3}|\w+In(?:nen)?")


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
    words = list(_TWO_WORDS.finditer(target.prose))
    if not words or target.language.primary in PREFIXES_NAMES or not target.language.script:
        return
    if _IDENTIFIER.search(source.text):
        return
    # The source may have the same name with a hyphen or a menu's key marker inside.
    kept = set(re.findall(r"\w+", f"{source.text} {re.sub('[&-]', '', source.text)}".lower()))
    names = set(re.findall(r"\w+", source.text))
    # Only a source that has capitals would show that a word with two of them is a brand.
    may_have_brands = source.language.script not in SCRIPTS_WITH_CAPITALS or _CODE_OR_BRAND.search(source.text)
    for word in words:
        apart_in_source = kept.issuperset(map(str.lower, word.groups()))
        is_foreign = word[0].isascii() and target.language.script != "Latn"
        is_name = is_foreign or (word[0][0].isupper() and may_have_brands) or _NOT_GLUED.fullmatch(word[0])
        # Swedish "iSolihull" is no brand where the source has Solihull.
        ends_in_name = len(word[1]) <= 2 and word[1] != "Mc" and not is_foreign and word[2] in names
        if word[0].lower() not in kept and (apart_in_source or ends_in_name or not is_name):
            message = f"Target has “{word[0]}” for “{word[1]} {word[2]}”."
            yield Correction(message, target.edit(*word.span(), f"{word[1]} {word[2]}"))
