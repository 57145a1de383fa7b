"""Every check. Unit checks run in this order, so the conclusive ones come first."""

from tmclean_gui.checks.characters.damaged import Damaged
from tmclean_gui.checks.check import Check, GroupCheck, UnitCheck
from tmclean_gui.checks.completeness.too_long import TooLong

UNIT_CHECKS: tuple[UnitCheck, ...] = (
    Damaged(),
    TooLong(),
)

GROUP_CHECKS: tuple[GroupCheck, ...] = ()

CHECKS: dict[str, Check] = {check.id: check for check in (*UNIT_CHECKS, *GROUP_CHECKS)}
