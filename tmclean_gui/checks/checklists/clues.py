"""Text without which a rule cannot match. One search for all the clues spares most rules their run."""

from collections.abc import Iterable
from string import ascii_lowercase

from tmclean_gui.checks.checklists.folding import LOOSEST

Clues = frozenset[str]
"""A match holds at least one of these. With none, nothing is known."""

NO_CLUES: Clues = frozenset()
_MOST_IN_A_RUN = 120
_IN_ANY_TEXT = frozenset(f" .,{ascii_lowercase}")


def clue(text: str) -> Clues:
    return frozenset({text.translate(LOOSEST)} - {""})


def of_any(alternatives: Iterable[Clues]) -> Clues:
    listed = list(alternatives)
    return NO_CLUES.union(*listed) if all(listed) else NO_CLUES


def of_all(parts: Iterable[Clues]) -> Clues:
    return max(parts, key=rarity, default=NO_CLUES)


def of_run(characters: Iterable[Clues]) -> Clues:
    """`characters` are the choices for each of several places in a row, or none where anything may stand."""
    runs = [NO_CLUES]
    for choices in characters:
        if runs[-1] and 0 < len(runs[-1]) * len(choices) <= _MOST_IN_A_RUN:
            runs[-1] = frozenset(start + choice for start in runs[-1] for choice in choices)
        else:
            runs.append(choices)
    return of_all(runs)


def if_useful(clues: Clues) -> Clues:
    return clues if clues.isdisjoint(_IN_ANY_TEXT) else NO_CLUES


def rarity(clues: Clues) -> float:
    """A guess: small letters and spaces are in every segment, and digits and signs in few."""
    return min((sum(map(_rarity_of, text)) for text in clues), default=0)


def _rarity_of(character: str) -> float:
    return 0.6 if character in " .," else 1 if character.isalpha() else 2.5
