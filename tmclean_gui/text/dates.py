"""Dates as translation tools spell them."""

from datetime import UTC, datetime

_OTHER_SPELLINGS = ("%Y%m%d~%H%M%S", "%m/%d/%Y %H:%M:%S")  # Wordfast; SDLXLIFF, month first
_EPOCH_MILLISECOND_DIGITS = (12, 13)


def parse_date(text: str) -> datetime | None:
    """The moment, taken as UTC where no zone is given. Missing, unset and unreadable dates are None."""
    text = text.strip().upper()
    moment = _read(text) if text else None
    if moment is None or moment.year <= 1970:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def tmx_date(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y%m%dT%H%M%SZ")


def _read(text: str) -> datetime | None:
    if text.isdecimal() and len(text) in _EPOCH_MILLISECOND_DIGITS:
        return datetime.fromtimestamp(int(text) / 1000, UTC)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        pass
    for spelling in _OTHER_SPELLINGS:
        try:
            return datetime.strptime(text, spelling)
        except ValueError:
            continue
    return None
