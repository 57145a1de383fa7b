"""Typing slips, for the spelling check."""

import re


def typing_slip(pair, rng):
    text = pair.target.text
    words = [word for word in re.finditer(r"(?<!\S)[^\W\d_]{5,}(?=[\s,.])", text) if word[0] not in pair.source.text]
    if not words:
        return None
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = text[at : at + 2]
    slip = rng.choice([second + first, second, first * 2 + second, rng.choice(word[0][1:]) + second])
    if slip == first + second:
        return None
    return pair._replace(target=pair.target._replace(text=text[:at] + slip + text[at + 2 :]))
