"""The steps taken and undone, and the decisions that they add up to."""

from typing import NamedTuple

from tmclean_gui.workspace.decision import Decision, Step


class Taken(NamedTuple):
    number: int
    """The journal's number for the step."""
    step: Step
    reverse: Step


class History:
    def __init__(self) -> None:
        self.decisions: dict[int, Decision] = {}
        self.done: list[Taken] = []
        self.undone: list[Taken] = []

    def do(self, number: int, step: Step) -> None:
        reverse = Step(
            step.name,
            {pair_id: self.decisions.get(pair_id) for pair_id in step.decisions},
            {acceptance: not holds for acceptance, holds in step.acceptances.items()},
            step.shown_at,
        )
        self.done.append(Taken(number, step, reverse))
        self.undone.clear()
        self._apply(step)

    def undo(self) -> Step:
        """Returns the step that takes the last one back."""
        self.undone.append(taken := self.done.pop())
        return self._apply(taken.reverse)

    def redo(self) -> Step:
        self.done.append(taken := self.undone.pop())
        return self._apply(taken.step)

    def _apply(self, step: Step) -> Step:
        for pair_id, decision in step.decisions.items():
            if decision is None:
                self.decisions.pop(pair_id, None)
            else:
                self.decisions[pair_id] = decision
        return step
