"""Listing and revoking accepted findings."""

from contextlib import closing

from PySide6.QtCore import QObject

from tests.memories import unit, write_tmx
from tmclean_gui.ui import accepted, plain
from tmclean_gui.ui.desk import Desk
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.journal import Journal


def test_revoking_is_one_step_and_brings_the_unit_back(translator, tmp_path):
    def revoke_all(dialog):
        dialog.table.selectAll()
        dialog.revoke.click()
        dialog.reject()

    translator.open(write_tmx(tmp_path / "a.tmx", unit("Open door 12 now.", "Öffnen Sie jetzt Tür 13.")))
    translator.press("Ctrl+Return")
    assert not translator.document.entry(1).findings
    translator.answers.append(revoke_all)
    translator.window.accepted.trigger()
    assert translator.document.entry(1).findings
    assert translator.grid.rows.rowCount() == 1
    translator.window.review.undo.trigger()
    assert not translator.document.entry(1).findings


def test_a_search_among_very_many_is_revoked_with_no_file_open(qtbot, qtmodeltester, monkeypatch):
    many = [Acceptance("", "en", "de", f"Door {n}", f"Tür {n}", "term", "ab"[n % 2] * 5) for n in range(50_000)]
    monkeypatch.setattr(plain, "ask", lambda *_: "Revoke")
    with closing(Journal()) as journal:
        journal.write("do", None, {}, dict.fromkeys(many, True))
        owner = QObject()
        qtbot.addWidget(dialog := accepted.AcceptedDialog(None, Desk(owner), journal.accepted()))
        dialog.show()
        dialog.search.setText("AAAAA")
        dialog.table.selectAll()
        dialog.revoke.click()
        assert set(journal.accepted()) == set(many[1::2])
    dialog.search.setText("Door 4999")
    assert dialog.count.text() == "6 of 25,000 accepted findings"
    qtmodeltester.check(dialog.model)
