"""Decides and saves without end, saying what it is about to do, until it is killed."""

import json
import os
import random
import sys
from pathlib import Path

from tests.memories import entries_of, opened, save
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.settings import Settings

UNCHECKED = Settings()


def state_of(document, step=None):
    """What a save would write: each kept unit's source with its target."""
    state = {}
    for entry in entries_of(document):
        decision = step.decisions.get(entry.id, entry.decision) if step else entry.decision
        if not (decision and decision.change.rejection):
            state[entry.pair.source.text] = (
                decision.applied_to(entry.record.pair) if decision else entry.record.pair
            ).target.text
    return state


def say(what, state):
    # One write, so that a kill cannot cut a line.
    os.write(sys.stdout.fileno(), f"{json.dumps([what, state])}\n".encode())


def review(path, seed):
    chance = random.Random(seed)
    with opened(path, settings=UNCHECKED) as document:
        say("done", state_of(document))
        while True:
            entry, history = chance.choice(entries_of(document)), document.history
            match chance.choice(["edit", "edit", "reject", "undo", "save", "save"]):
                case "save":
                    say("saving", state_of(document))
                    save(document)
                case "undo" if history.done:
                    say("about to", state_of(document, history.done[-1].reverse))
                    document.undo()
                case "reject" if len(state_of(document)) > 5:
                    say("about to", state_of(document, step := actions.reject([entry])))
                    document.do(step)
                case _:
                    step = actions.edit(document, entry, entry.pair.source, Segment(f"Tor {chance.randrange(10**6)}"))
                    say("about to", state_of(document, step))
                    document.do(step)
            say("done", state_of(document))


if __name__ == "__main__":
    review(Path(sys.argv[1]), int(sys.argv[2]))
