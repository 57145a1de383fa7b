import re
from collections.abc import Iterable

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.correction import excerpt
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.typography.partner import missing_partner
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import BRACKETS

_BRACKET = lazy_pattern(f"[{re.escape(''.join([*BRACKETS, *BRACKETS.values()]))}]")
# Chinese and Japanese text often opens in one width and closes in the other.
_NARROW = str.maketrans("（）［］｛｝", "()[]{}")
_OPENING_OF = {closing: opening for opening, closing in BRACKETS.items()}
_INTERVAL = lazy_pattern(r"[\[\](][-−+]?[\w.∞]{1,12} ?[,;] ?[-−+]?[\w.∞]{1,12}[\[\])]")
_LABEL_OR_SMILEY = lazy_pattern(
    r"(?:(?<![^\s:：;；,，、。„“«»‘”\"\ufffc])(?:\d{1,2}(?:\.\d{1,2})?\.?|[^\W\d]\.?|[ivx]{2,4})|[:;]-?)\)\Z"
)


class Bracket(UnitCheck):
    """A bracket in the target that is never closed, or never opened.

    It often marks a place where words were lost in editing: “Drehen Sie den Knopf (siehe Abbildung 2 nach links.”

    It leaves alone list labels such as “a)”, smileys, intervals such as “]0;1[”, and units whose source has an
    unpaired bracket too, as when a sentence was split inside brackets.

    There is a fix where the source shows the place of the missing bracket. It is never applied unattended.
    """

    id = "bracket"
    title = "Unpaired bracket"
    severity = Severity.MINOR
    explains = frozenset({"end-punctuation"})

    def run(self, unit: Analysis) -> Iterable[Finding]:
        source, target = unit.sides
        brackets = "".join(_BRACKET.findall(target.signs))
        if not brackets.replace("()", "").replace("（）", ""):
            return ()
        lone = _unpaired(target.prose)
        if not lone or _unpaired(source.prose):
            return ()
        bracket = target.text[lone[0]]
        opens = bracket in BRACKETS
        partner = BRACKETS[bracket] if opens else _OPENING_OF[bracket]
        edit = missing_partner(unit, lone[0], partner, opens, _BRACKET) if len(lone) == 1 else None
        message = f"Target has “{bracket}” without “{partner}” at {excerpt(target, lone[0], lone[0] + 1)}."
        return [self.finding(message, (target.span(at, at + 1) for at in lone), Fix((edit,)) if edit else None)]


def _unpaired(text: str) -> list[int]:
    text = _INTERVAL.sub(lambda interval: " " * len(interval[0]), text.translate(_NARROW))
    opened: list[int] = []
    lone: list[int] = []
    for bracket in _BRACKET.finditer(text):
        at = bracket.start()
        if bracket[0] in BRACKETS:
            if not text.endswith((" :", " :-"), 0, at):
                opened.append(at)
        elif opened and BRACKETS[text[opened[-1]]] == bracket[0]:
            opened.pop()
        elif not _is_label_or_smiley(text, at):
            lone.append(at)
    return sorted(opened + lone)


def _is_label_or_smiley(text: str, at: int) -> bool:
    return bool(_LABEL_OR_SMILEY.search(text, max(at - 8, 0), at + 1))
