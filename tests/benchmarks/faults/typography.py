"""Inserts typing and extraction faults into the target of a sound pair."""

import re

from tmclean_gui.text.language import language_of

WORD = r"(?<!\S)[^\W\d_]{%s}(?![^\s.,])"


def replacing(pattern, new, only=lambda pair: True):
    """A fault that rewrites one random match. `new` takes the matched text and the random generator."""

    def insert(pair, random):
        text = pair.target.text
        places = list(re.finditer(pattern, text)) if only(pair) else []
        if not places:
            return None
        place = random.choice(places)
        changed = text[: place.start()] + new(place[0], random) + text[place.end() :]
        return pair._replace(target=pair.target._replace(text=changed)) if changed != text else None

    return insert


def either(*faults):
    return lambda pair, random: random.choice(faults)(pair, random)


def nothing(text, random):
    return ""


def has_capitals(pair):
    return language_of(pair.target_lang).script in ("Latn", "Cyrl", "Grek", "Armn")


def seldom_doubles_words(pair):
    return has_capitals(pair) and pair.target_lang != "tr"


def is_french(pair):
    return pair.target_lang.startswith("fr")


def hold_a_key(word, random):
    at = random.randrange(1, len(word))
    return word[:at] + word[at] * random.randint(2, 5) + word[at:]


def opens_with_a_capital(pair):
    return has_capitals(pair) and pair.source.text[:1].isupper()


NOTES = (" [TODO: check]", " [sic]", " ???", " (N.d.T.)", " (Anm. d. Übers.: unklar)", " FIXME", " [TN: pun]")

FAULTS = {
    "edge-space": replacing(r"\A|\Z", lambda _, random: " " * random.randint(1, 2)),
    "double-space": replacing(r"(?<=\S) (?=\S)", lambda _, random: " " * random.choice((2, 2, 2, 3))),
    "punctuation-space": either(
        replacing(r"(?<=\w)[,.。，、،](?!\d)(?!\.)(?![A-Za-z])", lambda mark, _: f" {mark}"),
        replacing(r"(?<=[^\W\d]), (?=[^\W\d])", lambda *_: ","),
        replacing(r"[ \xa0\u202f](?=[:;?!])", nothing, is_french),
    ),
    "end-punctuation": either(
        replacing(r"(?<=\w)[.。।?？]\Z", nothing, lambda pair: pair.source.text.endswith((".", "?"))),
        replacing("¿", nothing),
    ),
    "repeated-punctuation": replacing(r"(?<=\w)(?:[.,](?!\S)|[。，、،])", lambda mark, _: mark * 2),
    "bracket": replacing("[()（）]", nothing),
    "quote": replacing('["“”„«»「」]', nothing, lambda pair: pair.source.text.count('"') == 2),
    "capitalization": either(
        replacing(r"\A[^\W\d_]", lambda letter, _: letter.lower()[0], opens_with_a_capital),
        replacing(r"(?s)\A.{15,}", lambda text, _: text.upper(), has_capitals),
    ),
    "repeated-word": replacing(WORD % "2,", lambda word, _: f"{word} {word}", seldom_doubles_words),
    "repeated-characters": replacing(WORD % "3,", hold_a_key, has_capitals),
    "glued-words": replacing(r"(?<=[a-zа-яα-ω]) (?=[A-ZА-ЯΑ-Ω][a-zа-яα-ω])", nothing),
    "spaced-letters": replacing(WORD % "4,", lambda word, _: " ".join(word), has_capitals),
    "translator-note": replacing(r"\Z|(?<=\w)(?= )", lambda _, random: random.choice(NOTES)),
    "character-width": replacing(
        "[0-9]+",
        lambda digits, _: "".join(chr(ord(digit) + 0xFEE0) for digit in digits),
        lambda pair: pair.target_lang.startswith(("ja", "zh", "ko")),
    ),
}
