"""Where the missing half of a pair of brackets or quotes belongs, as far as the source shows it."""

import re

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.typography.ending import ending_of
from tmclean_gui.text.edit import Edit


def missing_partner(unit: Analysis, at: int, partner: str, opens: bool, marks: re.Pattern[str]) -> Edit | None:
    """`at` is the place of the lone mark in the target. `marks` matches any mark of its family."""
    source, target = unit.sides
    pieces = marks.split(source.prose)
    if len(pieces) != 3:
        return None
    before, after = pieces[0], pieces[2]
    inside = source.text[len(before) + 1 : len(source.text) - len(after) - 1]
    if opens and inside and target.text.startswith(inside, at + 1):
        place = at + 1 + len(inside)
    elif not opens and inside and target.text.endswith(inside, 0, at):
        place = at - len(inside)
    elif opens and not after.strip(" .。?!:"):
        place = max(ending_of(target).start, at + 1) if after.strip() else len(target.text.rstrip())
    elif not opens and not before.strip():
        place = len(target.text) - len(target.text.lstrip())
    else:
        return None
    crosses_others = marks.search(target.text, min(place, at + 1), max(place, at))
    return None if crosses_others else target.edit(place, place, partner)
