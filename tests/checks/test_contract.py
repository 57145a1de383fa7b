"""What holds for every check, whatever it is given."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checks.case_tables import CASES
from tests.checks.running import make_pair
from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.profile import Profile
from tmclean_gui.formats.inline import write_segment
from tmclean_gui.formats.markup import is_well_formed
from tmclean_gui.text.segment import TAG

EVERYTHING = Profile("Everything", CHECKS, {})
MAY_BE_SAFE = {"edge-space", "double-space", "punctuation-space", "mojibake", "escape", "invisible", "normalization"}
LANGUAGES = ["en-de", "en-fr", "de-en", "en-ja", "zh-en", "en-ar", "en-es", "en-ru", "en-th", "xx-yy"]
PIECES = [
    *("the", "Door", "Tür", "nicht", "дверь", "ドア", "门", "باب", "PDF", "AB-12", "Ã¼", "e\u0301", "🙂"),
    *(
        " ",
        " ",
        "  ",
        "\u00a0",
        "\u200b",
        "\n",
        ".",
        ",",
        ":",
        "?",
        "!",
        "(",
        ")",
        '"',
        "«",
        "»",
        "。",
        "&amp;",
        "&amp;amp;",
    ),
    *("3", "1,250.75", "2.5", "٣", "万", " kg", "%s", "{name}", "https://example.org/a", "&lt;b&gt;"),
    *('<ph x="1"/>', '<bpt i="1" x="2">&lt;b&gt;</bpt>', '<ept i="1">&lt;/b&gt;</ept>', '<g id="3">word</g>'),
]
contents = st.lists(st.sampled_from(PIECES), max_size=10).map("".join)
pairs = st.builds(make_pair, st.sampled_from(LANGUAGES), contents, contents) | st.sampled_from(
    [c["pair"] for c in CASES]
)


@pytest.mark.parametrize("check", CHECKS.values(), ids=CHECKS)
def test_a_check_explains_itself(check):
    summary, _, details = type(check).__doc__.partition("\n\n")
    assert summary.endswith((".", ".”"))
    assert details.strip()
    assert check.title[0].isupper()


@pytest.mark.parametrize("languages", LANGUAGES)
def test_a_pair_without_text_gets_no_finding_but_empty(languages):
    pair = make_pair(languages, "", "")
    assert [finding.check for finding in Checker.for_memory(EVERYTHING, [pair]).check(pair)] == ["empty"]


@settings(max_examples=1000)
@given(pairs, st.booleans())
def test_findings_and_fixes_are_sound(pair, working_file):
    checker = Checker.for_memory(EVERYTHING, [pair], working_file)
    for finding in checker.check(pair):
        assert finding.message.strip()
        assert TAG not in finding.message
        assert all(0 <= span.start <= span.end <= len(getattr(pair, span.side).text) for span in finding.spans)
        if not finding.fix:
            continue
        fixed = finding.fix.applied_to(pair)
        assert fixed != pair
        assert all(is_well_formed(write_segment(segment)) for segment in fixed[:2])
        assert fixed.source == pair.source or not working_file
        if finding.check not in ("tag", "swapped"):
            assert (fixed.source.tags, fixed.target.tags) == (pair.source.tags, pair.target.tags)
        if finding.fix.safe:
            assert finding.check in MAY_BE_SAFE
            assert fixed.source == pair.source or finding.check == "mojibake"

    settled, _ = checker.fix_safely(pair, frozenset(CHECKS))
    assert checker.fix_safely(settled, frozenset(CHECKS)) == (settled, [])
