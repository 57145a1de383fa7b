"""The things that she can decide. Each makes a step, and changes nothing until the document does that step."""

import getpass
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Protocol

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Joined, Stamp
from tmclean_gui.formats.inline import write_segment
from tmclean_gui.formats.markup import FORBIDDEN_IN_XML, is_well_formed
from tmclean_gui.text.dates import tmx_date
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.decision import Decision, Step, frame_id
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.reading import FileFacts
from tmclean_gui.workspace.store import Store


class Pairs(Protocol):
    """A document, or what a background process has of one."""

    store: Store
    facts: list[FileFacts]

    def entries(self, ids: Iterable[int]) -> Iterator[Entry]: ...


def accept(entries: Sequence[Entry]) -> Step:
    accepted = {Acceptance.of(entry.pair, finding): True for entry in entries for finding in entry.findings}
    return Step(_named("Accept", entries), acceptances=accepted, shown_at=entries[0].id)


def accept_one(entry: Entry, finding: Finding) -> Step:
    """The pair's findings of other checks, terms or rules stay open."""
    name = f"Accept “{finding.subject or CHECKS[finding.check].title}” in unit {entry.number}"
    return Step(name, acceptances={Acceptance.of(entry.pair, finding): True}, shown_at=entry.id)


def reject(entries: Sequence[Entry]) -> Step:
    _refuse_if_locked(entries)
    rejected = {
        e.id: (e.decision or Decision()).rejecting(reason_to_reject(e.findings)) for e in entries if not e.rejection
    }
    return Step(_named("Reject", entries), rejected, shown_at=entries[0].id)


def reason_to_reject(findings: Sequence[Finding]) -> str:
    reasons = (f"{CHECKS[finding.check].title}: {finding.message}" for finding in findings)
    return " ".join(reasons) or "Rejected by hand."


def apply_fix(document: Pairs, entry: Entry, finding: Finding) -> Step:
    assert finding.fix is not None
    if finding.check == "shifted":
        raise UserError(
            "This unit is part of a shifted run. Choose “Re-pair shifted units”, so that no target is lost."
        )
    is_cosmetic = finding.fix.safe or finding.severity <= Severity.MINOR
    return changing(document, entry, finding.fix.applied_to(entry.pair), "Fix", is_cosmetic, stamp=None)


def edit(document: Document, entry: Entry, source: Segment, target: Segment) -> Step:
    _refuse_if_locked([entry])
    if joined_as(entry) is Joined.LATER:
        raise UserError(f"Unit {entry.number} is now part of the unit before it. Edit that one, or restore this one.")
    if source != entry.pair.source and document.facts[entry.record.file].working_file:
        raise UserError("The source of a bilingual file cannot be changed: its tool would not take the file back.")
    for segment in (source, target):
        if control := FORBIDDEN_IN_XML.search(segment.text):
            raise UserError(f"The text has the control character U+{ord(control[0]):04X}, which the file cannot hold.")
        if not is_well_formed(write_segment(segment)):
            raise UserError("Each opening tag needs its closing tag after it, and these pairs may not overlap.")
    edited = entry.pair._replace(source=source, target=target)
    if edited == entry.pair and not entry.rejection:
        return Step("Edit")
    return changing(document, entry, edited, "Edit", is_cosmetic=False, stamp=stamp_now())


def restore(document: Pairs, entries: Sequence[Entry]) -> Step:
    """Take back all that was decided about these pairs, however long ago. Joined units come apart again."""
    decisions: dict[int, Decision | None] = {}
    for entry in entries:
        if entry.decision:
            decisions |= _sharing_source(document, entry, entry.record.pair.source)
    decisions |= {entry.id: None for entry in entries if entry.decision}
    decisions |= {other.id: None for entry in entries if joined_as(entry) for other in _whole_join(document, entry)}
    revoked = {Acceptance.of(entry.pair, finding): False for entry in entries for finding in entry.accepted}
    return Step(_named("Restore", entries), decisions, revoked, entries[0].id)


def joined_as(entry: Entry) -> Joined:
    return entry.decision.change.joined if entry.decision else Joined.NOT


def joined_after(document: Pairs, pair_id: int, file: int) -> Iterator[Entry]:
    """The pairs from this one on that an earlier unit has taken in."""
    for at in range(pair_id, document.facts[file].ids.stop):
        if joined_as(entry := next(document.entries([at]))) is not Joined.LATER:
            return
        yield entry


def repair_frames(document: Document) -> Step:
    return Step("Repair file", {frame_id(number): Decision() for number in files_to_repair(document)})


def files_to_repair(document: Document) -> list[int]:
    damaged = (number for number, facts in enumerate(document.facts) if facts.is_read and facts.outer_damage)
    return [number for number in damaged if frame_id(number) not in document.history.decisions]


def _whole_join(document: Pairs, entry: Entry) -> list[Entry]:
    first_id = document.facts[entry.record.file].first_id
    while joined_as(entry) is Joined.LATER and entry.id > first_id:
        entry = next(document.entries([entry.id - 1]))
    first = list(document.entries(document.store.ids_in_unit(entry.record)))
    return [*filter(joined_as, first), *joined_after(document, first[-1].id + 1, entry.record.file)]


def changing(document: Pairs, entry: Entry, wanted: Pair, verb: str, is_cosmetic: bool, stamp: Stamp | None) -> Step:
    decision = (entry.decision or Decision()).leading_to(entry.record.pair, wanted, is_cosmetic)
    if stamp:
        decision = decision._replace(change=decision.change._replace(stamp=stamp))
    return Step(
        _named(verb, [entry]), _sharing_source(document, entry, wanted.source) | {entry.id: decision}, shown_at=entry.id
    )


def _sharing_source(document: Pairs, entry: Entry, source: Segment) -> dict[int, Decision | None]:
    """A multilingual unit has one source, so a change to it is a change to all the unit's pairs."""
    if source == entry.pair.source or document.facts[entry.record.file].working_file:
        return {}
    decisions: dict[int, Decision | None] = {}
    for other in document.entries(document.store.ids_in_unit(entry.record)):
        wanted = other.pair._replace(source=source)
        decision = (other.decision or Decision()).leading_to(other.record.pair, wanted, is_cosmetic=True)
        decision = decision.rejecting(other.rejection)
        decisions[other.id] = None if decision == Decision() and not other.record.pair.details.damage else decision
    return decisions


def _refuse_if_locked(entries: Sequence[Entry]) -> None:
    for entry in entries:
        if entry.pair.details.locked:
            raise UserError(f"Segment {entry.number} is locked. Unlock it in its own tool to change it.")


def _named(verb: str, entries: Sequence[Entry]) -> str:
    return f"{verb} unit {entries[0].number}" if len(entries) == 1 else f"{verb} {counted(len(entries), 'unit')}"


def stamp_now() -> Stamp:
    try:
        user = FORBIDDEN_IN_XML.sub("", getpass.getuser())
    except (KeyError, OSError, ImportError):  # The account has no name.
        user = "TMClean"
    return Stamp(user, tmx_date(datetime.now(UTC)))
