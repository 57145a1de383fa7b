"""A whole-target suggestion in a working file that has comments and tracked changes."""

import pytest

from tests.formats.test_xliff import document_of, studio_unit
from tests.memories import opened, save
from tmclean_gui.workspace.keeping import TRACKED, Keeper
from tmclean_gui.workspace.store import Store

LID = "Schließen Sie den Deckel."
COMMENT = '<mrk mtype="x-sdl-comment" sdl:cid="{}">{}</mrk>'.format


def keep_first(tmp_path, *targets):
    path = document_of("SDLXLIFF", tmp_path, *(studio_unit("Close the lid.", target) for target in targets))
    with opened(path) as document:
        keeper = Keeper.of(document, "inconsistent-target", False)
        with Store(keeper.folder) as store:
            kept, other = keeper.contenders(store, [1, 2]).values()
        ruling = keeper.keep(kept, [other])
        document.do(ruling.step)
        save(document)
    return ruling, path.read_text(encoding="utf-8")


def test_the_borrowers_comments_stay_around_the_new_text(tmp_path):
    _, text = keep_first(tmp_path, COMMENT("lent", LID), f"{COMMENT('a', 'Klappe')} {COMMENT('b', 'zu')}.")
    assert COMMENT("a", COMMENT("b", LID)) in text
    assert text.count('"lent"') == 1


@pytest.mark.parametrize("kind", ["x-sdl-added", "x-sdl-deleted"])
def test_tracked_changes_are_left_to_her(kind, tmp_path):
    tracked = f'Klappe <mrk mtype="{kind}" sdl:revid="1">jetzt </mrk>zu.'
    ruling, text = keep_first(tmp_path, LID, tracked)
    assert ruling.left == {TRACKED: 1}
    assert tracked in text
