import pickle

import pytest

from tests.checks.checklists.checklists import rule
from tests.memories import opened, unit, write_tmx
from tmclean_gui.checks.checklists import matcher
from tmclean_gui.errors import UserError
from tmclean_gui.formats.xbckl import Checklist, Mode, read_checklist
from tmclean_gui.maintenance.checklists import MOST_SHOWN, save_checklist, trial_work
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.progress import unreported


def test_a_trial_counts_all_matches_as_the_pairs_stand_and_shows_the_first(tmp_path):
    units = (unit(f"Invoice {number}", f"Faktura {number}") for number in range(1, MOST_SHOWN + 11))
    with opened(write_tmx(tmp_path / "m.tmx", *units)) as document:
        document.do(actions.reject([document.entry(1)]))
        document.do(actions.edit(document, document.entry(2), Segment("Invoice 2"), Segment("Rechnung 2")))
        trial = pickle.loads(pickle.dumps(trial_work(document, rule("", "Faktura", "Rechnung"))))(unreported)
    assert (trial.total, len(trial.matches)) == (MOST_SHOWN + 8, MOST_SHOWN)
    first = trial.matches[0]
    assert (first.number, first.spans, first.replaced.text) == ("3", (("target", 0, 7),), "Rechnung 3")


def test_a_trial_refuses_a_bad_rule_at_once_and_stops_at_a_slow_one(tmp_path, monkeypatch):
    monkeypatch.setattr(matcher, "SECONDS_A_UNIT", 0.05)
    with opened(write_tmx(tmp_path / "m.tmx", unit("Text", f"{'a' * 80}."))) as document:
        with pytest.raises(UserError, match="is not closed"):
            trial_work(document, rule("(", mode=Mode.REGEX))
        with pytest.raises(UserError, match="more than a second on unit 1"):
            trial_work(document, rule("", "(a|aa)+$", mode=Mode.REGEX))(unreported)


def test_a_failed_save_leaves_the_file_as_it_was(tmp_path):
    save_checklist(Checklist("Mine", (rule("a", "b", "c"),)), path := tmp_path / "a.xbckl")
    with pytest.raises(UserError, match="control character"):
        save_checklist(Checklist("Mine", (rule("\0"),)), path)
    assert [saved.replacement for saved in read_checklist(path).rules] == ["c"]
