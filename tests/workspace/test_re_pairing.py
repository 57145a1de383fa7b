from collections import Counter

import pytest

from tests.formats.test_xliff import document_of, set_target, studio_unit
from tests.memories import entries_of, opened, save, unit, write_tmx
from tests.slides import MANUAL, ROTATED, SLID, SOURCES, STRAY, TARGETS, TWO_RUNS, WITH_MEANING, in_order, write_pairs
from tmclean_gui.classifier.shifts import clusters
from tmclean_gui.errors import UserError
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.cleanup import cleanup_step, cleanup_work
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.re_pairing import is_in_a_run, pairing_work, step_work


def memory(tmp_path, pairs):
    return opened(write_pairs(tmp_path / "a.tmx", pairs), settings=WITH_MEANING)


def targets_of(document):
    return [entry.pair.target.text for entry in entries_of(document)]


def flagged(document):
    return {entry.id: [f.check for f in entry.findings] for entry in entries_of(document) if entry.verdict > 1}


def re_pair(document, run_of=None):
    before, pairing = targets_of(document), pairing_work(document)(unreported)
    pairing = pairing.run_of(run_of) if run_of else pairing
    document.do(step_work(document, pairing)(unreported))
    assert Counter(targets_of(document)) == Counter(before)
    return pairing


def test_a_run_is_one_step(tmp_path):
    with memory(tmp_path, ROTATED) as document:
        re_pair(document)
        assert (targets_of(document), flagged(document)) == (TARGETS, {})
        assert document.undo().name == "Re-pair 6 units"
        assert targets_of(document) == [target for _, target in ROTATED]
        assert list(flagged(document)) == [4, 5, 6, 7, 8, 9]


@pytest.mark.parametrize("stray", [STRAY, ""])
def test_the_left_over_target_survives_and_stays_flagged_after_reopening(stray, tmp_path):
    with memory(tmp_path, in_order(stray, 3, 4, 5, 6, 7)) as document:
        assert re_pair(document).unpaired_count == 1
        assert document.index.verdicts.nonzero()[0].tolist() == [9]
    with opened(tmp_path / "a.tmx", settings=WITH_MEANING) as document:
        assert targets_of(document) == [*TARGETS[:8], stray, *TARGETS[9:]]
        assert flagged(document) == {9: ["shifted"]}
        assert document.entry(9).findings[0].message.startswith("Re-pairing gave this source no translation.")
        assert not is_in_a_run(document.entry(9))
        assert re_pair(document).run_count == 0
        set_target(document, 9, Segment(TARGETS[8]))
        assert flagged(document) == {}


def test_one_run_can_be_re_paired_alone(tmp_path):
    with memory(tmp_path, TWO_RUNS) as document:
        assert pairing_work(document)(unreported).run_count == 2
        re_pair(document, run_of=13)
        assert list(flagged(document)) == [4, 5, 6]


@pytest.mark.parametrize("verb", ["edit", "accept", "reject"])
def test_a_unit_that_she_has_decided_stays_as_it_is(verb, tmp_path):
    with memory(tmp_path, ROTATED) as document:
        if verb == "edit":
            set_target(document, 6, Segment("Filter monatlich reinigen."))
        else:
            document.do(getattr(actions, verb)([document.entry(6)]))
        decided = document.entry(6)
        re_pair(document)
        assert document.entry(6) == decided
        # The translation of 7 was in 6, and that of 6 is the one left over.
        assert flagged(document) == {7: ["shifted"]}
        assert targets_of(document)[6] == TARGETS[5]


def test_a_safe_fix_moves_with_its_target(tmp_path):
    with memory(tmp_path, in_order(4, TARGETS[5].replace("den ", "den  "), 6, 7, 8, 3)) as document:
        document.do(cleanup_step(cleanup_work(document)(unreported)))
        re_pair(document)
        assert targets_of(document) == TARGETS


def test_the_fix_of_one_unit_is_refused_since_it_would_lose_a_target(tmp_path):
    with memory(tmp_path, SLID) as document, pytest.raises(UserError, match="Re-pair"):
        actions.apply_fix(document, document.entry(5), document.entry(5).findings[0])


def test_the_parts_of_a_long_run_are_one_run(tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "_LONGEST_PART", 6)
    monkeypatch.setattr(clusters, "_REACH", 3)
    with memory(tmp_path, zip(SOURCES, [*TARGETS[1:], STRAY], strict=True)) as document:
        assert "and more beyond them" in document.entry(8).findings[0].message
        assert re_pair(document, run_of=8).unpaired_count == 1
        assert targets_of(document) == [STRAY, *TARGETS[1:]]


def test_tags_move_with_their_target_and_other_languages_stay(tmp_path):
    def written(order):
        tagged = [[text.replace(" ", f' <ph x="{at}"/>', 1) for text in pair] for at, pair in enumerate(MANUAL)]
        french = '<tuv xml:lang="fr"><seg>{}</seg></tuv></tu>'.format
        units = (unit(tagged[at][0], tagged[held][1]).replace("</tu>", french(at)) for at, held in enumerate(order))
        return write_tmx(tmp_path / f"{order[3]}.tmx", *units)

    path = written([0, 1, 2, 4, 5, 6, 7, 8, 3, *range(9, len(MANUAL))])
    with opened(path, settings=WITH_MEANING) as document:
        re_pair(document)
        save(document)
    assert path.read_bytes() == written(range(len(MANUAL))).read_bytes()


def test_a_working_file_is_written_back(tmp_path):
    path = document_of("SDLXLIFF", tmp_path, *(studio_unit(*pair) for pair in in_order(4, 5, 6, 7, 8, "")))
    with opened(path, settings=WITH_MEANING) as document:
        re_pair(document)
        save(document)
    with opened(path, keeps_decisions=False) as document:
        assert targets_of(document) == [*TARGETS[:3], "", *TARGETS[4:]]


def test_a_doubtful_repair_is_not_written_by_the_way(tmp_path):
    units = [unit(*pair) for pair in ROTATED]
    units[5] = units[5].replace("</seg>", "", 1).replace("Kunden", '<ph x="1">Kunden')
    with opened(write_tmx(tmp_path / "a.tmx", *units), settings=WITH_MEANING) as document:
        details = document.entry(6).pair.details
        assert details.damage and not details.repair_is_safe
        assert re_pair(document).ids.tolist() == [4, 5, 7, 8, 9]
