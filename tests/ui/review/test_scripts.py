"""Input methods, and text that runs from right to left."""

import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tests.memories import unit, write_tmx
from tmclean_gui.text.segment import Segment
from tmclean_gui.ui.review.typesetting import with_quotes_isolated
from tmclean_gui.ui.run_delegate import kept_joined
from tmclean_gui.ui.runs import Run, excerpt_start


@pytest.fixture
def composing(translator, tmp_path):
    units = (unit(f"Wait {n} days.", f"{n + 1}日間待ちます。", languages=("en", "ja")) for n in (36, 50))
    translator.open(write_tmx(tmp_path / "a.tmx", *units))
    translator.go_to(1)
    translator.press("Ctrl+E")
    translator.press("End")
    QApplication.sendEvent(translator.pane.target, QInputMethodEvent("にほん", []))
    return translator


def test_no_key_gives_a_command_while_she_composes(composing):
    for keys in ("Ctrl+1", "Ctrl+W", "Ctrl+J", "Ctrl+Return"):
        composing.press(keys)
    assert composing.document.history.done == []
    assert composing.pane.target.hasFocus() and composing.pane.target.segment().text.endswith("。にほん")


@pytest.mark.parametrize("way", ["button", "another row"])
def test_a_composition_is_kept_when_she_moves_on(composing, way):
    composing.click("Save edit") if way == "button" else composing.go_to(2)
    assert composing.document.entry(1).pair.target.text == "37日間待ちます。にほん"
    assert composing.document.entry(2).decision is None


def test_cancelling_the_edit_drops_the_composition(composing):
    composing.click("Cancel edit")
    assert not composing.pane.is_changed and composing.document.history.done == []


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("Source has “3”, target has “4”.", "Source has “3”, target has “4”."),
        ("It has “ملف”, 3 times.", "It has “\u2068ملف\u2069”, 3 times."),
        ("“קובץ” is missing.", "\u200e“\u2068קובץ\u2069” is missing."),
    ],
)
def test_a_quotation_keeps_its_direction_to_itself(message, shown):
    assert with_quotes_isolated(message) == shown


@pytest.mark.parametrize(
    ("before", "after", "joiner"), [("بي", "ت", "\u200d"), ("دا", "ر", ""), ("بيت ", "كبير", ""), ("ho", "me", "")]
)
def test_a_highlight_keeps_the_letters_of_an_arabic_word_joined(before, after, joiner):
    runs = kept_joined([Run(Segment(before)), Run(Segment(after))])
    assert [run.segment.text for run in runs] == [before + joiner, joiner + after]


def test_an_excerpt_fills_its_cell_and_begins_at_a_word_where_there_are_words():
    words, japanese = "Abtropfschale " * 20, "待" * 200
    assert excerpt_start(words, 30) == 0
    assert words[excerpt_start(words, len(words) - 1) :] == "Abtropfschale " * 5
    assert excerpt_start(japanese, 100) == 60
