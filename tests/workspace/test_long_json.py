"""The journal's JSON, which older releases wrote on one line and must still be able to read."""

import json

import pytest

from tmclean_gui.workspace import long_json


def body_with(count):
    rows = [{"key": at, "text": f"two\nlines ]{at}"} for at in range(count)]
    return {"name": "a\nb", "decisions": rows, "acceptances": [], "waiting": rows[:2]}


def read(text):
    return {name: value if name == "name" else list(value) for name, value in long_json.loads(text).items()}


@pytest.mark.parametrize("count", [0, 1, 1000, 2501])
def test_it_is_plain_json_and_reads_back(count):
    body = body_with(count)
    text = long_json.dumps(body | {"decisions": iter(body["decisions"])})
    assert json.loads(text) == read(text) == body


def test_json_on_one_line_is_read_too():
    assert read(json.dumps(body_with(1500)).encode()) == body_with(1500)
    assert long_json.loads(long_json.dumps(None)) is None
