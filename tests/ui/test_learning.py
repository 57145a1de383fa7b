from PySide6.QtCore import Qt

from tests.memories import partly_translated, unit, write_tmx
from tmclean_gui.checks.doubt import LEAST, MOST
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.workspace import actions, lessons
from tmclean_gui.workspace.history import LARGE_STEP
from tmclean_gui.workspace.index import DECIDED, Category

REVIEW = Category(Verdict.REVIEW)


def test_the_slider_changes_the_counts_without_a_scan(translator, qtbot, tmp_path):
    translator.open(partly_translated(tmp_path))
    document, sensitivity, flagged = translator.document, translator.window.sensitivity, {}
    translator.page.categories.current = REVIEW
    for key in (Qt.Key.Key_Home, Qt.Key.Key_End):
        qtbot.keyClick(sensitivity.slider, key)
        flagged[document.index.sensitivity] = translator.grid.rows.rowCount(), sensitivity.count.text()
    assert flagged[LEAST][0] < flagged[MOST][0] == document.index.counts()[REVIEW]
    assert flagged[MOST][1].startswith("Higher (+4)")
    assert translator.document is document
    assert translator.window.desk.scan is None


def test_her_decisions_reorder_the_queue_and_are_never_undone(translator, qtbot, tmp_path):
    numbers = [unit(f"Wait {n} days.", f"Warten Sie {n + 1} Tage.") for n in range(20, 50)]
    links = [unit(f"See https://a.example/{n}x now.", f"Siehe jetzt https://b.example/{n}x.") for n in range(20, 50)]
    translator.open(write_tmx(tmp_path / "a.tmx", *numbers, *links))
    document, desk, learning = translator.document, translator.window.desk, translator.window.learning
    learning.pause.setInterval(0)
    translator.page.categories.current = REVIEW
    before = document.index.ids(REVIEW).tolist()
    first_kind, other_kind = sorted((range(1, 31), range(31, 61)), key=lambda kind: before[-1] in kind)
    with qtbot.waitSignal(learning.learned, timeout=120_000):
        desk.do(actions.accept(list(document.entries(first_kind[:20]))))
        desk.do(actions.reject(list(document.entries(other_kind[:20]))))
    assert lessons.count() == 40
    desk.do(actions.reject([document.entry(other_kind[20])]))
    queue = [at for at in document.index.ids(REVIEW).tolist() if at != translator.grid.current_id]
    assert queue == sorted(queue, key=lambda at: at in first_kind)
    assert document.index.counts()[DECIDED] == 41

    desk.undo()
    desk.undo()
    translator.wait(lambda: lessons.count() == 20)
    translator.answers = ["Forget"]
    learning.reset.trigger()
    assert (lessons.count(), document.index.ranks, document.index.counts()[DECIDED]) == (0, None, 20)


def test_a_large_step_is_stored_shown_and_undone_whole(translator, tmp_path):
    size = LARGE_STEP + 10
    translator.open(write_tmx(tmp_path / "a.tmx", *(unit(f"Step {n}", f"Schritt {n}") for n in range(size))))
    document, desk = translator.document, translator.window.desk
    desk.do(actions.reject(list(document.entries(range(1, size + 1)))))
    assert (document.index.counts()[DECIDED], document.unsaved_files()) == (size, [0])
    desk.undo()
    assert (document.index.counts()[DECIDED], document.unsaved_files()) == (0, [])
