from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.literals.acronyms import IN_CAPITALS
from tmclean_gui.checks.literals.kept_words import KeptWordCheck

_LONGEST_ACRONYM = 6


class AllCaps(KeptWordCheck):
    """A word in Latin capitals, such as USB or HTML, that the other side lacks.

    In technical text such words are acronyms and keywords that stay as they are, and "UBS" for "USB" is easy to miss.
    In general text many are rightly translated (UN and ONU), so the check is only in the QA profile.

    It skips words that this memory translates more than once, words of two letters, Roman numerals and segments
    written wholly in capitals. The word may take an ending or lose its capitals. In a memory that translates many such
    words, one that is simply absent is a note, unless the memory keeps it elsewhere.

    The fix puts back the source's word where the target has one like it, and is never safe.
    """

    id = "all-caps"
    title = "Word in capitals missing"
    shape = IN_CAPITALS
    case_matters = False

    def is_translated(self, word: str, unit: Analysis) -> bool:
        if word in unit.conventions.acronyms.translated:
            return True
        # A long word in capitals on each side is emphasis, and its translation.
        long_words = [{w for w in IN_CAPITALS.findall(side.prose) if len(w) > _LONGEST_ACRONYM} for side in unit.sides]
        return len(word) > _LONGEST_ACRONYM and all(one - other for one, other in (long_words, long_words[::-1]))

    def may_be_translated(self, word: str, unit: Analysis) -> bool:
        acronyms = unit.conventions.acronyms
        return acronyms.freely_translated and word not in acronyms.kept
