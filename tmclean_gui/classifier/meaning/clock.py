"""Writes "6 p.m." as the other side does, since numbers that differ are strong evidence against a pair."""

import re

# Starting with the digit, and looking behind afterwards, lets the search skip quickly through text without one.
_TIME = re.compile(r"([0-9](?<![\d:.][0-9])[0-9]?)([:.][0-9][0-9])?\s?([AaPp])\.?[Mm]\b\.?")


def on_the_same_clock(text: str, other: str) -> str:
    """The text keeps its length, so places in it still hold."""
    if not _TIME.search(text) or _TIME.search(other):
        return text

    def rewritten(time: re.Match[str]) -> str:
        afternoon = str(int(time[1]) % 12 + 12)
        hour = afternoon if time[3] in "Pp" and afternoon in other else time[1]
        return (hour + (time[2] or "")).ljust(len(time[0]))

    return _TIME.sub(rewritten, text)
