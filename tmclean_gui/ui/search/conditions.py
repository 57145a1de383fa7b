"""A filter in words."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.text.edit import Role
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.search.filters import PROBLEMS, Decided, Filter


def verdict_names() -> dict[Verdict, str]:
    return {
        Verdict.REMOVE: tr("To remove"),
        Verdict.REVIEW: tr("To review"),
        Verdict.FIX: tr("To fix"),
        Verdict.KEEP: tr("Good"),
    }


def decision_names() -> dict[Decided, str]:
    return {
        Decided.UNDECIDED: tr("Undecided"),
        Decided.ACCEPTED: tr("Accepted"),
        Decided.FIXED: tr("Fixed"),
        Decided.EDITED: tr("Edited"),
        Decided.SPLIT: tr("Split"),
        Decided.JOINED: tr("Joined"),
        Decided.REJECTED: tr("Rejected"),
    }


def conditions_of(wanted: Filter) -> Iterator[tuple[str, Filter]]:
    """Each with the filter that is left without it."""
    if wanted.verdicts:
        names = ", ".join(verdict_names()[verdict] for verdict in wanted.verdicts)
        yield tr("With problems") if set(wanted.verdicts) == set(PROBLEMS) else names, wanted._replace(verdicts=())
    if wanted.checks:
        yield ", ".join(CHECKS[c].title if c in CHECKS else c for c in wanted.checks), wanted._replace(checks=())
    if wanted.decisions:
        yield ", ".join(decision_names()[one] for one in wanted.decisions), wanted._replace(decisions=())
    if wanted.since or wanted.until:
        yield _period(wanted.since, wanted.until), wanted._replace(since=None, until=None)
    if wanted.undated:
        yield tr("No date"), wanted._replace(undated=False)
    if wanted.authors:
        text = tr("Author: {name}").format(name=", ".join(wanted.authors)) if any(wanted.authors) else tr("No author")
        yield text, wanted._replace(authors=())
    for field in wanted.fields:
        name, value = field
        text = tr("With {field}") if value is None else tr("{field}: {value}") if value else tr("Without {field}")
        yield (
            text.format(field=name, value=value),
            wanted._replace(fields=tuple(f for f in wanted.fields if f != field)),
        )
    if wanted.files:
        yield ", ".join(Path(name).name for name in wanted.files), wanted._replace(files=())
    if wanted.languages:
        yield tr("Language: {code}").format(code=", ".join(wanted.languages)), wanted._replace(languages=())
    if wanted.shortest is not None or wanted.longest is not None:
        yield _length(wanted), wanted._replace(shortest=None, longest=None, measured=Role.SOURCE)


def _period(since: date | None, until: date | None) -> str:
    if since and (since, until) == (date(since.year, 1, 1), date(since.year, 12, 31)):
        return tr("Year: {year}").format(year=since.year)
    text = tr("{since} to {until}") if since and until else tr("Since {since}") if since else tr("Until {until}")
    return text.format(since=since, until=until)


def _length(wanted: Filter) -> str:
    least, most = wanted.shortest or 0, wanted.longest
    text = tr("Source length: {range}") if wanted.measured is Role.SOURCE else tr("Target length: {range}")
    return text.format(range=f"≥ {least:,}" if most is None else f"{least:,}–{most:,}")
