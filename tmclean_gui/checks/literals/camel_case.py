from tmclean_gui.checks.literals.kept_words import KeptWordCheck
from tmclean_gui.text.patterns import lazy_pattern


class CamelCase(KeptWordCheck):
    """A word with a capital inside it, such as PowerPoint or getValue, that the other side lacks.

    Such words are product names and identifiers, which must keep their spelling: "Powerpoint" and "PowerPiont" are
    flagged. The word may take an ending. Surnames such as McDonald are left alone, since other alphabets respell them.
    The fix puts back the source's word where the target has one like it, and is never safe.
    """

    id = "camel-case"
    title = "CamelCase word missing"
    shape = lazy_pattern(
        r"(?<![A-Za-zÀ-ɏ0-9])(?!Ma?c[A-Z]|D[ei][A-Z]|L[ae][A-Z])[A-Z]?[a-z]{1,30}+[A-Z][a-z][A-Za-z]{0,60}+"
    )
    case_matters = True
