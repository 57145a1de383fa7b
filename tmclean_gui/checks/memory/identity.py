"""What two units must share to count as the same, and how a message names one."""

from collections.abc import Callable, Hashable, Iterable

from tmclean_gui.checks.check import Member
from tmclean_gui.text.pair import Properties


def unordered(properties: Properties) -> tuple[tuple[str, ...], ...]:
    return tuple(sorted(map(tuple, properties)))


def split_by(key: Callable[[Member], Hashable], members: Iterable[Member]) -> list[list[Member]]:
    """The members that share each value of `key`, in the order given."""
    parts: dict[Hashable, list[Member]] = {}
    for member in members:
        parts.setdefault(key(member), []).append(member)
    return list(parts.values())


def name_of(member: Member) -> str:
    label = member.pair.details.label
    return f"segment {label}" if label else f"unit {member.unit}"
