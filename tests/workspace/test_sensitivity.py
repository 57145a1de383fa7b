from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.memories import entries_of, opened, partly_translated, unit, write_tmx
from tmclean_gui.bundled import RESOURCES
from tmclean_gui.checks.catalog import GROUP_CHECKS, MEANING_CHECKS
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.doubt import LEAST, MOST, SENSITIVITIES, Doubt, Found, threshold_at
from tmclean_gui.checks.finding import Finding, Severity, Verdict
from tmclean_gui.checks.profile import load_profile
from tmclean_gui.classifier.meaning.risk import blank_survey
from tmclean_gui.errors import UserError
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.index import DECIDED, Category
from tmclean_gui.workspace.settings import Rules, Settings

SAMPLE = next((RESOURCES / "samples").glob("*.tmx"))
ADJUSTABLE = Settings(rules=Rules.named(), most_sensitive=MOST)


def test_a_doubt_hides_its_symptoms_only_while_it_shows():
    doubt, number, space = (
        Finding("misaligned", Severity.MAJOR, "Not it."),
        Finding("number", Severity.MAJOR, "3 and 4."),
        Finding("double-space", Severity.MINOR, "Two."),
    )
    found = Found([number, space], Doubt(doubt, raised_from=1))
    assert (found.at(0), found.at(1)) == ([number, space], [doubt, space])
    assert list(found.with_sensitivities()) == [(number, LEAST, 0), (space, LEAST, MOST), (doubt, 1, MOST)]


def test_an_unlikely_doubt_hides_nothing_and_a_precise_finding_comes_before_an_unsure_one():
    doubt, stop = Finding("omission", Severity.MAJOR, "Part."), Finding("end-punctuation", Severity.MINOR, "Stop.")
    assert Found([stop], Doubt(doubt, 0, is_likely=False)).at(0) == [doubt, stop]
    pair = Pair(Segment("Tighten the 4 screws."), Segment("Ziehen Sie die 6 Schrauben fest."), "en", "de")
    checker = Checker.for_memory(load_profile("translating"), [])
    doubts = [checker.doubt(pair, checker.check(pair), risk, blank_survey()) for risk in (0.8, 0.95)]
    assert [doubt is not None for doubt in doubts] == [False, True]


def test_each_step_lowers_the_threshold_and_the_middle_keeps_it():
    thresholds = [threshold_at(0.3, step) for step in SENSITIVITIES]
    assert thresholds == sorted(set(thresholds), reverse=True)
    assert threshold_at(0.3, 0) == 0.3


@pytest.mark.parametrize("step", [LEAST, MOST])
def test_the_slider_gives_what_a_new_scan_with_that_threshold_would(tmp_path, step):
    def at(threshold):
        # Comparisons between units rest on the doubts as the scan found them, so they are left out.
        tables = [f"[checks.{check.id}]\nreview_from = {threshold}\n" for check in MEANING_CHECKS]
        tables += [f"[checks.{check.id}]\nenabled = false\n" for check in GROUP_CHECKS]
        (profile := tmp_path / "own.toml").write_text("".join(tables))
        return opened(partly_translated(tmp_path), settings=replace(ADJUSTABLE, rules=Rules.named(str(profile))))

    with at(threshold_at(0.3, step)) as document:
        scanned = [entry.findings for entry in entries_of(document)], document.index.counts()
    with at(0.3) as document:
        assert document.index.counts() != scanned[1]
        document.index.set_sensitivity(step)
        assert ([entry.findings for entry in entries_of(document)], document.index.counts()) == scanned


@settings(max_examples=15, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.tuples(st.sampled_from(["accept", "reject", "edit", "undo", "slide"]), st.integers(0, 999)), max_size=25
    )
)
def test_the_index_agrees_with_the_entries_whatever_she_does(moves):
    with opened(SAMPLE, settings=ADJUSTABLE, keeps_decisions=False) as document:
        index = document.index
        flagged = np.flatnonzero(index.verdicts).tolist()
        for move, number in moves:
            entry = document.entry(flagged[number % len(flagged)])
            if move == "slide":
                index.set_sensitivity(SENSITIVITIES[number % len(SENSITIVITIES)])
            elif move == "edit":
                document.do(actions.edit(document, entry, entry.pair.source, Segment(f"Neu  {number}")))
            elif move != "undo":
                document.do(getattr(actions, move)([entry]))
            elif document.history.done:
                document.undo()
            index.counts()
        entries, counts = entries_of(document), index.counts()
        assert index.verdicts[1:].tolist() == [entry.verdict for entry in entries]
        leading = {
            (entry.id, Category(entry.verdict, check))
            for entry in entries
            for finding in entry.findings
            if finding.severity == entry.verdict
            for check in ("", finding.check)
        }
        assert Counter(category for _, category in leading) == {
            category: count for category, count in counts.items() if count and category.verdict is not None
        }
        assert leading == {(at, category) for _, category in leading for at in index.ids(category).tolist()}
        assert counts[DECIDED] == sum(bool(entry.decision or entry.accepted) for entry in entries)
        assert document.unsaved_files() == [0] * bool(document.history.decisions)


def voting(tmp_path, policy):
    (path := tmp_path / "voting.toml").write_text(f'[checks.vote]\nenabled = true\npolicy = "{policy}"\n')
    return path


@pytest.mark.parametrize(
    ("target", "outvoted_by"),
    [
        ("Ziehen Sie die 4 Schrauben  am Deckel fest.", []),
        ("Ziehen Sie die 6 Schrauben am Deckel fest.", ["any"]),
        ("Ziehen Sie die 6 Schrauben (am Deckel fest.", ["any", "Fifth"]),
        ("Ziehen Sie die 6 Schrаuben (am Dec\u202ekel fest.", ["any", "Fifth", "majority"]),
    ],
)
def test_the_policies(tmp_path, target, outvoted_by):
    pair = Pair(Segment("Tighten the 4 screws on the lid."), Segment(target), "en", "de")
    checkers = {p: Checker.for_memory(load_profile(str(voting(tmp_path, p))), []) for p in ("any", "Fifth", "majority")}
    assert [p for p, checker in checkers.items() if checker.check(pair)[0].check == "vote"] == outvoted_by


def test_the_model_has_a_vote_and_an_edit_ends_it(tmp_path):
    with opened(SAMPLE, settings=replace(ADJUSTABLE, rules=Rules.named(str(voting(tmp_path, "any"))))) as document:
        doubted = next(entry for entry in entries_of(document) if "misaligned" in [f.check for f in entry.findings])
        assert "Not a translation" in next(f.message for f in doubted.findings if f.check == "vote")
    path = write_tmx(tmp_path / "a.tmx", unit("Wait 4 days.", "Warten Sie 6 Tage."))
    with opened(path, settings=Settings(rules=Rules.named(str(voting(tmp_path, "any"))), meaning=False)) as document:
        entry = document.entry(1)
        assert entry.verdict is Verdict.REMOVE
        document.do(actions.apply_fix(document, entry, entry.findings[1]))
        assert document.entry(1).verdict is Verdict.KEEP


def test_an_unknown_policy_is_named(tmp_path):
    with pytest.raises(UserError, match="“most”; it must be one of any, fifth, majority"):
        load_profile(str(voting(tmp_path, "most")))
