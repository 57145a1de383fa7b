from collections.abc import Iterable

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.address import address_pattern
from tmclean_gui.text.quotations import outer_quotations


class Formality(UnitCheck):
    """A target that addresses the reader in another way than the rest of the memory: du or Sie, tu or vous.

    One “du” in a manual that says “Sie” is the first thing a client notices. The usual form is learned from the
    targets. The check knows Chinese, Czech, Dutch, French, German, Greek, Italian, Romanian, Russian, Slovak, Spanish
    and Ukrainian, and the polite and plain sentence endings of Japanese (です, である) and Korean.

    It leaves alone quoted speech, words kept from the source, and files that mix the forms freely.

    There is no fix, since the verbs must change too.
    """

    id = "formality"
    title = "Unusual form of address"
    severity = Severity.MINOR
    on_by_default = False

    def run(self, unit: Analysis) -> Iterable[Finding]:
        source, target = unit.sides
        usual, pattern = unit.conventions.style.address, address_pattern(target.language.primary)
        if not usual or not pattern:
            return ()
        unusual = [word for word in pattern.finditer(target.prose) if word.lastgroup != usual]
        if not unusual:
            return ()
        quoted = {at for start, end in outer_quotations(target.prose) for at in range(start, end)}
        kept = set(source.text.split())
        words = [word for word in unusual if word.start() not in quoted and word[0] not in kept]
        if not words:
            return ()
        message = f"Target has the {words[0].lastgroup} “{words[0][0]}”, most targets are {usual}."
        return [self.finding(message, (target.span(*word.span()) for word in words))]
