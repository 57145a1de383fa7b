import pytest

from tmclean_gui.classifier.meaning.clock import on_the_same_clock


@pytest.mark.parametrize(
    ("text", "other", "rewritten"),
    [
        ("from 8 a.m. to 6 p.m. daily", "von 8 bis 18 Uhr", "from 8      to 18     daily"),
        ("at 11:30PM", "à 23 h 30", "at 23:30  "),
        ("at 6 pm", "a las 6 de la tarde", "at 6   "),
        ("at 6 pm", "a las 6 p.m.", "at 6 pm"),
        ("6 amps, 450 pm", "18", "6 amps, 450 pm"),
    ],
)
def test_a_time_is_written_as_the_other_side_writes_it(text, other, rewritten):
    assert on_the_same_clock(text, other) == rewritten
