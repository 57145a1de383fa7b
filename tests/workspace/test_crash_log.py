import subprocess
import sys

import pytest

from tmclean_gui.workspace import crash_log
from tmclean_gui.workspace.workers import Workers


def fail(error):
    try:
        raise error
    except Exception as raised:
        return crash_log.unexpected(raised)


def test_an_error_in_a_worker_is_logged_with_its_place_and_without_its_text():
    from tmclean_gui.text.dates import tmx_date

    with Workers(parallel=True) as workers, pytest.raises(AttributeError) as failure:
        list(workers.map(tmx_date, [("the secret merger",)]))
    failure.value.add_note("the secret merger")
    problem = crash_log.unexpected(failure.value)
    assert isinstance(problem, crash_log.UnexpectedError)
    assert "\n  text/dates.py:" in crash_log.logged()
    assert "secret" not in crash_log.logged() + str(problem)


def test_the_system_s_error_number_is_logged_but_not_her_file_s_name():
    fail(FileNotFoundError(2, "No such file", "Merger.tmx"))
    assert "FileNotFoundError 2\n  test_crash_log.py:" in crash_log.logged()
    assert "Merger" not in crash_log.logged()


def test_the_log_does_not_grow_without_end(monkeypatch):
    monkeypatch.setattr(crash_log, "MOST_BYTES", 1000)
    for _ in range(50):
        fail(KeyError())
    fail(IndexError())
    assert crash_log.log_path().stat().st_size < 2500
    assert "IndexError" in crash_log.logged()


def test_a_hard_crash_leaves_its_place_in_the_log():
    script = "from tmclean_gui.workspace.crash_log import *\ndef doomed(): os.abort()\nlog_hard_crashes(); doomed()"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode != 0
    assert "in doomed" in crash_log.logged()
