"""How the window names verdicts, states and metadata."""

import inspect
import re

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.check import Check
from tmclean_gui.checks.finding import Severity, Verdict
from tmclean_gui.text.dates import parse_date
from tmclean_gui.text.language import language_of
from tmclean_gui.text.pair import Details
from tmclean_gui.ui.review.outcomes import outcome_name
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry

CATEGORY_NAMES = {
    Verdict.REMOVE: tr("To remove"),
    Verdict.REVIEW: tr("To review"),
    Verdict.FIX: tr("To fix"),
    Verdict.KEEP: tr("Notes"),
}
VERDICT_NAMES = {
    Verdict.REMOVE: tr("Remove"),
    Verdict.REVIEW: tr("Review"),
    Verdict.FIX: tr("Fix"),
    Verdict.KEEP: tr("Note"),
}
SEVERITY_NAMES = {
    Severity.CRITICAL: tr("Critical"),
    Severity.MAJOR: tr("Major"),
    Severity.MINOR: tr("Minor"),
    Severity.NOTE: tr("Note"),
}
_ORIGINS = {"machine": tr("Machine translation"), "aligned": tr("Alignment")}
_CODE = re.compile("`([^`]+)`")
_FIELD_NOTATION = re.compile(r"^(?:x-|\w+::)|:(?:(?:Single|Multiple)(?:String|Picklist)|DateTime|Integer)$")


def help_of(check: Check) -> list[str]:
    """Its paragraphs, without the Markdown that the page of checks needs."""
    return [" ".join(paragraph.split()) for paragraph in _CODE.sub(r"“\1”", inspect.getdoc(check) or "").split("\n\n")]


def field_title(written: str) -> str:
    """`Client` for Trados's `x-Client:SinglePicklist`."""
    return _FIELD_NOTATION.sub("", written) or written


def shortened(text: str, longest: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= longest else f"{line[: longest - 1]}…"


def outcome_of(entry: Entry) -> str:
    """What she has done with it, or empty."""
    if entry.decision:
        return outcome_name(entry.decision.outcome)
    return tr("Accepted") if entry.accepted else ""


def problems_of(entry: Entry) -> str:
    return ", ".join(dict.fromkeys(CHECKS[finding.check].title for finding in entry.findings))


def language_pairs(document: Document) -> list[str]:
    spelled = (codes for facts in document.facts for codes in facts.languages)
    return list(dict.fromkeys(" › ".join(language_of(code).code or "?" for code in codes) for codes in spelled))


def when_and_who(date: str, user: str) -> str:
    moment = parse_date(date)
    return ", ".join(filter(None, [f"{moment:%Y-%m-%d}" if moment else "", user]))


def facts_of(details: Details) -> list[tuple[str, str]]:
    facts = [
        (tr("Status"), ", ".join(filter(None, [details.status, tr("locked") if details.locked else ""]))),
        (tr("Changed"), when_and_who(details.changed, details.changed_by)),
        (tr("Created"), when_and_who(details.created, details.created_by)),
        (tr("Origin"), _ORIGINS.get(details.origin, "")),
        (tr("Key"), details.key),
        *details.fields,
        *details.context,
    ]
    return [(field_title(name), value) for name, value in facts if value]
