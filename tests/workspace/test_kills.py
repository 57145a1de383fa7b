"""Kills a process at random moments while it decides and saves. TMCLEAN_KILLS sets how often."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from tests.memories import opened, unit, write_tmx
from tests.workspace.killed_reviewer import UNCHECKED, state_of

KILLS = int(os.environ.get("TMCLEAN_KILLS", "15"))
KILLS_FOR_EACH_MEMORY = 5
SOURCES = [f"Door {n}" for n in range(12)]


def read(path):
    return {tu[-2][0].text: tu[-1][0].text for tu in ElementTree.parse(path).iter("tu")}


def run_and_kill(path, seed, chance):
    command = [sys.executable, "-m", "tests.workspace.killed_reviewer", path, str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as reviewer:
        said = [reviewer.stdout.readline() for _ in range(chance.randint(1, 16))]
        try:
            reviewer.wait(chance.uniform(0, 0.03))
        except subprocess.TimeoutExpired:
            reviewer.kill()
        else:
            raise AssertionError("The reviewer stopped by itself.")
        return [json.loads(line) for line in [*said, *reviewer.stdout]]


def test_no_kill_loses_a_decision_or_damages_a_file(tmp_path):
    chance = random.Random(1)
    for kill in range(KILLS):
        if kill % KILLS_FOR_EACH_MEMORY == 0:
            (folder := tmp_path / str(kill)).mkdir()
            path = write_tmx(
                folder / "memory.tmx", *(unit(source, source.replace("Door", "Tür")) for source in SOURCES)
            )
        on_disk = [read(path)]
        said = run_and_kill(path, kill, chance)

        saves = [state for what, state in said if what == "saving"]
        is_saving = said[-1][0] == "saving"
        assert read(path) in (on_disk + saves)[-2 if is_saving else -1 :]
        assert {source for file in folder.glob("*.tmx") for source in read(file)} == set(SOURCES)
        with opened(path, settings=UNCHECKED) as document:
            last_done = [state for what, state in said if what == "done"][-1]
            assert state_of(document) in (last_done, said[-1][1])
            assert not document.decisions_not_restored
