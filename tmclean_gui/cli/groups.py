"""Lets a command take a set of options that several commands share as one parameter."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any


class OptionGroup:
    @classmethod
    def maker(cls) -> Callable[..., "OptionGroup"]:
        """Its parameters are the group's options."""
        return cls


def with_groups_spread(command: Callable[..., None]) -> Callable[..., None]:
    """As Typer needs it: each parameter whose type is an OptionGroup gives way to that group's options."""
    parameters: list[inspect.Parameter] = []
    makers: dict[str, Callable[..., OptionGroup]] = {}
    for name, parameter in inspect.signature(command).parameters.items():
        if isinstance(kind := parameter.annotation, type) and issubclass(kind, OptionGroup):
            makers[name] = kind.maker()
            parameters += inspect.signature(makers[name]).parameters.values()
        else:
            parameters.append(parameter)

    @wraps(command)
    def run(**given: Any) -> None:
        for name, make in makers.items():
            given[name] = make(**{option: given.pop(option) for option in inspect.signature(make).parameters})
        command(**given)

    signature = inspect.Signature([one.replace(kind=one.KEYWORD_ONLY) for one in parameters])
    run.__signature__ = signature  # type: ignore[attr-defined]
    run.__annotations__ = {one.name: one.annotation for one in parameters}
    return run
