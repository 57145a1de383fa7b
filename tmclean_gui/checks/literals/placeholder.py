import re
from collections import Counter
from collections.abc import Iterator
from itertools import count

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.literals.differences import (
    MOST_WEIGHED,
    Token,
    report,
    spelling_distance,
    take_couples,
    without_counterpart,
)
from tmclean_gui.checks.side import Side
from tmclean_gui.text.literals import LiteralKind
from tmclean_gui.text.numbers.reading import read_numbers
from tmclean_gui.text.numbers.units import PERCENT
from tmclean_gui.text.patterns import lazy_pattern

_PRINTF = lazy_pattern(r"%(?:(\d+)\$)?([-+#0']?[\d.*]*(?:ll?|hh?|z)?[A-Za-z@])")
_NAMED = lazy_pattern(r"\{\s*(-[\w-]+|\w+(?=\s*,)|\$[\w-]+(?=\s*->)|[A-Z]+\((\$\w+))")
_DATE_PATTERN = lazy_pattern(r"%[-0]?[aAbBHIjmMpyYZ]")
_TURKISH_PERCENT = lazy_pattern(r"%\d")


class PlaceholderDiffers(UnitCheck):
    """A placeholder such as %s, {name} or $count that is changed, lost or added in the target.

    The program fills in placeholders as it runs. "¡Hola, {nombre}!" for "Hello, {name}!" shows raw braces or crashes,
    and so does swapping an unnumbered %s and %d. It knows printf, Python, .NET, Java, ICU, Qt, Fluent, template and
    shell styles.

    Numbered and named placeholders may move and repeat. A percentage is no placeholder, and a date pattern such as
    %d/%m/%Y may be adapted. The fix puts back the source's placeholder, and is never safe.
    """

    id = "placeholder"
    title = "Placeholder differs"
    severity = Severity.MAJOR
    risk = 0.4

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if not (source.literals or target.literals):
            return
        in_source, in_target = _placeholders(source), _placeholders(target)
        missing = _telling(without_counterpart(in_source, in_target), target)
        added = _telling(without_counterpart(in_target, in_source), source)
        if not (missing or added):
            return
        if len(in_source) != len(in_target):
            # One lost %s renumbers all that follow it, and they are not at fault.
            missing, added = _surplus(missing, added), _surplus(added, missing)
        if not (missing or added):
            return
        if sorted(token.text for token in missing) == sorted(token.text for token in added):
            order, other_order = (" ".join(token.text for token in tokens[:8]) for tokens in (missing, added))
            message = f"Source has {order}, target has {other_order}. Without numbers they are filled in that order."
            yield report(self, unit, [], missing, added)._replace(message=message)
            return
        added += _broken(missing, target)
        changed = take_couples(missing, added, spelling_distance, lambda one, other: True)
        yield report(self, unit, changed, missing, added)


def _placeholders(side: Side) -> list[Token]:
    literals = [literal for literal in side.literals if literal.kind is LiteralKind.PLACEHOLDER]
    if any(_DATE_PATTERN.fullmatch(literal.text) for literal in literals):
        literals = [literal for literal in literals if not _PRINTF.fullmatch(literal.text)]
    positions = count(1)
    return [Token(each.start, each.end, each.text, _key(each.text, positions)) for each in literals]


def _key(text: str, positions: Iterator[int]) -> str:
    if text == "%n":
        return text
    if printf := _PRINTF.fullmatch(text):
        return f"%{printf[1] or next(positions)}${printf[2].replace('i', 'd')}"
    if text == "{}":
        return f"{{{next(positions) - 1}}}"
    # A language chooses its own plural branches, number style and case for a term.
    if named := _NAMED.match(text):
        return f"{{{named[2] or named[1]}}}"
    return "".join(text.split()).replace("%L", "%")


def _telling(tokens: list[Token], other: Side) -> list[Token]:
    """Leaves out %5 where it is a percentage, and what the other side holds in a tag or runs into a word."""
    if len(tokens) > MOST_WEIGHED:
        return tokens
    codes = "".join(tag.code for tag in other.segment.tags)
    inside = "".join(each.text for each in other.literals if each.kind is not LiteralKind.PLACEHOLDER) + codes
    return [token for token in tokens if token.text not in inside and not _is_prose(token, other)]


def _is_prose(token: Token, other: Side) -> bool:
    if _TURKISH_PERCENT.fullmatch(token.text):
        return any(PERCENT in number.units for number in read_numbers(other.prose, other.language))
    return token.text.startswith("%") and token.text in other.prose


def _surplus(tokens: list[Token], others: list[Token]) -> list[Token]:
    spare = Counter(token.text for token in tokens) - Counter(other.text for other in others)
    surplus = []
    for token in reversed(tokens):
        if spare[token.text] > 0:
            spare[token.text] -= 1
            surplus.append(token)
    return surplus[::-1]


def _broken(missing: list[Token], target: Side) -> list[Token]:
    """Placeholders that got a space or a full-width sign, as machine translation leaves them: `% s`."""
    found: dict[int, Token] = {}
    for text in {token.text for token in missing[:MOST_WEIGHED]}:
        signs = (
            f"[{re.escape(sign)}{chr(ord(sign) + 0xFEE0)}]" if "!" <= sign <= "~" else re.escape(sign) for sign in text
        )
        for match in re.finditer(r"\s?".join(signs) + "(?![A-Za-z])", target.prose):
            found[match.start()] = Token(*match.span(), match[0], "")
    return list(found.values())
