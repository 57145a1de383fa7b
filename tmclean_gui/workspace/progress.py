"""How long work says how far it is, and learns that it should stop."""

from collections.abc import Callable
from typing import TypeVar

Report = Callable[[str, float], None]
"""Takes what is being done and the share of the job that is done. It raises Cancelled once she has cancelled."""

Result = TypeVar("Result")
Work = Callable[[Report], Result]


class Cancelled(BaseException):
    """Not an error, so that nothing that handles errors takes it for one."""


def unreported(_activity: str, _share: float) -> None:
    return
