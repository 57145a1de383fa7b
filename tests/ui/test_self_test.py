import subprocess
import sys

import pytest

from tmclean_gui.formats.imports import po
from tmclean_gui.ui.self_test.parts import late_imports


def self_test(sabotage=""):
    script = f"import sys\n{sabotage}\nfrom tmclean_gui.__main__ import main\nmain()"
    return subprocess.run([sys.executable, "-c", script, "self-test"], capture_output=True, text=True, errors="replace")


def test_it_passes_and_leaves_her_data_alone(home):
    ran = self_test()
    assert (ran.returncode, ran.stdout.splitlines()[-1]) == (0, "The self-test passed."), ran.stderr
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("sabotage", "step"),
    [
        ("sys.modules['ftfy'] = None", "Modules"),
        ("from tmclean_gui.workspace import atomic; atomic.Staged.commit = lambda _: None", "Edit and save"),
    ],
    ids=["a library is missing", "saving does nothing"],
)
def test_it_fails_when(sabotage, step):
    ran = self_test(sabotage)
    assert (ran.returncode, ran.stdout.splitlines()[-1]) == (1, f"FAILED  {step}")


def test_imports_inside_functions_are_found():
    assert "translate.storage.pypo" in set(late_imports(po))
