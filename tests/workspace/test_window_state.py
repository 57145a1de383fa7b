import json
from pathlib import Path

import pytest

from tmclean_gui.workspace.window_state import WindowState, load_state, remember

FORMAT_1 = {
    "format": 1,
    "theme": "dark",
    "text_percent": 125,
    "shows_invisibles": True,
    "geometry": "AAAA",
    "splitters": {"grid and pane": "BBBB"},
    "columns": {"problem": 200},
    "recent": [["/a.tmx", "/b.tmx"]],
}


def test_format_1_opens_whole_and_a_change_keeps_the_rest(home):
    (home / "window.json").write_text(json.dumps(FORMAT_1))
    remember(theme="light")
    recent = ((Path("/a.tmx"), Path("/b.tmx")),)
    assert load_state() == WindowState("light", 125, True, "AAAA", {"grid and pane": "BBBB"}, {"problem": 200}, recent)


@pytest.mark.parametrize("content", [b"", b"\xff\x00{", b"[]", b"[" * 100_000], ids=["empty", "bytes", "list", "deep"])
def test_a_damaged_file_gives_the_defaults_and_is_replaced(home, content):
    (home / "window.json").write_bytes(content)
    assert load_state() == WindowState()
    remember(text_percent=110)
    assert load_state().text_percent == 110


def test_a_damaged_part_costs_only_itself(home):
    damaged = {"text_percent": "big", "columns": {"problem": None}, "recent": [[], 3, [4], ["/a.tmx"], ["\0"]]}
    (home / "window.json").write_text(json.dumps(FORMAT_1 | damaged))
    state = load_state()
    assert (state.theme, state.text_percent, state.columns, state.recent) == ("dark", 100, {}, ((Path("/a.tmx"),),))


def test_a_newer_file_is_never_written_over(home):
    (path := home / "window.json").write_text(text := json.dumps({"format": 2, "theme": "dark"}))
    remember(theme="light")
    assert path.read_text() == text


def test_a_file_that_cannot_be_written_stops_nothing(home):
    (home / "window.json").mkdir()
    remember(theme="dark")
    assert load_state() == WindowState()
