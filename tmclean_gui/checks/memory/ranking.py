"""Which of several units with the same source deserves the most trust."""

from collections.abc import Callable, Sequence
from datetime import datetime

from tmclean_gui.checks.check import Member
from tmclean_gui.checks.finding import Verdict, verdict_of
from tmclean_gui.checks.memory.identity import Precedent, Witness
from tmclean_gui.formats.tmx_details import UNIT_DATE
from tmclean_gui.text.dates import parse_date
from tmclean_gui.text.pair import Details

_NO_TRANSLATION = frozenset({"empty", "untranslated", "wrong-language", "swapped"})

Dating = Callable[[Details], datetime | None]


def is_translation(member: Member) -> bool:
    return not any(finding.check in _NO_TRANSLATION for finding in member.findings)


def is_sound(member: Member) -> bool:
    return verdict_of(member.findings) < Verdict.REVIEW


def authority(member: Member) -> int:
    """What she cannot change, or was given to follow, sets the wording unless it is itself in doubt."""
    return 1 + isinstance(member, Precedent) if isinstance(member, Witness) and is_sound(member) else 0


def standing(member: Member) -> tuple[int, Verdict, bool]:
    """Lower is better: by authority, then unflagged first, then human before aligned or machine."""
    return -authority(member), verdict_of(member.findings), bool(member.pair.details.origin)


def date_of(details: Details) -> datetime | None:
    return parse_date(details.changed) or parse_date(details.created)


def unit_date_of(details: Details) -> datetime | None:
    """The same for all the pairs of a multilingual unit."""
    return parse_date(dict(details.bookkeeping).get(UNIT_DATE, "")) or date_of(details)


def newest(members: Sequence[Member], dating: Dating = date_of) -> list[Member]:
    """Those that no other is known to be newer than, in the order given. An unknown date is neither old nor new."""
    dates = [dating(member.pair.details) for member in members]
    latest = max(filter(None, dates), default=None)
    return [member for member, date in zip(members, dates, strict=True) if date in (None, latest)]


def best(members: Sequence[Member]) -> list[Member]:
    """Those that no other beats by standing and then by date, in the order given."""
    top = min(map(standing, members), default=None)
    return newest([member for member in members if standing(member) == top])
