"""How the pane shows a unit."""

import pytest

from tests.memories import unit, write_tmx
from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.ui import words


@pytest.mark.parametrize(
    ("written", "shown"),
    [("x-Client:SinglePicklist", "Client"), ("Att::Client", "Client"), ("dc:subject", "dc:subject"), ("x-", "x-")],
)
def test_a_field_goes_by_its_own_name(written, shown):
    assert words.field_title(written) == shown


def test_help_has_no_markdown():
    assert not [check.id for check in CHECKS.values() if "`" in "".join(words.help_of(check))]


def test_a_highlight_spares_the_chips_and_editing_starts_at_its_end(translator, tmp_path):
    text = 'Press the <ph x="1">{0}</ph> button and wait until the light is on.'
    translator.open(write_tmx(tmp_path / "a.tmx", unit(text, text)))
    target = translator.pane.target
    marked = [selection.cursor.selectedText() for selection in target.extraSelections()]
    assert marked == ["Press the ", " button and wait until the light is on."]
    translator.press("F2")
    assert target.textCursor().atEnd()


def test_a_decision_on_several_units_is_announced(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", *(unit(f"Door {n}", f"Tür {n}") for n in (1, 2, 3))))
    translator.go_to(1)
    translator.press("Ctrl+A")
    translator.press("Del")
    assert "Reject 3 units" in translator.window.statusBar().currentMessage()
