"""Keeping one pair of a group: what becomes of the others."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.check import Member
from tmclean_gui.checks.memory.borrowing import borrow, has_tracked_changes
from tmclean_gui.checks.memory.identity import name_of, sentence_of, unordered, wording_of
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Merged
from tmclean_gui.formats.tmx import Tmx
from tmclean_gui.formats.xml_file import XmlFile
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.decision import Decision, Step, stamped
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.fields import field_name
from tmclean_gui.workspace.group_review import REPEATS, Group, grouping_of
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.store import Record, Store

# Such a field keeps units apart even where she has not named it as the client's.
_CLIENT_FIELD = re.compile("client|customer|kunde|klant|klient")
TRACKED = "with tracked changes"


@dataclass
class Ruling:
    """What keeping would do. Nothing changes until the document does its `step`."""

    name: str = ""
    kept: dict[int, list[int]] = field(default_factory=dict)
    """For each pair that is kept, those that are rejected for it or take its target."""
    left: Counter[str] = field(default_factory=Counter)
    """For each reason, how much is left to her: groups after a rule, and pairs after keeping one."""
    decisions: dict[int, Decision | None] = field(default_factory=dict)
    acceptances: dict[Acceptance, bool] = field(default_factory=dict)

    @property
    def changed(self) -> int:
        return sum(map(len, self.kept.values()))

    @property
    def step(self) -> Step:
        shown_at = next(iter(self.kept)) if len(self.kept) == 1 else 0
        return Step(self.name, self.decisions, self.acceptances, shown_at)

    def add(self, other: "Ruling") -> None:
        self.kept |= other.kept
        self.left += other.left
        self.decisions |= other.decisions
        self.acceptances |= other.acceptances


class Contender(NamedTuple):
    record: Record
    decision: Decision
    pair: Pair
    """As it stands now."""

    @property
    def member(self) -> Member:
        return Member(self.record.id, self.record.unit, self.pair, (), self.record.file)


@dataclass(frozen=True)
class Keeper:
    """As much of a document as keeping needs. Plain data, so that it can travel to another process."""

    check: str
    merges: bool
    folder: Path
    files: Sequence[XmlFile]
    decisions: Mapping[int, Decision]
    accepted: frozenset[int]

    @classmethod
    def of(cls, document: Document, check: str, merges: bool) -> Self:
        files, decisions = [facts.snapshot.xml for facts in document.facts], dict(document.history.decisions)
        return cls(check, merges, document.cache.path, files, decisions, frozenset(document.accepted))

    def for_pairs(self, ids: Ids) -> Self:
        return replace(self, decisions={at: self.decisions[at] for at in ids.tolist() if at in self.decisions})

    def contenders(self, store: Store, ids: Iterable[int]) -> dict[int, Contender]:
        contenders = {}
        for record in store.stream(ids):
            decision = self.decisions.get(record.id)
            pair = stamped(decision.applied_to(record.pair), decision) if decision else record.pair
            contenders[record.id] = Contender(record, decision or Decision(), pair)
        return contenders

    def in_working_file(self, contender: Contender) -> bool:
        return self.files[contender.record.file].format.working_file

    def place_of(self, contender: Contender) -> Hashable:
        """One pair can stand in for another only where this is the same."""
        pair, details = contender.pair, contender.pair.details
        # An edit may have taken the pair out of its group.
        text = grouping_of(self.check)(pair), sentence_of(pair) if self.check == "inconsistent-target" else ""
        if self.in_working_file(contender):
            return text
        # A unit has room for one key, and each file must stay whole without the others.
        unmergeable = text, contender.record.file, details.key, details.others if self.check == "duplicate" else ""
        if self.merges:
            return unmergeable
        fields = [own for own in details.fields if self.check in REPEATS or _CLIENT_FIELD.search(field_name(own[0]))]
        return unmergeable, unordered(details.context), unordered(fields)

    def keep(self, kept: Contender, others: Sequence[Contender], why: str = "") -> Ruling:
        """`others` are in the same place, and are not rejected."""
        ruling = self._lend_target(kept, others) if self.in_working_file(kept) else self._take_out(kept, others, why)
        change = kept.decision.change
        gained = self._gained(kept, others) if self.merges and not self.in_working_file(kept) else ()
        if gained or change.rejection:
            decision = kept.decision._replace(change=change._replace(rejection="", merged=change.merged + gained))
            ruling.decisions[kept.record.id] = None if decision == Decision() else decision
        return ruling

    def _take_out(self, kept: Contender, others: Sequence[Contender], why: str) -> Ruling:
        name = name_of(kept.member, kept.member)
        outcome = f"Merged into {name}" if self.merges else f"{name.capitalize()} is kept instead"
        reason = f"{CHECKS[self.check].title}: {outcome}{why and ', '}{why}."
        decisions: dict[int, Decision | None] = {other.record.id: other.decision.rejecting(reason) for other in others}
        return Ruling(kept={kept.record.id: list(decisions)} if others else {}, decisions=decisions)

    def _lend_target(self, kept: Contender, others: Sequence[Contender]) -> Ruling:
        ruling, agreeing = Ruling(), [kept]
        for other in others:
            if wording_of(other.pair) == wording_of(kept.pair):
                agreeing.append(other)
            elif other.pair.details.locked:
                ruling.left["locked"] += 1
            elif has_tracked_changes(other.pair.target):
                ruling.left[TRACKED] += 1
            elif loan := borrow([kept.member], other.member):
                wanted = loan[1].applied_to(other.pair)
                ruling.decisions[other.record.id] = other.decision.leading_to(other.record.pair, wanted, False)
                ruling.kept.setdefault(kept.record.id, []).append(other.record.id)
            else:
                ruling.left["with other tags"] += 1
        if not ruling.left:
            # Their findings rest on rivals that are gone now, but would lapse only if those were rejected.
            answered = (
                Acceptance.of(one.pair, finding)
                for one in agreeing
                for finding in one.record.findings
                if finding.check == self.check
            )
            ruling.acceptances = {acceptance: True for acceptance in answered if acceptance.key not in self.accepted}
        return ruling

    def _gained(self, kept: Contender, others: Sequence[Contender]) -> tuple[Merged, ...]:
        """The contexts and fields that only the others have."""
        file, known = self.files[kept.record.file], _properties(kept.pair)
        assert isinstance(file.format, Tmx)
        gained = []
        for other in others:
            if not _properties(other.pair) <= known:
                (unit,) = file.parse([other.record.extent])
                own = file.format.mergeable(unit.element, unit.scope, other.record.slot)
                for merged in (*own, *other.decision.change.merged):
                    if (merged.name, merged.value) not in known:
                        known.add((merged.name, merged.value))
                        gained.append(merged)
        return tuple(gained)


def keep_work(document: Document, group: Group, kept_id: int, merges: bool = False) -> Work[Ruling]:
    """In a memory the others in its context are rejected, or with `merges` those in any. Else they take its target."""
    entry = document.entry(kept_id)
    if document.facts[entry.record.file].working_file:
        if group.check != "inconsistent-target":
            raise UserError("A bilingual file keeps all its segments. Edit the targets that are wrong.")
        if not entry.pair.target.plain.strip():
            raise UserError(f"Segment {entry.number} has no translation to give to the others.")
    keeper = Keeper.of(document, group.check, merges).for_pairs(group.ids)
    return partial(_keep_one, keeper, group.ids, kept_id, f"Keep unit {entry.number}")


def _keep_one(keeper: Keeper, ids: Ids, kept_id: int, name: str, report: Report) -> Ruling:
    report("Comparing units", 0)
    with Store(keeper.folder) as store:
        contenders = keeper.contenders(store, sorted(ids.tolist()))
    kept = contenders.pop(kept_id)
    place, standing = keeper.place_of(kept), [one for one in contenders.values() if not one.decision.change.rejection]
    ruling = keeper.keep(kept, others := [one for one in standing if keeper.place_of(one) == place])
    ruling.name = name
    ruling.left += Counter({"in another context": len(standing) - len(others)})
    return ruling


def _properties(pair: Pair) -> set[tuple[str, str]]:
    return {(name, value) for name, value in (*pair.details.context, *pair.details.fields)}
