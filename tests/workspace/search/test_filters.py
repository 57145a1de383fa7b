import json
from datetime import date

import pytest

from tests.memories import opened, unit, write_tmx
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.errors import UserError
from tmclean_gui.text.edit import Role
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.search import breakdown
from tmclean_gui.workspace.search.digest import Digest
from tmclean_gui.workspace.search.filters import PROBLEMS, Decided, Filter, day_from
from tmclean_gui.workspace.search.hits import find_here
from tmclean_gui.workspace.search.query import Mode, Query
from tmclean_gui.workspace.search.saved import Saved, delete_filter, save_filter, saved_filters


def project(*names):
    return "".join(f'<prop type="x-Project:MultiplePicklist">{name}</prop>' for name in names)


@pytest.fixture
def document(tmp_path):
    first = write_tmx(
        tmp_path / "first.tmx",
        unit(
            "Close the lid.",
            "Schließen Sie den Deckel.",
            'creationdate="20181231T230000Z" creationid="ana"',
            project("Pump"),
        ),
        unit(
            "Wait 36 hours.",
            "Warten Sie  38 Stunden.",
            'creationid="ana" changedate="20190101T000000Z" changeid="MT"',
            project("Pump", "Oven"),
        ),
        unit("Open the valve.", "Öffnen Sie das  Ventil.", 'changedate="20191231T120000Z" changeid="mt"'),
    )
    second = write_tmx(tmp_path / "second [1].tmx", unit("Fill the tank.", "", languages=("en", "fr-CA")))
    with opened(first, second) as document:
        yield document


def passing(document, wanted):
    return find_here(document, Query(), wanted, unreported)[0].tolist()


def test_each_condition(document):
    cases = {
        Filter(): [1, 2, 3, 4],
        Filter(verdicts=(Verdict.KEEP, Verdict.REMOVE)): [1, 4],
        Filter(checks=("double-space",)): [2, 3],
        Filter(checks=("double-space",), verdicts=(Verdict.FIX,)): [3],
        Filter(since=date(2019, 1, 1), until=date(2019, 12, 31)): [2, 3],
        Filter(until=date(2018, 12, 31)): [1],
        Filter(undated=True): [4],
        Filter(authors=("Mt",)): [2, 3],
        Filter(authors=("ana", "")): [1, 4],
        Filter(fields=(("Project", "pump"),)): [1, 2],
        Filter(fields=(("project", "Oven"), ("project", ""))): [2, 3, 4],
        Filter(fields=(("project", None),)): [1, 2],
        Filter(fields=(("project", "Pump"), ("client", None))): [],
        Filter(files=("second [1].tmx",)): [4],
        Filter(files=("F*.tmx",)): [1, 2, 3],
        Filter(languages=("fr",)): [4],
        Filter(languages=("fr-FR",)): [],
        Filter(shortest=15): [3],
        Filter(longest=0, measured=Role.TARGET): [4],
    }
    assert {wanted: passing(document, wanted) for wanted in cases} == cases


def test_decisions_and_lengths_are_as_they_stand(document):
    document.do(actions.accept([document.entry(2)]))
    document.do(actions.reject([document.entry(4)]))
    document.do(actions.edit(document, document.entry(3), document.entry(3).pair.source, Segment("Auf.")))
    by_decision = {one: ids for one in Decided if (ids := passing(document, Filter(decisions=(one,))))}
    assert by_decision == {"undecided": [1], "accepted": [2], "edited": [3], "rejected": [4]}
    assert passing(document, Filter(shortest=1, longest=4, measured=Role.TARGET)) == [3]


def test_each_bar_counts_what_its_filter_shows(document):
    Digest.of(document).build(unreported)
    groups = [*breakdown.breakdowns_work(document)(unreported), breakdown.field_work(document, "project")(unreported)]
    groups += [work(document)(unreported) for work in (breakdown.file_work, breakdown.language_work)]
    charts = [one.bars(document.index.verdicts) for one in groups]
    assert [[(bar.label, bar.problems, bar.pairs) for bar in bars] for bars in charts] == [
        [("2018", 0, 1), ("2019", 2, 2), ("", 1, 1)],
        [("MT", 2, 2), ("", 1, 1), ("ana", 0, 1)],
        [("", 2, 2), ("Pump", 1, 2), ("Oven", 1, 1)],
        [("first.tmx", 2, 3), ("second [1].tmx", 1, 1)],
        [("de", 2, 3), ("fr-CA", 1, 1)],
    ]
    checks = breakdown.check_bars(document.index)
    assert (checks[0].shown_by.checks, checks[0].problems) == (("double-space",), 2)
    for bar in (bar for bars in (*charts, checks) for bar in bars):
        assert len(passing(document, bar.shown_by._replace(verdicts=PROBLEMS))) == bar.problems


def test_dates_may_be_a_year_or_a_month():
    assert [day_from("2020-02", is_end) for is_end in (False, True)] == [date(2020, 2, 1), date(2020, 2, 29)]
    assert [day_from(text, is_end=True) for text in ("2019", "")] == [date(2019, 12, 31), None]
    for text in ("2019-13", "3/4/2019", "0000"):
        with pytest.raises(UserError, match="not a date"):
            day_from(text, is_end=False)


EVERYTHING = Saved(
    Query("p.mp", Mode.REGEX, (Role.TARGET,), True, True),
    Filter(
        (Verdict.REVIEW,), ("number",), (Decided.UNDECIDED,), date(2019, 1, 1), date(2019, 3, 1), True, ("ana",),
        (("project", "Pump"), ("note", None)), ("a.tmx",), ("de",), 1, 80, Role.TARGET,
    ),
)  # fmt: skip
FORMAT_1 = """{"format": 1, "filters": {"Pumps": {
"query": {"text": "p.mp", "mode": "regex", "sides": ["target"], "match_case": true, "whole_word": true,
  "least_percent": null},
"filter": {"verdicts": ["review"], "checks": ["number"], "decisions": ["undecided"], "since": "2019-01-01",
  "until": "2019-03-01", "undated": true, "authors": ["ana"], "fields": [["project", "Pump"], ["note", null]],
  "files": ["a.tmx"], "languages": ["de"], "shortest": 1, "longest": 80, "measured": "target"}}}}"""


def test_filters_are_saved_in_format_1(home):
    save_filter("Pumps", EVERYTHING)
    save_filter("Other", Saved(Query(), Filter()))
    delete_filter("Other")
    assert json.loads((home / "filters.json").read_text()) == json.loads(FORMAT_1)
    assert saved_filters() == {"Pumps": EVERYTHING}


@pytest.mark.parametrize(("stored", "cause"), [('{"format": 2}', "newer"), ('{"format": 1, "fil', "cannot be read")])
def test_filters_that_cannot_be_read_are_not_written_over(home, stored, cause):
    (home / "filters.json").write_text(stored)
    with pytest.raises(UserError, match=cause):
        save_filter("Pumps", EVERYTHING)
    assert (home / "filters.json").read_text() == stored
