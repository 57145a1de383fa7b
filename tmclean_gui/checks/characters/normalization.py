import unicodedata
from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction, excerpt
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.patterns import lazy_pattern

# Normalizing the whole text would also reorder Arabic and Hebrew vowels, take Indic letters apart, and replace the
# variant kanji of people's names.
_ACCENTS = "\u0300-\u036f\u0653-\u0655\u3099\u309a"
_LIGATURES = "\ufb00-\ufb04"
_SUSPECT = lazy_pattern(f"[{_ACCENTS}\u1161-\u1175{_LIGATURES}]")
_IN_PARTS = lazy_pattern(rf"[^\W\d_][{_ACCENTS}]{{1,8}}|[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|[{_LIGATURES}]")


class Normalization(CorrectingCheck):
    """A letter in the target that is stored in parts, such as “e” and a separate accent for “é”.

    Text from a Mac's file names or a PDF is often stored so. It looks right, but searches and glossaries miss it. The
    check also finds Japanese and Korean syllables in parts, and printers' ligatures such as “ﬁ”.

    It leaves alone accents that have no joined form, such as Russian stress marks, the vowel signs of Arabic,
    Hebrew and the Indic scripts, links, and whatever the source spells the same way.

    The fix is safe, since the letters stay the same.
    """

    id = "normalization"
    title = "Letter stored in parts"
    severity = Severity.MINOR
    explains = frozenset({"spelling"})

    def run(self, unit: Analysis) -> Iterable[Finding]:
        return self.report(_corrections(unit)) if _SUSPECT.search(unit.target.signs) else ()


def _corrections(unit: Analysis) -> Iterator[Correction]:
    target = unit.target
    in_source = set(_IN_PARTS.findall(unit.source.text))
    for letter in _IN_PARTS.finditer(target.prose):
        is_ligature = len(letter[0]) == 1
        usual = unicodedata.normalize("NFKC" if is_ligature else "NFC", letter[0])
        if letter[0] not in in_source and (is_ligature or len(usual) < len(letter[0])):
            form = "one ligature" if is_ligature else f"{len(letter[0])} characters"
            message = f"Target stores “{usual}” as {form} in {excerpt(target, *letter.span())}."
            yield Correction(message, target.edit(*letter.span(), usual), safe=True)
