"""Double quotation marks, paired by where they stand: what opens in one language closes in another."""

from collections.abc import Iterator

from tmclean_gui.text.language import Language
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import DOUBLE_QUOTES

QUOTE = lazy_pattern(f"[{DOUBLE_QUOTES}]")
# Two apostrophes or commas are typed for a quote. Between Hebrew letters, a quote marks an abbreviation.
_TYPED_QUOTE = lazy_pattern(f"[{DOUBLE_QUOTES}](?!(?<=[א-ת].)[א-ת]{{1,3}}(?![א-ת\"]))|''|‘‘|’’|,,|``(?!\\S*``)")
_CODE_BEFORE = lazy_pattern(r"(?:= ?|\w[(\[]|[{`\\])\Z")
_SINGLE_OPENING = lazy_pattern(r"(?<![\w.,?!])['‘‚‹](?=\S)")
_SINGLE_CLOSING = lazy_pattern(r"(?<=\S)['’‘›](?![\w(])")
_APOSTROPHE = lazy_pattern(r"(?<=s)['’] ")
_ALWAYS_OPENING = "„‟「『〝,`"
_ALWAYS_CLOSING = "」』〞〟"
_PAIRS = ('""', "“”", "«»", "„“", "「」", "『』", "＂＂", "〝〟", "‟”", "〝〞")
_OWN_PAIRS = {
    **dict.fromkeys(("de", "cs", "sk", "sl", "da"), ("„“", "»«")),
    **dict.fromkeys(("bg", "et", "is", "ka", "lt", "mk", "ru", "sr", "uk"), ("„“",)),
    **dict.fromkeys(("hr", "hu", "nl", "pl", "ro"), ("„”",)),
    **dict.fromkeys(("fi", "sv"), ("””", "»»")),
}


def opens(text: str, at: int) -> bool:
    """Whether the mark at this place looks like an opening one."""
    mark = text[at]
    if mark in _ALWAYS_OPENING + _ALWAYS_CLOSING:
        return mark in _ALWAYS_OPENING
    free_before = not at or text[at - 1].isspace() or text[at - 1] in "([¿¡"
    free_after = not text[at + 1 : at + 2].strip() or text[at + 1] in ",.;:?!)]。，、"
    return mark in '«“"' if free_before == free_after else free_before


def quotations(text: str) -> Iterator[tuple[int, int, int]]:
    """The places of each opening and closing mark, with the depth. A missing mark has the place -1."""
    opened: list[int] = []
    for mark in _TYPED_QUOTE.finditer(text):
        at = mark.start()
        if opened and not (opens(text, at) and (mark[0] != '"' or text[opened[-1]] != '"' or text[at - 1] == " ")):
            yield opened.pop(), at, len(opened)
        elif opened or opens(text, at):
            opened.append(at)
        else:
            yield -1, at, 0
    yield from ((at, -1, depth) for depth, at in enumerate(opened))


def lone_quotes(text: str) -> list[int]:
    return [
        max(start, end)
        for start, end, _ in quotations(text)
        if min(start, end) < 0 and QUOTE.match(text, max(start, end))
    ]


def is_whole(text: str) -> bool:
    """False where the text starts or ends inside a quotation, be it in double or in single quotes."""
    openings, closings = len(_SINGLE_OPENING.findall(text)), len(_SINGLE_CLOSING.findall(text))
    singles_pair_up = openings == closings - len(_APOSTROPHE.findall(text))
    return singles_pair_up and all(min(start, end) >= 0 for start, end, _ in quotations(text))


def partner_of(mark: str, opening: bool, language: Language) -> str:
    mine, other = (0, 1) if opening else (1, 0)
    return next((pair[other] for pair in (*_OWN_PAIRS.get(language.primary, ()), *_PAIRS) if pair[mine] == mark), mark)


def outer_quotations(text: str) -> Iterator[tuple[int, int]]:
    """The places of the marks of each whole quotation that is neither inside another nor part of code."""
    for start, end, depth in quotations(text):
        whole = not depth and min(start, end) >= 0 and QUOTE.match(text, start) and QUOTE.match(text, end)
        if whole and not _CODE_BEFORE.search(text, max(start - 3, 0), start):
            yield start, end
