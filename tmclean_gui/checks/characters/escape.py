import html
import re
from collections.abc import Iterable, Iterator
from html.entities import html5, name2codepoint

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.literals import LiteralKind
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import QUOTES, SPACES
from tmclean_gui.text.segment import TAG

_ESCAPE = lazy_pattern(
    r"&(?:amp;){0,9}(?P<entity>[A-Za-z][A-Za-z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});"
    r"|(?<!\\)\\u(?P<code>[0-9A-Fa-f]{4})|_x(?P<excel>00[01][0-9A-F])_"
)
_MARKUP = lazy_pattern(r"</?[A-Za-z][^<>]{0,200}>")
_ABOUT_MARKUP = lazy_pattern(r"(?i)entit|escap|html|xml|unicode|ampersand|character ref|encod")
_AROUND_AN_EXAMPLE = QUOTES + TAG + " `(),.:"


class Escape(CorrectingCheck):
    r"""A character left in the target as its code, such as “caf&eacute;” for “café”.

    The code is printed as it stands when the match is reused. The check knows HTML entities, numeric references,
    entities that were escaped twice, “\u00e9”, and Excel's “_x000D_”.

    It leaves alone links, and units whose source has codes of the same kind: there they belong to the file.

    The fix is safe for an entity in plain text. It is not safe where the unit holds markup or speaks of it, for
    “&lt;” and “&gt;”, or for “&amp;” unless the source has a plain “&”.
    """

    id = "escape"
    title = "Leftover character code"
    severity = Severity.MINOR
    explains = frozenset(
        {"accelerator", "alphanumeric", "number", "placeholder", "spelling", "stray-markup"}
        | {"punctuation-space", "end-punctuation", "repeated-punctuation", "quote"}
    )

    def run(self, unit: Analysis) -> Iterable[Finding]:
        text = unit.target.text
        return self.report(_corrections(unit)) if "&" in text or "\\" in text or "_x0" in text else ()


def _corrections(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    escapes = list(_ESCAPE.finditer(target.text))
    if not escapes:
        return
    kinds_in_source = {escape.lastgroup for escape in _ESCAPE.finditer(source.text) if _meaning(escape)}
    in_links = {at for link in target.literals if link.kind is LiteralKind.LINK for at in range(link.start, link.end)}
    in_markup = bool(_MARKUP.search(source.text) or _MARKUP.search(target.text))
    plain_text = not in_markup and not _ABOUT_MARKUP.search(source.text)
    has_ampersand = "&" in source.text
    for escape in escapes:
        meant = _meaning(escape)
        if not meant or escape.lastgroup in kinds_in_source or escape.start() in in_links:
            continue
        if in_markup and escape["entity"] and not meant.isalpha():
            continue
        safe = plain_text and _has_one_reading(escape, meant) and (meant != "&" or has_ampersand)
        shown = f"“{meant}”" if meant.isprintable() else f"U+{ord(meant[0]):04X}"
        new = " " if escape["excel"] else meant
        yield Correction(f"Target has “{escape[0]}” for {shown}.", target.edit(*escape.span(), new), safe)


def _meaning(escape: re.Match[str]) -> str:
    """Empty where the code stands for nothing that a segment can hold."""
    if name := escape["entity"]:
        meant = html.unescape(f"&{name};") if name[0] == "#" else html5.get(f"{name};", "")
    else:
        meant = chr(int(escape["code"] or escape["excel"], 16))
    holdable = meant.isprintable() or meant in SPACES + "\t\r\n\xad\u200b\u200c\u200d\u200e\u200f"
    return meant if holdable and meant not in (TAG, "\ufffd") else ""


def _has_one_reading(escape: re.Match[str], meant: str) -> bool:
    name = escape["entity"]
    if not name or not (name in name2codepoint or name == "apos" or name[0] == "#"):
        return False
    if meant in "<>{}%\\" or not (meant.isprintable() or meant == "\xa0"):
        return False
    before, after = escape.string[escape.start() - 1 : escape.start()], escape.string[escape.end() : escape.end() + 1]
    # Alone between quotes or tags, the code itself may be what is meant.
    return not (before in _AROUND_AN_EXAMPLE and after in _AROUND_AN_EXAMPLE and (before + after).strip(" ,.:"))
