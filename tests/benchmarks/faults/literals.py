"""Inserts the faults that the checks on numbers and literals should find."""

import re

from tmclean_gui.text.segment import Segment, Tag, TagKind, compose

FIGURE = re.compile(r"(?<![A-Za-z\d])(?<![A-Z]-)\d+(?:[.,]\d+)*")
LINKS = ["https://www.example.org/help/setup.html", "support@example.com", "www.example.net/2024/report?id=17"]
PLACEHOLDERS = ["%s", "%1$s", "%d", "%(count)d", "{0}", "{name}", "{{user}}", "${path}", "%1", "{ $total }"]
CODES = ["AB-1250X", "XR500", "E4012", "KB5034441", "RTX-4090", "B737-800"]
UNITS = [("mg", "g"), ("km", "m"), ("MB", "GB"), ("°C", "°F"), ("ml", "mg"), ("kW", "W"), ("€", "$"), ("cm", "mm")]
MARKUP = ["</p>", "<br>", "<br />", '<span class="x">', "</a>", "<b>", "\\par", "</cite>"]


def _with_target(pair, start, end, new):
    target = pair.target
    return pair._replace(target=compose([target.slice(0, start), new, target.slice(end)]))


def _inserted(segment, piece, rng):
    at = rng.choice([gap.start() for gap in re.finditer(" ", segment.text)] or [len(segment.text) // 2])
    return compose([segment.slice(0, at), " ", piece, " ", segment.slice(at)]) if piece else segment


def _planted(pair, in_source, in_target, rng):
    """Few sentences have a link or a code, so one is put into both sides, wrongly in the target."""
    return pair._replace(source=_inserted(pair.source, in_source, rng), target=_inserted(pair.target, in_target, rng))


def _mistyped(text, rng, signs=str.isalnum):
    places = [at for at, sign in enumerate(text) if signs(sign)]
    at = rng.choice(places)
    other = rng.choice("0123456789" if text[at].isdigit() else "aeiknorst")
    slips = [text[:at] + (other.upper() if text[at].isupper() else other) + text[at + 1 :]]
    if at + 1 in places:
        slips += [text[:at] + text[at + 1] + text[at] + text[at + 2 :], text[:at] + text[at + 1 :]]
    slip = rng.choice(slips)
    return slip if slip != text else _mistyped(text, rng, signs)


def changed_number(pair, rng):
    figures = [figure for figure in FIGURE.finditer(pair.target.text) if figure[0].isascii()]
    if not figures or not FIGURE.search(pair.source.text):
        return None
    figure = rng.choice(figures)
    return _with_target(pair, *figure.span(), _mistyped(figure[0], rng))


def lost_number(pair, rng):
    figures = [figure for figure in FIGURE.finditer(pair.target.text) if figure[0] in FIGURE.findall(pair.source.text)]
    return _with_target(pair, *rng.choice(figures).span(), "") if figures else None


def number(pair, rng):
    return (lost_number if rng.random() < 0.2 else changed_number)(pair, rng)


def number_format(pair, rng):
    """The source's separators are copied where the translator had changed them."""
    for figure in FIGURE.finditer(pair.target.text):
        copied = figure[0].translate(str.maketrans(".,", ",."))
        if copied != figure[0] and copied in FIGURE.findall(pair.source.text):
            return _with_target(pair, *figure.span(), copied)
    return None


def unit(pair, rng):
    right, wrong = rng.sample(rng.choice(UNITS), 2)
    value = rng.randrange(3, 900)
    return _planted(pair, f"{value} {right}", f"{value} {wrong}", rng)


def _changed_or_lost(choices):
    def fault(pair, rng):
        right = rng.choice(choices)
        return _planted(pair, right, "" if rng.random() < 0.3 else _mistyped(right, rng), rng)

    return fault


def tag(pair, rng):
    opening = Tag(TagKind.OPEN, '<bpt i="1" x="1">&lt;b&gt;</bpt>', "<b>", "bold", "1", "1")
    closing = Tag(TagKind.CLOSE, '<ept i="1">&lt;/b&gt;</ept>', "</b>", "bold", "1", "1")
    image = Tag(TagKind.STANDALONE, '<ph x="2"/>', "", "ph", "2")
    right = [opening, "OK", closing, image]
    slips = [["OK", image], right[:3], [opening, "OK", image], [closing, "OK", opening, image], right + right[:3]]
    return _planted(pair, compose(right), compose(rng.choice(slips)), rng)


def accelerator(pair, rng):
    source, target = (" ".join(side.text.split()[:3])[:30] for side in (pair.source, pair.target))
    if not (source[:1].isalpha() and target[:1].isalpha() and target[-1:].isalpha() and len(target) > 2):
        return None
    sign = rng.choice("&_")
    doubled = f"{sign}{target[:-1]}{sign}{target[-1]}"
    return pair._replace(source=Segment(sign + source), target=Segment(rng.choice([target, doubled])))


FAULTS = {
    "number": number,
    "number-format": number_format,
    "unit": unit,
    "alphanumeric": _changed_or_lost(CODES),
    "url": _changed_or_lost(LINKS),
    "placeholder": _changed_or_lost(PLACEHOLDERS),
    "camel-case": _changed_or_lost(["PowerPoint", "getValue", "YouTube"]),
    "all-caps": _changed_or_lost(["HTML", "USB", "UNESCO"]),
    "tag": tag,
    "accelerator": accelerator,
    "stray-markup": lambda pair, rng: _planted(pair, "", rng.choice(MARKUP), rng),
}
