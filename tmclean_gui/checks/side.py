"""One side of a pair, analysed at most once however many checks look at it."""

from functools import cached_property

from tmclean_gui.text.edit import Edit, Role, Span
from tmclean_gui.text.language import Language, language_of
from tmclean_gui.text.literals import Literal, find_literals
from tmclean_gui.text.segment import TAG, Segment, compose


class Side:
    def __init__(self, role: Role, segment: Segment, language_code: str) -> None:
        self.role = role
        self.segment = segment
        self.text = segment.text
        self.language: Language = language_of(language_code)

    @cached_property
    def literals(self) -> list[Literal]:
        return find_literals(self.text)

    @cached_property
    def prose(self) -> str:
        """The text with every character of a link or placeholder masked as a tag, so offsets still hold."""
        pieces: list[str] = []
        done = 0
        for literal in self.literals:
            pieces += self.text[done : literal.start], TAG * (literal.end - literal.start)
            done = literal.end
        return "".join(pieces) + self.text[done:]

    def span(self, start: int = 0, end: int | None = None) -> Span:
        return Span(self.role, start, len(self.text) if end is None else end)

    def edit(self, start: int, end: int, new: str | Segment = "") -> Edit:
        return Edit(self.role, start, end, compose([new]))
