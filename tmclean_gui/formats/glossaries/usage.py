"""The words in which glossaries say whether a term may be used. Most tools let their users choose them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tmclean_gui.formats.glossaries.glossary import Usage

FORBIDDEN = (
    r"forbidden|banned|prohibited|deprecated|superseded|obsolete|rejected|blacklist(?:ed)?|avoid|non ?term"
    r"|not ?(?:recommended|allowed)|do ?n[o']t ?use|verboten|abgelehnt|veraltet|unzulässig|nicht verwenden"
    r"|interdit|déconseillé|à éviter|prohibido|vietato|proibido|verboden"
)
UNTRANSLATABLE = (
    r"dnt|do ?n[o']t ?translate|(?:non|un|not) ?translatable|nicht übersetzen|ne pas traduire|no traducir|non tradurre"
)
STATUS_FIELD = re.compile(r"status|usage|statut|estado|stato|verwendung|normative ?authorization|term info|flags")
_VALUES = {
    usage: re.compile(rf"(?:^|[;,] ?)(?:{words})(?: ?(?:term|admn sts))*(?:$| ?[;,:.!(])")
    for usage, words in (
        (Usage.FORBIDDEN, FORBIDDEN),
        (Usage.UNTRANSLATABLE, f"{UNTRANSLATABLE}|read only"),
        (Usage.PREFERRED, "preferred|bevorzugt|vorzugsbenennung|privilégié|préféré|preferido"),
    )
}
_FLAGS = {
    usage: re.compile(rf"(?:x |is )?(?:{words})(?: ?term)?\??")
    for usage, words in ((Usage.FORBIDDEN, FORBIDDEN), (Usage.UNTRANSLATABLE, UNTRANSLATABLE))
}
YES = frozenset({"yes", "y", "true", "1", "x", "✓", "ja", "wahr", "oui", "vrai", "sí", "si"})
NO = frozenset({"no", "n", "false", "0", "-", "nein", "falsch", "non", "faux"})


def plain(label: str) -> str:
    return " ".join(label.casefold().replace("_", " ").replace("-", " ").split())


@lru_cache(maxsize=1024)
def usage_named(status: str) -> Usage:
    """`deprecatedTerm-admn-sts`, `Do not translate`, or memoQ's `CasePermissive;NonTerm`."""
    label = plain(status).strip("[]()<>")
    return next((usage for usage, words in _VALUES.items() if words.search(label)), Usage.ADMITTED)


@lru_cache(maxsize=1024)
def usage_in_field(name: str, value: str) -> Usage:
    """A field either holds a status, or is named for one and holds a yes or a no."""
    name, answer = plain(name), value.strip().casefold()
    if name in ("translatable", "translate"):
        return Usage.UNTRANSLATABLE if answer in NO else Usage.ADMITTED
    if answer in YES:
        return next((usage for usage, words in _FLAGS.items() if words.fullmatch(name)), Usage.ADMITTED)
    return usage_named(value) if STATUS_FIELD.search(name) else Usage.ADMITTED


def strictest(usages: Iterable[Usage]) -> Usage:
    return max((usage for usage in usages if usage is not Usage.ADMITTED), default=Usage.ADMITTED)
