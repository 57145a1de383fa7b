"""The contract of a check. A check's docstring is its help: what it finds, why, and when its fix is safe."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeVar

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.groupings import Grouping, same_source
from tmclean_gui.classifier.meaning import REVIEW_RISK, MeaningSurvey
from tmclean_gui.text.edit import Span
from tmclean_gui.text.pair import Pair

Value = TypeVar("Value", bound=float | StrEnum)


def threshold(default: Value, meaning: str) -> Value:
    """A field of a check that a profile can set. `meaning` is its help in the settings and the manual."""
    return field(default=default, metadata={"meaning": meaning})


@dataclass(frozen=True)
class Check:
    """A check with thresholds is itself a frozen dataclass, whose fields are made by `threshold`."""

    id: ClassVar[str]
    title: ClassVar[str]
    """A few words for the grid and the list of categories: "Number differs"."""
    severity: ClassVar[Severity]
    on_by_default: ClassVar[bool] = True
    """False for a check that runs only in profiles that ask for it."""
    risk: ClassVar[float] = 0.0
    """The chance that a pair with a major or critical finding of this check is not a correct translation."""
    explains: ClassVar[frozenset[str]] = frozenset()
    """The checks whose findings would only be symptoms of this one's, and are dropped beside it."""

    @property
    def family(self) -> str:
        """The name of the folder that the check lies in."""
        return type(self).__module__.split(".")[-2]

    def finding(
        self,
        message: str,
        spans: Iterable[Span] = (),
        fix: Fix | None = None,
        *,
        severity: Severity | None = None,
        related: Iterable[int] = (),
    ) -> Finding:
        graded = self.severity if severity is None else severity
        return Finding(self.id, graded, message, tuple(spans), fix, tuple(related))


class UnitCheck(Check, ABC):
    """Judges one pair at a time."""

    conclusive: ClassVar[bool] = False
    """True where a finding leaves nothing else worth saying, so that later checks do not run."""

    @abstractmethod
    def run(self, unit: Analysis) -> Iterable[Finding]: ...


@dataclass(frozen=True)
class MeaningCheck(Check, ABC):
    """Turns the classifier's score for a pair into findings. It does not run when meaning is switched off."""

    review_from: float = threshold(REVIEW_RISK, "The risk from which a unit is flagged for review.")

    @abstractmethod
    def run_on_risk(self, pair: Pair, risk: float, survey: MeaningSurvey) -> Iterable[Finding]: ...


class Member(NamedTuple):
    """A pair in a group, with what the unit checks and the classifier found in it."""

    id: int
    """Ids rise in file order."""
    unit: int
    """The number that the user sees."""
    pair: Pair
    findings: Sequence[Finding]
    file: int = 0
    """Which of the files that are open together it is in."""


class GroupCheck(Check, ABC):
    """Judges together the pairs of one language pair that its grouping gathers."""

    grouping: ClassVar[Grouping] = staticmethod(same_source)

    @abstractmethod
    def run_on_group(self, group: Sequence[Member], working_file: bool) -> Iterable[tuple[int, Finding]]:
        """Findings by member id. One replaces the member's earlier finding of the same check.

        A group has two members or more, perhaps 100,000, so the work must not be quadratic.
        """
