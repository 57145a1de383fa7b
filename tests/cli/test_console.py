import subprocess
import sys

import pytest

from tmclean_gui.cli.console import until_the_reader_leaves

FLOOD = """
from tmclean_gui.cli.console import until_the_reader_leaves
with until_the_reader_leaves():
    while True:
        print("line")
"""


def test_a_reader_that_leaves_early_is_no_error():
    with subprocess.Popen([sys.executable, "-c", FLOOD], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as writer:
        writer.stdout.readline()
        writer.stdout.close()
        assert (writer.stderr.read(), writer.wait()) == (b"", 0)


def test_other_failures_are_not_hidden():
    with pytest.raises(OSError, match="full"), until_the_reader_leaves():
        raise OSError(28, "The disk is full")
