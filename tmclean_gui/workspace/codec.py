"""Segments, findings and details as JSON."""

from typing import Any

import orjson

from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.text.edit import Edit, Role, Span
from tmclean_gui.text.segment import Segment, Tag, TagKind


def to_json(value: object) -> bytes:
    """Named tuples become arrays."""
    return orjson.dumps(value, default=tuple)


def tags_from(rows: list[Any]) -> tuple[Tag, ...]:
    return tuple([Tag(TagKind(kind), *rest) for kind, *rest in rows])


def segment_from(row: list[Any]) -> Segment:
    return Segment(row[0], tags_from(row[1]))


def finding_from(row: list[Any]) -> Finding:
    check, severity, message, spans, fix, related, subject = row
    return Finding(
        check,
        Severity(severity),
        message,
        tuple([Span(Role(side), start, end) for side, start, end in spans]),
        fix and Fix(tuple([Edit(Role(side), a, b, segment_from(new)) for side, a, b, new in fix[0]]), fix[1]),
        tuple(related),
        subject,
    )


def findings_from(body: bytes) -> list[Finding]:
    return list(map(finding_from, orjson.loads(body)))
