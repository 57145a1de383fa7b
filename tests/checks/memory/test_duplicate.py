import pytest

from tests.checks.memory.groups import judged, severities, unit

TARGET = "Schließen Sie den Deckel."
OLD, NEW = "20190101T000000Z", "20240101T000000Z"


def test_the_newest_is_kept_and_named():
    first, kept, last = judged(
        "duplicate", unit(TARGET, created=OLD), unit(TARGET, created=OLD, changed=NEW), unit(TARGET, changed=OLD)
    )
    assert severities([first, kept, last]) == ["critical", None, "critical"]
    assert first.related == last.related == (1,)
    assert "unit 102" in first.message


@pytest.mark.parametrize(
    ("dates", "kept"), [(("", ""), 0), (("", NEW), 0), ((NEW, ""), 0), ((OLD, "", NEW), 1), ((OLD, NEW, "soon"), 1)]
)
def test_an_unknown_date_falls_back_on_file_order(dates, kept):
    findings = judged("duplicate", *(unit(TARGET, created=date) for date in dates))
    assert [at for at, finding in enumerate(findings) if finding is None] == [kept]


def test_order_of_properties_authors_and_bookkeeping_do_not_count():
    one = unit(TARGET, fields=[["client", "A"], ["project", "B"]], bookkeeping=[["uses", "3"]], created_by="ab")
    other = unit(TARGET, fields=(("project", "B"), ("client", "A")), created_by="cd")
    assert severities(judged("duplicate", one, other)) == [None, "critical"]


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        (unit(TARGET, key="menu.close"), "key"),
        (unit(TARGET, context=[["prev", "Fill the tank."]]), "context"),
        (unit(TARGET, fields=[["client", "B"]]), "fields"),
        (unit(TARGET, others="digest"), "other languages"),
        (unit(TARGET, damage="Line 3: a bare &.", repair_is_safe=True), "damaged"),
    ],
)
def test_any_other_difference_is_only_a_note(other, reason):
    first, later = judged("duplicate", unit(TARGET), other)
    assert severities([first, later]) == [None, "note"]
    assert reason in later.message


def test_tags_with_other_markup_differ():
    pairs = [unit(f"<ph>{code}</ph>{TARGET}", f"<ph>{code}</ph>Close the lid.") for code in "ab"]
    assert judged("duplicate", *pairs) == [None, None]
    assert severities(judged("near-duplicate", *pairs)) == [None, "note"]


def test_each_context_keeps_one_unit():
    pairs = [unit(TARGET, context=[["prev", before]]) for before in "abab"]
    findings = judged("duplicate", *pairs)
    assert severities(findings) == [None, "note", "critical", "critical"]
    assert [finding.related for finding in findings[2:]] == [(0,), (1,)]


def test_other_spacing_is_no_duplicate():
    assert judged("duplicate", unit(TARGET), unit(f"{TARGET} ", "Close the lid. ")) == [None, None]


def test_a_unit_is_no_duplicate_of_itself():
    assert judged("duplicate", unit(TARGET), unit(TARGET), units=[7, 7]) == [None, None]


def test_repeats_are_normal_in_a_working_file():
    assert judged("duplicate", unit(TARGET), unit(TARGET), working_file=True) == [None, None]
