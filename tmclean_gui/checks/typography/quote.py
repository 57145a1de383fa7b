import re
from collections.abc import Iterable

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.correction import excerpt
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.typography.partner import missing_partner
from tmclean_gui.text.quotations import QUOTE, is_whole, lone_quotes, opens, partner_of


class Quote(UnitCheck):
    """A quotation mark in the target that has no partner.

    The reader cannot tell where the quotation or the name of a button ends: “Klicken Sie auf „Zurück, um
    zurückzukehren.”

    It accepts the quotes of any language, and leaves alone apostrophes and single quotes, inch marks, Hebrew
    abbreviations, and units whose source starts or ends inside a quotation.

    There is a fix where the source shows the place of the missing mark. It is never applied unattended.
    """

    id = "quote"
    title = "Unpaired quotation mark"
    severity = Severity.MINOR
    explains = frozenset({"end-punctuation", "quote-style"})

    def run(self, unit: Analysis) -> Iterable[Finding]:
        source, target = unit.sides
        if not len(QUOTE.findall(target.signs)) % 2:
            return ()
        lone = lone_quotes(target.prose)
        if len(lone) != 1 or not is_whole(source.prose) or _stands_for_something(unit, lone[0]):
            return ()
        at = lone[0]
        opening = opens(target.text, at)
        partner = partner_of(target.text[at], opening, target.language)
        edit = missing_partner(unit, at, partner, opening, QUOTE)
        message = f"Target has {target.text[at]} without its partner at {excerpt(target, at, at + 1)}."
        return [self.finding(message, [target.span(at, at + 1)], Fix((edit,)) if edit else None)]


def _stands_for_something(unit: Analysis, at: int) -> bool:
    text = unit.target.text
    is_arrow = text[at] in "«»" and re.search("[<>→›]", unit.source.prose)
    is_inch = text[at - 1 : at].isdigit() and re.search(r"(?i)inch|\d ?in\b|\d['″]|zoll|pouce", unit.source.text)
    # Russian closes two nested quotations with one mark.
    is_nested = text[at] == "«" and "«" in text[at + 1 :] and unit.target.language.script == "Cyrl"
    return bool(is_arrow or is_inch or is_nested)
