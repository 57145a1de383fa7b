"""Which of several units with the same source deserves the most trust."""

from collections.abc import Sequence
from datetime import datetime

from tmclean_gui.checks.check import Member
from tmclean_gui.checks.finding import Verdict, verdict_of
from tmclean_gui.text.dates import parse_date

_NO_TRANSLATION = frozenset({"empty", "untranslated", "wrong-language", "swapped"})


def is_translation(member: Member) -> bool:
    return not any(finding.check in _NO_TRANSLATION for finding in member.findings)


def standing(member: Member) -> tuple[Verdict, bool]:
    """Lower is better: unflagged first, then human before aligned or machine."""
    return verdict_of(member.findings), bool(member.pair.details.origin)


def date_of(member: Member) -> datetime | None:
    return parse_date(member.pair.details.changed) or parse_date(member.pair.details.created)


def newest(members: Sequence[Member]) -> list[Member]:
    """Those that no other is known to be newer than, in the order given. An unknown date is neither old nor new."""
    dates = [date_of(member) for member in members]
    latest = max(filter(None, dates), default=None)
    return [member for member, date in zip(members, dates, strict=True) if date in (None, latest)]


def best(members: Sequence[Member]) -> list[Member]:
    """Those that no other beats by standing and then by date, in the order given."""
    top = min(map(standing, members), default=None)
    return newest([member for member in members if standing(member) == top])
