"""The ways in which whole-memory checks gather pairs: those with the same key form a group."""

from collections.abc import Callable

from tmclean_gui.text.pair import Pair

Grouping = Callable[[Pair], str]
"""An empty key puts the pair in no group."""


def same_source(pair: Pair) -> str:
    return " ".join(pair.source.plain.split()) or pair.source.text
