"""Puts a replacement in the place of each match in a segment, without moving or losing a tag."""

import re
from collections.abc import Iterator
from itertools import accumulate

from tmclean_gui.checks.checklists.folding import View
from tmclean_gui.errors import UserError
from tmclean_gui.formats.markup import FORBIDDEN_IN_XML
from tmclean_gui.text.edit import Edit, Role, apply_edits
from tmclean_gui.text.segment import TAG, Segment
from tmclean_gui.workspace.search.query import SECONDS_A_UNIT, Mode, Query
from tmclean_gui.workspace.search.searchable import searchable

# Chinese, Japanese and Thai go character by character.
_TOKEN = re.compile(r"[^\W\u0e00-\u0eff\u3040-\u9fff]+|\s+|.", re.DOTALL)
_Change = tuple[int, int, str]


def substituted(segment: Segment, query: Query, replacement: str) -> tuple[Segment, bool]:
    """With whether a match had to be left because a tag is in its way. Raises TimeoutError."""
    view = View(segment, any_space=False, ignores_accents=False)
    matches = query.matches(view.text, SECONDS_A_UNIT)
    # A search looks through placeholders too, but the text around one is not a phrase to replace.
    is_blocked = TAG in view.text and len(query.matches(searchable(segment.text), SECONDS_A_UNIT)) > len(matches)
    edits: list[Edit] = []
    ends = {match.end() for match in matches if match[0]}
    # “.*” matches the whole text, and then the nothing after it.
    for match in (match for match in matches if match[0] or match.start() not in ends):
        old = view.text[match.start() : match.end()]
        try:
            new = match.expand(replacement) if query.mode is Mode.REGEX else _cased_like(old, query, replacement)
        except Exception as error:  # Its errors are of several kinds, and come only once there is a match.
            raise UserError(f"The replacement is not valid: {error}.") from None
        if control := FORBIDDEN_IN_XML.search(new):
            raise UserError(f"The replacement has the character U+{ord(control[0]):04X}, which a file cannot hold.")
        for changes in _attempts(old, new):
            placed = [(*view.range_in_segment(match.start() + a, match.start() + b), text) for a, b, text in changes]
            if not any(TAG in segment.text[start:end] + text for start, end, text in placed):
                edits += [Edit(Role.TARGET, start, end, Segment(text)) for start, end, text in placed]
                break
        else:
            is_blocked = True
    return apply_edits(segment, Role.TARGET, edits), is_blocked


def _cased_like(old: str, query: Query, replacement: str) -> str:
    """A word that starts a sentence keeps its capital, unless she has typed capitals herself."""
    is_open = query.text.islower() and replacement.islower() and replacement != query.text
    return replacement[0].title() + replacement[1:] if is_open and old[0].isupper() else replacement


def _attempts(old: str, new: str) -> Iterator[list[_Change]]:
    """Ways of turning one into the other in ever smaller pieces, of which one may fit between the tags."""
    yield [(0, len(old), new)]
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    starts = [0, *accumulate(map(len, before))]
    if len(before) == len(after):
        yield [(starts[at], starts[at + 1], token) for at, token in enumerate(after) if token != before[at]]
    head = _common(before, after)
    tail = _common(before[head:][::-1], after[head:][::-1])
    yield [(starts[head], starts[len(before) - tail], "".join(after[head : len(after) - tail]))]
    if old.count(TAG) == new.count(TAG) > 0:
        runs = old.split(TAG)
        places = accumulate((len(run) + 1 for run in runs), initial=0)
        yield [(at, at + len(run), text) for at, run, text in zip(places, runs, new.split(TAG), strict=False)]


def _common(one: list[str], other: list[str]) -> int:
    differing = (at for at, (mine, theirs) in enumerate(zip(one, other, strict=False)) if mine != theirs)
    return next(differing, min(len(one), len(other)))
