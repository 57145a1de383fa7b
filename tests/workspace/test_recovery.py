"""Decisions come back after the window has gone, however it went."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.memories import entries_of, opened, save, unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.formats.sources import Source
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.journal import _name
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.session import Session
from tmclean_gui.workspace.settings import Settings

ONE, TWO, THREE, FOUR = (unit(f"Door {n}", f"Tür {n}") for n in (1, 2, 3, 4))


@pytest.fixture
def path(tmp_path):
    return write_tmx(tmp_path / "memory.tmx", ONE, TWO, THREE)


def set_target(document, pair_id, text):
    entry = document.entry(pair_id)
    document.do(actions.edit(document, entry, entry.pair.source, Segment(text)))


def targets(document):
    return [None if entry.rejection else entry.pair.target.text for entry in entries_of(document)]


def test_decisions_come_back_with_undo_and_redo(path):
    with opened(path) as document:
        set_target(document, 1, "Tor 1")
        document.do(actions.reject([document.entry(2)]))
        document.do(actions.reject([document.entry(3)]))
        document.undo()
    with opened(path) as document:
        assert targets(document) == ["Tor 1", None, "Tür 3"]
        document.redo()
        assert targets(document) == ["Tor 1", None, None]
        for _ in range(3):
            document.undo()
        assert targets(document) == ["Tür 1", "Tür 2", "Tür 3"]


@pytest.mark.parametrize("name", ["memory.tmx", "clean.tmx"])
def test_what_was_saved_is_not_applied_twice(tmp_path, name):
    path = write_tmx(tmp_path / "memory.tmx", ONE, ONE, TWO)
    with opened(path) as document:
        document.do(actions.reject([document.entry(1)]))
        save(document, tmp_path / name)
    with opened(tmp_path / name) as document:
        assert targets(document) == ["Tür 1", "Tür 2"]
        assert not document.history.done


@pytest.mark.parametrize("name", ["memory.tmx", "clean.tmx"])
def test_an_undo_after_saving_comes_back(path, name):
    with opened(path) as document:
        document.do(actions.reject([document.entry(2)]))
        save(document, path.with_name(name))
        document.undo()
    with opened(path.with_name(name)) as document:
        assert targets(document) == ["Tür 1", "Tür 2", "Tür 3"]
        assert document.unsaved_files() == [0]
        assert document.scan_work is None, "the first scan still serves"
        save(document)
    assert "Tür 2" in path.with_name(name).read_text(encoding="utf-8")


def test_decisions_carry_over_to_the_units_that_still_match(path):
    with opened(path) as document:
        set_target(document, 1, "Tor 1")
        set_target(document, 2, "Tor 2")
        document.do(actions.reject([document.entry(3)]))
    write_tmx(path, FOUR, THREE, TWO.replace("Tür", "Pforte"), ONE)
    for not_restored in (1, 0):
        with opened(path) as document:
            assert targets(document) == ["Tür 4", None, "Pforte 2", "Tor 1"]
            assert document.decisions_not_restored == not_restored


def test_decisions_after_a_save_carry_over_too(tmp_path):
    path = write_tmx(tmp_path / "memory.tmx", ONE, ONE, ONE, TWO)
    with opened(path) as document:
        document.do(actions.reject([document.entry(1)]))
        set_target(document, 4, "Tor 2")
        save(document)
        set_target(document, 3, "Tor 1")
        set_target(document, 4, "Pforte 2")
    path.write_bytes(path.read_bytes().replace(b"<body>", f"<body>{FOUR}".encode()))
    with opened(path) as document:
        assert targets(document) == ["Tür 4", "Tür 1", "Tor 1", "Pforte 2"]


def test_a_rejected_duplicate_does_not_take_the_last_copy_with_it(tmp_path):
    path = write_tmx(tmp_path / "memory.tmx", ONE, ONE)
    with opened(path) as document:
        document.do(actions.reject([document.entry(1)]))
    with opened(write_tmx(path, ONE)) as document:
        assert targets(document) == ["Tür 1"]


def test_a_jobs_decisions_are_there_when_one_file_is_opened_alone(path, tmp_path):
    other = write_tmx(tmp_path / "other.tmx", FOUR, ONE)
    with opened(path, other) as document:
        document.do(actions.reject(list(document.entries([1, 4]))))
    with opened(other) as document:
        assert targets(document) == [None, "Tür 1"]
        document.undo()
    with opened(path, other) as document:
        assert targets(document) == [None, "Tür 2", "Tür 3", "Tür 4", "Tür 1"]
        document.undo()
        assert None not in targets(document)


def test_a_step_undone_in_one_file_alone_does_not_confuse_the_job(path, tmp_path):
    other = write_tmx(tmp_path / "other.tmx", FOUR)
    with opened(path, other) as document:
        document.do(actions.reject(list(document.entries([1, 4]))))
    for paths in ([other], [path, other]):
        with opened(*paths) as document:
            document.undo()
    with opened(path, other) as document:
        assert None not in targets(document)
        document.redo()
        assert targets(document) == [None, "Tür 2", "Tür 3", None]


def test_decisions_outlast_a_file_that_was_half_written(path):
    whole = path.read_bytes()
    with opened(path) as document:
        set_target(document, 1, "Tor 1")
        set_target(document, 3, "Tor 3")
    path.write_bytes(whole[: whole.index(b"Door 2")])
    for _ in range(2):
        with opened(path) as document:
            assert targets(document)[0] == "Tor 1"
    path.write_bytes(whole)
    with opened(path) as document:
        assert targets(document) == ["Tor 1", "Tür 2", "Tor 3"]


def test_decisions_outlast_trying_the_wrong_encoding(path):
    with opened(path) as document:
        set_target(document, 1, "Tor 1")
    for encoding, first in (("cp1252", "TÃ¼r 1"), ("utf-8", "Tor 1")):
        with Document(Session([Source(path, encoding)], keeps_decisions=True), Settings()) as document:
            document.scan_here(unreported)
            assert targets(document)[0] == first


def test_decisions_follow_a_renamed_file(path):
    with opened(path) as document:
        set_target(document, 1, "Tor 1")
    with opened(path.rename(path.with_name("renamed.tmx"))) as document:
        assert targets(document)[0] == "Tor 1"


def test_a_journal_of_format_1_opens_whole(home, tmp_path):
    """The fixture is what the first release wrote. It must never be regenerated."""
    bold = '<bpt i="1" x="1">&lt;b&gt;</bpt>{}<ept i="1">&lt;/b&gt;</ept>'
    tagged = unit(f"Press {bold.format('Start')}.", f"Drücken Sie {bold.format('Start')}.", 'tuid="start"')
    path = write_tmx(tmp_path / "memory.tmx", ONE, ONE, tagged, unit("Wait 3 days.", "Warten Sie 5 Tage."))
    script = (Path(__file__).parent / "journal-format-1.sql").read_text(encoding="utf-8")
    (home / "decisions").mkdir()
    with closing(sqlite3.connect(home / "decisions" / "decisions.sqlite")) as database:
        database.executescript(script.replace("PATH", _name(path)))

    with opened(path) as document:
        assert targets(document) == ["Tür 1", None, "Drücken Sie \ufffcStart\ufffc. Bitte.", "Warten Sie 5 Tage."]
        assert document.entry(3).pair.target.tags == document.entry(3).record.pair.target.tags
        assert [finding.check for finding in document.entry(4).accepted] == ["number"]
        assert (len(document.history.done), len(document.history.undone)) == (3, 1)
        assert not any(
            decision.change.cuts or decision.change.joined for decision in document.history.decisions.values()
        )
    with closing(sqlite3.connect(home / "decisions" / "decisions.sqlite")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (2,), "or the first release would drop a split"


def test_a_newer_journal_is_left_alone_and_an_unreadable_one_is_set_aside(path, home):
    with opened(path):
        journal = home / "decisions" / "decisions.sqlite"
    with closing(sqlite3.connect(journal)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(UserError, match="newer TMClean"), opened(path):
        pass
    journal.write_bytes(b"not a database" * 100)
    with opened(path) as document:
        assert document.session.journal.set_aside.read_bytes() == b"not a database" * 100
