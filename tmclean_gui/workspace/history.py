"""The steps taken and undone, and the decisions that they add up to."""

from typing import NamedTuple

from tmclean_gui.workspace.decision import Decision, Step

LARGE_STEP = 3000
"""A step with more decisions and acceptances than this is taken on a thread, while the window goes on painting."""


def is_large(step: Step) -> bool:
    return len(step.decisions) + len(step.acceptances) > LARGE_STEP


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

    def release(self) -> None:
        """Frees the steps a part at a time, since freeing them at once would hold up every thread."""
        steps = [step for taken in (*self.done, *self.undone) for step in (taken.step, taken.reverse)]
        held = [one for step in steps for part in (step.decisions.values(), step.acceptances) for one in part]
        self.decisions, self.done, self.undone = {}, [], []
        while steps:
            steps.pop()
        while held:
            del held[-LARGE_STEP:]

    def _apply(self, step: Step) -> Step:
        # The window's thread may be walking the decisions meanwhile.
        decisions = self.decisions.copy() if is_large(step) else self.decisions
        for pair_id, decision in step.decisions.items():
            if decision is None:
                decisions.pop(pair_id, None)
            else:
                decisions[pair_id] = decision
        self.decisions = decisions
        return step
