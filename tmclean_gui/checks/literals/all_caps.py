import re

from tmclean_gui.checks.literals.kept_words import KeptWordCheck


class AllCaps(KeptWordCheck):
    """A word in Latin capitals, such as USB or HTML, that the other side lacks.

    In technical text such words are acronyms and keywords that stay as they are, and "UBS" for "USB" is easy to miss.
    In general text many are rightly translated (UN and ONU), so the check is only in the QA profile.

    It skips words of two letters, Roman numerals and segments written wholly in capitals. The word may take an ending
    or lose its capitals. The fix puts back the source's word where the target has one like it, and is never safe.
    """

    id = "all-caps"
    title = "Word in capitals missing"
    shape = re.compile(r"(?<![A-Za-zÀ-ɏ0-9])(?![IVX]+\b)[A-Z]{3,30}+(?![A-ZÀ-ɏ0-9]|[a-z]{2}|-\d)")
    case_matters = False
