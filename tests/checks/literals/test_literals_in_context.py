"""What the table of cases cannot say: severities, the memory's habits, and odd input."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checks.running import findings_of, make_pair
from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.catalog import UNIT_CHECKS
from tmclean_gui.checks.conventions import Conventions
from tmclean_gui.checks.finding import Severity
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import compose

FAMILY = [check for check in UNIT_CHECKS if ".literals." in type(check).__module__]
BOLD = '<bpt i="1" x="1">&lt;b&gt;</bpt>Start<ept i="1">&lt;/b&gt;</ept>'


def found(check, pair, **context):
    return [finding for finding in findings_of(pair, **context) if finding.check == check]


@pytest.mark.parametrize(
    ("tag", "working_file", "severity"),
    [(BOLD, False, Severity.NOTE), (BOLD, True, Severity.MAJOR), ('<ph x="1"/>', False, Severity.MAJOR)],
)
def test_lost_formatting_is_only_a_note_in_a_memory(tag, working_file, severity):
    pair = make_pair("en-de", f"Press {tag} now.", "Drücken Sie jetzt Start.")
    assert [finding.severity for finding in found("tag", pair, working_file=working_file)] == [severity]


def test_ids_must_agree_only_in_a_working_file():
    pair = make_pair("en-de", 'Press <x id="1"/> now.', 'Drücken Sie jetzt <x id="2"/>.')
    assert not found("tag", pair)
    (finding,) = found("tag", pair, working_file=True)
    assert finding.fix.applied_to(pair).target.tags == pair.source.tags


def test_no_fix_repeats_a_tag_number():
    italic = '<bpt i="{}" x="2">&lt;i&gt;</bpt>OK<ept i="{}">&lt;/i&gt;</ept>'
    pair = make_pair(
        "en-de", f"Press {BOLD} or {italic.format(2, 2)}.", f"Drücken Sie Start oder {italic.format(1, 1)}."
    )
    (finding,) = found("tag", pair)
    assert finding.fix is None


def test_the_decimal_mark_of_the_memory_beats_the_locale():
    memory = [make_pair("en-de", f"It weighs {n}.5 kg.", f"Es wiegt {n}.5 kg.") for n in range(3, 12)]
    assert found("number-format", memory[0])
    assert not found("number-format", memory[0], memory=memory)
    assert found("number-format", make_pair("en-de", "It weighs 2.5 kg.", "Es wiegt 2,5 kg."), memory=memory)


def test_a_localized_link_is_a_note():
    pair = make_pair("en-de", "See https://example.org/en/help now.", "Siehe jetzt https://example.org/de/help.")
    assert [finding.severity for finding in found("url", pair)] == [Severity.NOTE]


def test_a_number_finding_names_and_marks_both_values():
    pair = make_pair("en-de", "They won 22.6 of 36 points.", "Sie holten 22,6 von 38 Punkten.")
    (finding,) = found("number", pair)
    assert finding.message == "Source has 36, target has 38."
    assert [getattr(pair, span.side).text[span.start : span.end] for span in finding.spans] == ["36", "38"]


PIECES = [
    *"0125۳５.,:-  %$€½万千年月()m&_\ufffc",
    *("000", "1990", "9" * 30, " million", " km", " miles", " p.m.", " May ", " ten ", " IV ", "令和", "AB", "°F"),
    *("%s", "%d", "{0}", "<b>", "</b>", "<g1>", "</g1>", " a@b.org ", "www.a.org/"),
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=8).map(lambda pieces: compose(["".join(pieces)]))


@settings(max_examples=300, deadline=None, derandomize=True)
@given(TEXTS, TEXTS, st.sampled_from(["de", "ja", "ar", "ko", "xx"]))
def test_odd_text_gives_sound_findings_and_a_copy_gives_none(source, target, language):
    pair = Pair(source, target, "en", language)
    for check in FAMILY:
        for finding in check.run(Analysis(pair, Conventions(), False)):
            assert all(0 <= span.start <= span.end <= len(getattr(pair, span.side).text) for span in finding.spans)
            assert finding.fix is None or finding.fix.applied_to(pair) != pair
        if check.id != "number-format":
            assert not list(check.run(Analysis(Pair(source, source, "en", "en"), Conventions(), False)))
