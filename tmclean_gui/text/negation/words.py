"""The lists that describe negation in one language."""

from typing import NamedTuple


class Words(NamedTuple):
    """Patterns for text in lower case, separated by spaces. `*` is the rest of a word and `_` is a space."""

    plain: str
    """Words that surely negate."""
    idioms: str
    """Phrases that hold such a word but deny nothing."""
    implied: str
    """Whatever could stand for a negation: prefixes, "fail", "only". Generous, since it only keeps a check quiet."""
    rephrased: str = ""
    """Negations that translators often turn into an opposite word."""
    strong: str = ""
    """Words that can stand for a negation anywhere in the sentence, such as "forbidden"."""
    dependent: str = ""
    """Negative words that need a plain negation beside them, as "никогда" needs "не"."""
