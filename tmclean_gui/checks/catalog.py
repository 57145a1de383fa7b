"""Every check. Unit checks run in this order, so the conclusive ones come first."""

from tmclean_gui.checks.characters.damaged import Damaged
from tmclean_gui.checks.check import Check, GroupCheck, UnitCheck
from tmclean_gui.checks.completeness.empty import Empty
from tmclean_gui.checks.completeness.leftover_source import LeftoverSource
from tmclean_gui.checks.completeness.length_ratio import LengthRatio
from tmclean_gui.checks.completeness.too_long import TooLong
from tmclean_gui.checks.completeness.untranslated import Untranslated
from tmclean_gui.checks.memory.duplicate import Duplicate
from tmclean_gui.checks.memory.inconsistent_target import InconsistentTarget

UNIT_CHECKS: tuple[UnitCheck, ...] = (
    Damaged(),
    Empty(),
    TooLong(),
    Untranslated(),
    LeftoverSource(),
    LengthRatio(),
)

GROUP_CHECKS: tuple[GroupCheck, ...] = (
    Duplicate(),
    InconsistentTarget(),
)

CHECKS: dict[str, Check] = {check.id: check for check in (*UNIT_CHECKS, *GROUP_CHECKS)}
