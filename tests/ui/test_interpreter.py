"""What keeps Python from holding up the window."""

import gc
import subprocess
import sys
import weakref

from tests.memories import unit, write_tmx
from tmclean_gui.ui.interpreter import collect_garbage

JOBS = """
import multiprocessing, operator
from functools import partial
from tmclean_gui.workspace.jobs import Job, keep_a_process_ready

keep_a_process_ready()
for is_lost in (False, True):
    (ready,) = multiprocessing.active_children()
    if is_lost:
        ready.kill()
        ready.join()
    print(Job.in_process(partial(operator.is_not, None)).result(), ready.is_alive())
"""


class Knot:
    pass


def test_a_large_heap_is_not_walked_but_is_freed_and_later_cycles_are_too():
    gc.disable()
    try:
        heap = [Knot() for _ in range(100_000)]
        collect_garbage()
        assert gc.get_freeze_count() > len(heap)
        knots = [Knot() for _ in range(1000)]
        knots[0].others = knots
        gone = weakref.ref(heap[0]), weakref.ref(knots[0])
        del knots
        collect_garbage()
        del heap
        assert [one() for one in gone] == [None, None]
    finally:
        gc.unfreeze()
        gc.enable()


def test_the_ready_process_is_used_replaced_and_does_not_keep_the_program_open():
    ended = subprocess.run([sys.executable, "-c", JOBS], capture_output=True, text=True, timeout=300, check=True)
    assert (ended.stdout, ended.stderr) == ("True False\nTrue False\n", "")


def test_closed_documents_that_frozen_cycles_hold_do_not_pile_up(translator, tmp_path):
    memory = write_tmx(tmp_path / "a.tmx", unit("Open the door.", "Öffnen Sie die Tür."))
    translator.open(memory)
    dialog, first = Knot(), weakref.ref(translator.document)
    dialog.itself, dialog.document = dialog, translator.document
    gc.freeze()
    try:
        del dialog
        translator.window.files.close.trigger()
        translator.open(memory)
        translator.window.files.close.trigger()
        assert first() is None
    finally:
        gc.unfreeze()
