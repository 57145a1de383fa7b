from collections.abc import Iterator, Sequence

from rapidfuzz.fuzz import ratio

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import GroupCheck, Member, UnitCheck
from tmclean_gui.checks.completeness.translatable import PLAIN_WORD, may_share_sentences, needs_translating
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.memory.borrowing import with_suggestions

_LEAST_LIKENESS = 85
# Comparing takes quadratic time, and the start of a text tells enough.
_LONGEST_COMPARED = 1000
_WORDS_PER_CHANGED_WORD = 8


class Untranslated(UnitCheck, GroupCheck):
    """A target that is a copy of its source, or nearly, though the text needs translating.

    Such a unit comes back as a 100% match and puts the source language into your translation. Where another unit
    translates the same source, its translation is suggested. The fix is never safe.

    Names, codes, addresses and commands are left alone: “PDF”, “Microsoft Excel 2019”, “git push --force”. A short
    label is flagged only if its words are translated elsewhere in this memory, or are everyday ones such as “Cancel”.
    Variants of one language, such as US and British English, may share any sentence.
    """

    id = "untranslated"
    title = "Not translated"
    severity = Severity.MAJOR
    risk = 0.85
    explains = frozenset(
        {"wrong-language", "swapped", "leftover-source", "garbled", "misaligned", "omission", "addition", "negation"}
        | {"spelling", "term", "term-drift", "formality", "number-format", "quote-style", "character-width"}
        | {"punctuation-space", "end-punctuation", "number", "unit", "sentence-count", "length-ratio"}
    )

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if not ratio(source.text[:_LONGEST_COMPARED], target.text[:_LONGEST_COMPARED], score_cutoff=_LEAST_LIKENESS):
            return
        if may_share_sentences(source.language, target.language):
            return
        exact = source.segment.plain.split() == target.segment.plain.split()
        if (exact or _has_the_same_words(unit)) and needs_translating(unit):
            yield self.finding(f"The target is {'a' if exact else 'nearly a'} copy of the source.", [target.span()])

    def run_on_group(self, group: Sequence[Member], working_file: bool) -> Iterator[tuple[int, Finding]]:
        return with_suggestions(self.id, group)


def _has_the_same_words(unit: Analysis) -> bool:
    if len({"".join(filter(str.isalpha, side.prose.lower())) for side in unit.sides}) == 1:
        return True
    # In a list of names, the few small words are all there is to translate.
    source, target = ({word for word in PLAIN_WORD.findall(side.prose) if word.islower()} for side in unit.sides)
    return (
        bool(source)
        and max(len(source - target), len(target - source)) <= len(source) // _WORDS_PER_CHANGED_WORD
        and len(source) >= 4
    )
