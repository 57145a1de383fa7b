"""What two units must share to count as the same, and how a message names one."""

from collections.abc import Callable, Hashable, Iterable
from typing import Self

from rapidfuzz.distance import Prefix

from tmclean_gui.checks.check import Member
from tmclean_gui.text.pair import Pair, Properties
from tmclean_gui.text.segment import TAG, TagKind

_LONGEST_QUOTED = 80


class Witness(Member):
    """A pair that others are compared with, but that gets no findings, such as a locked segment."""


class Precedent(Witness):
    """A pair of a reference memory."""


class NamedFile(int):
    """A value for `Member.file` that lets a message name the file."""

    name: str

    def __new__(cls, number: int, name: str) -> Self:
        file = super().__new__(cls, number)
        file.name = name
        return file


def unordered(properties: Properties) -> tuple[tuple[str, ...], ...]:
    return tuple(sorted(map(tuple, properties)))


def split_by(key: Callable[[Member], Hashable], members: Iterable[Member]) -> list[list[Member]]:
    """The members that share each value of `key`, in the order given."""
    parts: dict[Hashable, list[Member]] = {}
    for member in members:
        parts.setdefault(key(member), []).append(member)
    return list(parts.values())


def unit_of(member: Member) -> tuple[int, int]:
    return member.file, member.unit


def context_of(pair: Pair) -> Hashable:
    return pair.details.key, unordered(pair.details.context)


def sentence_of(pair: Pair) -> str:
    """A standalone tag may stand for a word, so “Delete <name>” and “Delete” are different sentences."""
    kept = (
        piece if isinstance(piece, str) else TAG
        for piece in pair.source.pieces()
        if isinstance(piece, str) or (piece.kind is TagKind.STANDALONE and piece.compared)
    )
    return "".join("".join(kept).split())


def wording_of(pair: Pair) -> str:
    return "".join(pair.target.plain.split())


def name_of(member: Member, beside: Member) -> str:
    """`beside` is the one that the message is for."""
    label = member.pair.details.label
    name = f"segment {label}" if label else f"unit {member.unit}"
    if member.file == beside.file:
        return name
    file = member.file.name if isinstance(member.file, NamedFile) else "another file"
    return f"{name} of the memory {file}" if isinstance(member, Precedent) else f"{name} of {file}"


def quoted(text: str, beside: str) -> str:
    """Of a long text, the part where it begins to differ."""
    text, beside = " ".join(text.split()), " ".join(beside.split())
    start = max(min(Prefix.similarity(text, beside) - _LONGEST_QUOTED // 4, len(text) - _LONGEST_QUOTED), 0)
    end = start + _LONGEST_QUOTED
    return f"“{'…' * (start > 0)}{text[start:end]}{'…' * (end < len(text))}”"
