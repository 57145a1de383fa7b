"""Keeping one pair of every group, by a rule. Where the rule gives no clear winner, the group is left to her."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

import numpy as np
from more_itertools import map_reduce

from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.finding import Severity, Verdict, verdict_of
from tmclean_gui.checks.memory.identity import unit_of, wording_of
from tmclean_gui.checks.memory.ranking import date_of, newest, unit_date_of
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.bulletin import CHECK_NUMBERS, Ids, distinct
from tmclean_gui.workspace.checking import checkers_of
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.gathering import Groups
from tmclean_gui.workspace.group_review import REPEATS, author_of, groups_of, usage_of
from tmclean_gui.workspace.keeping import TRACKED, Contender, Keeper, Ruling
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.scan import BATCH_PAIRS
from tmclean_gui.workspace.settings import LeftOut
from tmclean_gui.workspace.store import Store
from tmclean_gui.workspace.workers import Workers

_PARALLEL_FROM_PAIRS = 30_000


class Prefer(StrEnum):
    NEWEST = "newest"
    AUTHOR = "author"
    MOST_USED = "most-used"
    FEWEST_PROBLEMS = "fewest-problems"


class Rule(NamedTuple):
    prefer: Prefer
    author: str = ""
    merges: bool = False

    @property
    def merit(self) -> str:
        return {
            Prefer.NEWEST: "as the newest",
            Prefer.AUTHOR: f"as the one by {self.author}",
            Prefer.MOST_USED: "as the most used",
            Prefer.FEWEST_PROBLEMS: "as the one without problems",
        }[self.prefer]


class Left(StrEnum):
    """Why a group is left to her. Each reads on from “3 groups”."""

    FLAGGED = "with problems in every unit"
    UNDATED = "with an unknown date"
    NO_WINNER = "with no unit that fits the rule"
    TIE = "with a tie"
    DECIDED = "with a unit that you have edited or accepted"
    FIXED = "with a segment that is locked or left out"
    MULTILINGUAL = "of multilingual units, which are ranked only by date"
    TAGS = "with tags that do not match"
    TRACKED_CHANGES = TRACKED
    REFERENCE = "with a translation in a reference memory"


def rule_work(document: Document, check: str, rule: Rule) -> Work[Ruling]:
    """For the groups with an open finding of `check`. The scan and any rechecking must have ended."""
    marks = document.index.open_marks
    is_own, is_fault = marks["check"] == CHECK_NUMBERS[check], marks["severity"] > Severity.NOTE
    # An inconsistency that is only a note, such as two senses of “Open”, is no reason to take a unit out.
    asking = marks["pair"][is_own if check in REPEATS else is_own & is_fault]
    # Being the copy of another unit is no fault of its text.
    flagged = marks["pair"][is_fault & ~is_own & (marks["check"] != CHECK_NUMBERS["duplicate"])]
    judge = _Judge(Keeper.of(document, check, rule.merges), rule, document.settings.left_out, asking, flagged)
    return partial(_rule, judge, groups_of(document, check), document.index.size)


@dataclass(frozen=True)
class _Judge:
    keeper: Keeper
    rule: Rule
    left_out: LeftOut
    asking: Ids
    flagged: Ids

    def for_batch(self, ids: Ids) -> "_Judge":
        asking, flagged = ids[np.isin(ids, self.asking)], ids[np.isin(ids, self.flagged)]
        return replace(self, keeper=self.keeper.for_pairs(ids), asking=asking, flagged=flagged)

    def judge(self, groups: Groups) -> Ruling:
        with Store(self.keeper.folder) as store:
            contenders = self.keeper.contenders(store, groups.ids.tolist())
            unchecked = [one for one in contenders.values() if self.left_out.covers(one.pair)]
            checkers = checkers_of(store, (one.record.lane for one in unchecked))
        asking, flagged = set(self.asking.tolist()), set(self.flagged.tolist())
        flagged.update(one.record.id for one in unchecked if _has_faults(one, checkers[one.record.lane]))
        ruling = Ruling()
        for ids in groups.each():
            standing = (contenders[at] for at in ids if not contenders[at].decision.change.rejection)
            for rivals in map_reduce(standing, self.keeper.place_of).values():
                if self._is_at_issue(rivals) and any(one.record.id in asking for one in rivals):
                    outcome = self._settle(rivals, [one for one in rivals if one.record.id not in flagged])
                    if isinstance(outcome, Left):
                        ruling.left[outcome] += 1
                    else:
                        ruling.add(outcome)
        return ruling

    def _is_at_issue(self, rivals: Sequence[Contender]) -> bool:
        if self.keeper.check == "inconsistent-target":
            return len({wording_of(one.pair) for one in rivals}) > 1
        return len(rivals) > 1 and not self.keeper.in_working_file(rivals[0])

    def _settle(self, rivals: Sequence[Contender], sound: Sequence[Contender]) -> Ruling | Left:
        if isinstance(kept := self._winner(rivals, sound), Left):
            return kept
        if self.keeper.in_working_file(kept):
            losers = [one for one in rivals if wording_of(one.pair) != wording_of(kept.pair)]
            others = [one for one in rivals if one is not kept]
        else:
            # Targets within one unit are alternatives that were put there on purpose.
            others = losers = [one for one in rivals if unit_of(one.member) != unit_of(kept.member)]
        if any(map(self._is_decided, losers)):
            return Left.DECIDED
        if any(one.pair.details.locked or self.left_out.covers(one.pair) for one in losers):
            return Left.FIXED
        ruling = self.keeper.keep(kept, others, self.rule.merit)
        if TRACKED in ruling.left:
            return Left.TRACKED_CHANGES
        return Left.TAGS if ruling.left else ruling

    def _winner(self, rivals: Sequence[Contender], sound: Sequence[Contender]) -> Contender | Left:
        prefer, are_repeats = self.rule.prefer, self.keeper.check in REPEATS
        dating = unit_date_of if are_repeats else date_of
        if not sound:
            return Left.FLAGGED
        if prefer is Prefer.NEWEST:
            dates = {one.record.id: dating(one.pair.details) for one in rivals}
            if None in dates.values():
                return Left.UNDATED
            latest = max(filter(None, (dates[one.record.id] for one in sound)))
            leaders = [one for one in sound if dates[one.record.id] == latest]
        elif are_repeats and any(one.pair.details.others for one in rivals):
            # Each language might choose another unit, and then all of them would lose a language.
            return Left.MULTILINGUAL
        elif prefer is Prefer.AUTHOR:
            leaders = [one for one in sound if author_of(one.pair.details).casefold() == self.rule.author.casefold()]
        elif prefer is Prefer.MOST_USED:
            most = max(usage_of(one.pair.details) for one in sound)
            leaders = [one for one in sound if usage_of(one.pair.details) == most > 0]
        else:
            leaders = list(sound)
        if not leaders:
            return Left.NO_WINNER
        # Where the question is which text to keep, copies of one text are no tie.
        if len(leaders) > 1 and (self.keeper.check == "duplicate" or len({one.pair[:2] for one in leaders}) > 1):
            return Left.TIE
        kept_id = newest([one.member for one in leaders], unit_date_of)[0].id
        return next(one for one in leaders if one.record.id == kept_id)

    def _is_decided(self, contender: Contender) -> bool:
        record, decision, pair = contender
        accepted = self.keeper.accepted
        return not decision.is_cosmetic or any(Acceptance.of(pair, found).key in accepted for found in record.findings)


def _has_faults(contender: Contender, checker: Checker) -> bool:
    return verdict_of(checker.check(contender.pair)) > Verdict.KEEP


def _rule(judge: _Judge, all_groups: Groups, last_id: int, report: Report) -> Ruling:
    asked_about = all_groups.of_pairs(judge.asking)
    groups = asked_about.up_to(last_id)
    with_references = len(distinct(asked_about.firsts)) - len(distinct(groups.firsts))
    ruling, batches = Ruling(left=+Counter({str(Left.REFERENCE): with_references})), groups.batches(BATCH_PAIRS)
    with Workers(parallel=len(groups.ids) >= _PARALLEL_FROM_PAIRS) as workers:
        parts = workers.map(_Judge.judge, ((judge.for_batch(batch.ids), batch) for batch in batches))
        for done, part in enumerate(parts, start=1):
            ruling.add(part)
            report("Comparing units", done / len(batches))
    ruling.name = f"Keep one unit of {counted(len(ruling.kept), 'group')}"
    return ruling
