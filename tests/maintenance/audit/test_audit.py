from math import comb

import pytest

from tests.memories import opened, unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.maintenance.audit.estimate import estimate
from tmclean_gui.maintenance.audit.sample import Audit, Drawn, Quality, draw
from tmclean_gui.maintenance.audit.storage import Stored, stored_audits
from tmclean_gui.maintenance.exports.units import Units
from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.progress import unreported

FORMAT_1 = """{"format": 1, "memory": "a.tmx", "begun": "2026-01-05 10:00", "languages": ["en", "de"], "population": 9,
"units": [{"file": "a.tmx", "number": "4", "source": "Door", "target": "Door", "label": "wrong language"}]}"""


def test_the_interval_is_wilsons_in_a_large_memory_and_a_point_in_a_census():
    assert estimate(10, 100, 10**9) == pytest.approx((0.1, 0.0552, 0.1744), abs=1e-4)
    assert estimate(0, 100, 10**9) == pytest.approx((0, 0, 0.0370), abs=1e-4)
    assert estimate(10, 100, 100) == pytest.approx((0.1, 0.1, 0.1))
    assert estimate(1, 1, 1) == (1, 1, 1)


@pytest.mark.parametrize(("wrong", "population"), [(30, 300), (100, 400), (250, 5000)])
def test_the_interval_holds_the_truth_about_19_times_in_20(wrong, population):
    intervals = {found: estimate(found, 200, population) for found in range(201)}
    hits = [found for found, (_, low, high) in intervals.items() if low <= wrong / population <= high]
    ways = sum(comb(wrong, found) * comb(population - wrong, 200 - found) for found in hits)
    assert 0.925 < ways / comb(population, 200) < 0.975


def test_a_sample_is_seeded_and_leaves_out_rejected_units(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", *(unit(f"Door {n}", f"Tür {n}") for n in range(1, 41)))) as document:
        document.do(Step("", {7: Decision().rejecting("Wrong")}))
        units = Units.of(document, document.index.ids(ALL))
        small, whole, other = (draw(units, *one, unreported) for one in ((10, 1), (100, 1), (10, 2)))
    assert small.population == 39 and other.units != small.units == whole.units[:10]
    numbers = [int(drawn.number) for drawn in whole.units]
    assert numbers != sorted(numbers) == [n for n in range(1, 41) if n != 7]


def test_format_1_opens_and_a_newer_one_is_refused(home):
    (folder := home / "audits").mkdir()
    for name, text in {"a": FORMAT_1, "b": FORMAT_1.replace('"format": 1', '"format": 2'), "c": "{"}.items():
        (folder / f"{name}.json").write_text(text)
    (stored,), problems = stored_audits()
    assert stored.audit == Audit(
        Languages("en", "de"), 9, [Drawn("a.tmx", "4", "Door", "Door", Quality.WRONG_LANGUAGE)]
    )
    assert "newer TMClean" in sorted(problems)[0] and "damaged" in sorted(problems)[1]


def test_a_label_that_cannot_be_stored_is_not_shown_as_given(tmp_path):
    stored = Stored(tmp_path / "gone" / "a.json", "", "", Audit(Languages("en", "de"), 1, [Drawn("", "1", "a", "b")]))
    with pytest.raises(UserError):
        stored.label(0, Quality.VALID)
    assert not stored.audit.labels
