from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.text.patterns import lazy_pattern

_MARKER = lazy_pattern(r"[&_](?<![&_].)(?=[^\W_])(?!\w{2,8};)")
_LONGEST_LABEL = 60


class AcceleratorDiffers(UnitCheck):
    """A menu's key marker, & or _, that is lost, added or doubled in the target.

    The marker names the key that works a menu item or button: "&Open file" as "Datei öffnen" leaves the item without
    a key, and two markers leave one showing.

    Only short labels are read. "Tom & Jerry", "R&D", entities and names_with_underscores have no marker, and the
    "(&O)" of Chinese and Japanese is one. The fix marks the source's letter or else the first, or drops the second
    marker. It is never safe, since another item may use that key.
    """

    id = "accelerator"
    title = "Key marker differs"
    severity = Severity.MAJOR

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if len(source.text) > _LONGEST_LABEL:
            return
        for sign in "&_":
            if sign not in source.text and sign not in target.text:
                continue
            in_source, in_target = _markers(source, sign), _markers(target, sign)
            spans = [
                side.span(at, at + 2) for side, found in ((source, in_source), (target, in_target)) for at in found
            ]
            if len(in_source) == 1 and sign not in target.text and _is_plain(source, in_source[0]):
                key = source.text[in_source[0] + 1]
                yield self.finding(
                    f"Source marks the key {sign}{key}, target marks none.", spans, _marking(target, sign, key)
                )
            elif len(in_source) == 1 and len(in_target) > 1 and (sign == "&" or _is_plain(source, in_source[0])):
                fix = Fix(tuple(target.edit(at, at + 1) for at in in_target[1:]))
                yield self.finding(f"Source marks one key with {sign}, target marks {len(in_target)}.", spans, fix)
            elif len(in_target) == 1 and sign not in source.text and _is_plain(target, in_target[0]):
                at = in_target[0]
                bracketed = target.text[at - 1 : at] == "(" and target.text[at + 2 : at + 3] == ")"
                fix = Fix((target.edit(at - 1, at + 3) if bracketed else target.edit(at, at + 1),))
                yield self.finding(f"Target marks the key {target.text[at : at + 2]}, source marks none.", spans, fix)


def _markers(side: Side, sign: str) -> list[int]:
    return [marker.start() for marker in _MARKER.finditer(side.prose) if marker[0] == sign]


def _is_plain(side: Side, at: int) -> bool:
    """Not the & of R&D or Barnes&Noble, nor the _ of file_name or _emphasis_."""
    text = side.prose
    if text[at] == "_" and text.count("_") > 1:
        return False
    if at == 0 or not text[at - 1].isalnum():
        return True
    if text[at] == "_":
        word = text[:at].split()[-1]
        return word.istitle() and word.isalpha() and len(word) <= 4 and text[at + 1].islower()
    return text[at + 1].islower() and "=" not in text


def _marking(target: Side, sign: str, key: str) -> Fix | None:
    text = target.prose
    if target.language.script in ("Hans", "Hant", "Jpan", "Kore"):
        end = len(text.rstrip(".…:： "))
        return Fix((target.edit(end, end, f"({sign}{key.upper()})"),))
    letters = [at for at, letter in enumerate(text) if letter.isalpha()]
    at = next((at for at in letters if text[at].lower() == key.lower()), letters[0] if letters else None)
    return None if at is None else Fix((target.edit(at, at, sign),))
