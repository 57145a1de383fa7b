"""One side of a pair, analysed once however many checks look at it."""

from string import ascii_letters

from tmclean_gui.text.edit import Edit, Role, Span
from tmclean_gui.text.language import Language, language_of
from tmclean_gui.text.literals import Literal, find_literals
from tmclean_gui.text.segment import TAG, Segment, compose

LONGEST_ANALYSED = 100_000
_NOT_SIGNS = f"{ascii_letters} ".encode()


class Side:
    __slots__ = ("language", "literals", "prose", "role", "segment", "signs", "text", "tokens")

    def __init__(self, role: Role, segment: Segment, language_code: str) -> None:
        self.role = role
        self.segment = segment
        self.text = segment.text
        self.language: Language = language_of(language_code)
        text = self.text if len(self.text) <= LONGEST_ANALYSED else ""
        self.tokens = text.split()
        """What lies between spaces, punctuation included."""
        self.signs = text.encode("utf-8", "surrogatepass").translate(None, _NOT_SIGNS).decode("utf-8", "surrogatepass")
        """The text without spaces and the letters A to Z. It is short, so a mark or a digit is sought here first."""
        self.literals = find_literals(text)
        self.prose = _masked(text, self.literals) if self.literals else self.text
        """The text with every character of a link or placeholder masked as a tag, so offsets still hold."""

    def span(self, start: int = 0, end: int | None = None) -> Span:
        return Span(self.role, start, len(self.text) if end is None else end)

    def edit(self, start: int, end: int, new: str | Segment = "") -> Edit:
        return Edit(self.role, start, end, compose([new]))


def _masked(text: str, literals: list[Literal]) -> str:
    pieces: list[str] = []
    done = 0
    for literal in literals:
        pieces += text[done : literal.start], TAG * (literal.end - literal.start)
        done = literal.end
    return "".join(pieces) + text[done:]
