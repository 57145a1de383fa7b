from dataclasses import replace

import pytest

from tests.formats.test_xliff import document_of, studio_unit
from tests.memories import entries_of, opened
from tests.slides import MANUAL, ROTATED, SLID, STRAY, TARGETS, WITH_MEANING, in_order, write_pairs
from tmclean_gui.checks.finding import Severity
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.cleanup import what_is_safe
from tmclean_gui.workspace.settings import LeftOut, Rules


def shifted_in(document):
    return {e.id: finding for e in entries_of(document) for finding in e.findings if finding.check == "shifted"}


def scanned(tmp_path, pairs, settings=WITH_MEANING):
    with opened(write_pairs(tmp_path / "a.tmx", pairs), settings=settings) as document:
        return shifted_in(document)


def test_the_finding_says_where_both_sides_belong_and_hides_the_symptoms(tmp_path):
    with opened(write_pairs(tmp_path / "a.tmx", SLID), settings=WITH_MEANING) as document:
        assert list(shifted_in(document)) == [4, 5, 6, 7, 8, 9]
        (first,), (middle,), (last,) = (entry.findings for entry in document.entries([4, 6, 9]))
        assert middle.fix.applied_to(document.entry(6).pair).target.text == TARGETS[5]
    run = "Units 4 to 9 are shifted by one."
    assert first.message == f"The target fits no source nearby; this source's translation is in unit 5. {run}"
    assert middle.message == f"The target belongs to unit 5; this source's translation is in unit 7. {run}"
    assert last.message == f"The target belongs to unit 8; no translation of this source was found. {run}"
    assert (middle.severity, middle.fix.safe, last.fix) == (Severity.MAJOR, False, None)


@pytest.mark.parametrize(
    ("pairs", "summary"),
    [
        (in_order(8, 6, 3, 9, 5, 4, 7), "The targets of units 4 to 10 are out of order."),
        (in_order(4, 5, 6, 7, 9, 10, 11, STRAY, STRAY), "Units 4 to 12 are shifted by one to two."),
        (in_order(5, 6, 7, 8, 9, 3, 4), "Units 4 to 10 are shifted by two."),
    ],
)
def test_the_run_is_described(pairs, summary, tmp_path):
    assert scanned(tmp_path, pairs)[5].message.endswith(summary)


def test_cleaning_spares_the_empty_unit_at_the_end_of_a_slide(tmp_path):
    with opened(write_pairs(tmp_path / "a.tmx", in_order(4, 5, 6, 7, 8, "")), settings=WITH_MEANING) as document:
        assert shifted_in(document)[9].message.startswith(
            "The target is empty; this source's translation is in unit 8."
        )
        assert what_is_safe(document) == {}


def test_a_finding_outlasts_the_rejection_of_its_neighbours(tmp_path):
    with opened(write_pairs(tmp_path / "a.tmx", ROTATED), settings=WITH_MEANING) as document:
        document.do(actions.reject(list(document.entries([4, 5, 7, 8, 9]))))
        assert list(shifted_in(document)) == [6]


def test_the_profile_and_the_meaning_switch_are_obeyed(tmp_path):
    def under(setting):
        (tmp_path / "own.toml").write_text(f"[checks.shifted]\n{setting}")
        return scanned(tmp_path, ROTATED, replace(WITH_MEANING, rules=Rules.named(str(tmp_path / "own.toml"))))

    assert under("enabled = false") == {}
    assert {finding.severity for finding in under('severity = "critical"').values()} == {Severity.CRITICAL}
    assert scanned(tmp_path, ROTATED, replace(WITH_MEANING, meaning=False)) == {}


def test_a_run_never_crosses_files(tmp_path):
    pairs = in_order(4, 5, 6, 7, 8, 9, 10, 11, 12, STRAY)
    paths = write_pairs(tmp_path / "a.tmx", pairs[:8]), write_pairs(tmp_path / "b.tmx", pairs[8:])
    with opened(*paths, settings=WITH_MEANING) as document:
        found = shifted_in(document)
    assert list(found) == list(range(4, 14))
    assert found[9].fix is None
    assert found[9].message.endswith("Units 1 to 5 are shifted by one.")


@pytest.mark.parametrize("skips_locked", [True, False])
def test_a_locked_segment_takes_no_part(skips_locked, tmp_path):
    units = (studio_unit(*pair, 'locked="true"' * (place == 5)) for place, pair in enumerate(ROTATED))
    settings = replace(WITH_MEANING, left_out=LeftOut(locked=skips_locked))
    with opened(document_of("SDLXLIFF", tmp_path, *units), settings=settings) as document:
        found = shifted_in(document)
    assert list(found) == [4, 5, 7, 8, 9]
    assert all(6 not in finding.related for finding in found.values())


def test_a_clean_memory_has_no_run(tmp_path):
    assert scanned(tmp_path, MANUAL) == {}
