"""tmclean changes and tmclean resegment."""

import csv
from xml.etree import ElementTree

import pytest
from openpyxl import load_workbook

from tests.cli import test_commands
from tests.formats.documents import BY_NAME
from tests.memories import opened, save, unit, write_tmx
from tmclean_gui.maintenance.reports.changes.reporting import changes_report_work
from tmclean_gui.text.cuts import Cut
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.resegmenting import join, split

tmclean = test_commands.tmclean
SAME = unit("The tank is full.", "Der Tank ist voll.")
TWO = unit("Close the lid. Press Start.", "Deckel schließen. Start drücken.", 'tuid="lid"')
UNEVEN = unit("Open it. Wait.", "Öffnen und warten.")
HOSTILE = "=1+1 <script>alert(1)</script>"


def lines_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [(line[0], line[2], *line[5:9]) for line in csv.reader(file)][1:]


@pytest.fixture
def versions(tmp_path):
    """A memory and its cleaned copy, with the window's report on the changes."""
    units = (
        SAME,
        TWO,
        unit("If it", "Wenn es"),
        unit("rains.", "regnet."),
        UNEVEN,
        SAME,
        unit("The colr is red.", "Rot"),
    )
    old, new = write_tmx(tmp_path / "old.tmx", *units), tmp_path / "new.tmx"
    with opened(old) as document:
        document.do(split(document, document.entry(2), [Cut(15, 18)]))
        document.do(join(document, document.entry(3)))
        document.do(actions.edit(document, document.entry(5), Segment("Open it. Wait."), Segment(HOSTILE)))
        document.do(actions.reject([document.entry(6)]))
        document.do(actions.edit(document, document.entry(7), Segment("The colour is red."), Segment("Es ist rot.")))
        assert changes_report_work(document, tmp_path / "decided.csv")(unreported) == 5
        save(document, new)
    return old, new


def test_comparing_two_files_finds_what_she_decided(tmclean, versions, tmp_path):
    told = tmclean("changes", *versions, "--report", tmp_path / "compared.csv")
    assert told.startswith("5 changes: 2 changed, 1 split, 1 joined, 1 removed.")
    compared, decided = lines_of(tmp_path / "compared.csv"), lines_of(tmp_path / "decided.csv")
    assert [line[1:] for line in compared] == [line[1:] for line in decided]
    assert [line[0] for line in decided] == ["Split", "Joined", "Edited", "Rejected", "Edited"]
    assert compared[0][-1] == "Deckel schließen. ⟦new unit⟧Start drücken."
    assert compared[1][1:4] == ("3, 4", "If it ⟦new unit⟧rains.", "If it rains.")
    assert compared[2][-1] == f"'{HOSTILE}"


def test_text_stays_text_in_the_page_and_the_workbook(tmclean, versions, tmp_path):
    for name in ("a.html", "a.xlsx"):
        tmclean("changes", *versions, "--report", tmp_path / name)
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert "<del>colr</del><ins>colour</ins>" in page
    cell = load_workbook(tmp_path / "a.xlsx")["Changes"]["I4"]
    assert (cell.value, cell.data_type) == (HOSTILE, "s")
    assert "it exists" in tmclean("changes", *versions, "--report", tmp_path / "a.html", status=2)


def test_order_is_no_change_and_a_new_unit_is_listed(tmclean, tmp_path):
    old, empty = write_tmx(tmp_path / "old.tmx", SAME, TWO), write_tmx(tmp_path / "empty.tmx")
    assert tmclean("changes", old, write_tmx(tmp_path / "b.tmx", TWO, SAME)) == "No changes.\n"
    assert tmclean("changes", old, old) == "No changes.\n"
    listed = tmclean("changes", old, write_tmx(tmp_path / "c.tmx", UNEVEN, TWO, SAME))
    assert listed == "c.tmx:1: Added (en > de)\n  + Open it. Wait.\n  + Öffnen und warten.\n1 change: 1 added.\n"
    assert tmclean("changes", old, empty).endswith("2 changes: 2 removed.\n")
    assert tmclean("changes", empty, old).endswith("2 changes: 2 added.\n")


def test_resegment_splits_only_what_pairs_up(tmclean, tmp_path):
    path, out = write_tmx(tmp_path / "a.tmx", SAME, TWO, UNEVEN), tmp_path / "b.tmx"
    preview = tmclean("resegment", path, "-o", out, "--dry-run")
    assert "  2  Press Start.\n     Start drücken.\n3 pairs: 1 would be split into 2." in preview
    assert not out.exists()
    tmclean("resegment", path, "-o", out)
    sources = [tu[0][0].text for tu in ElementTree.parse(out).iter("tu")]
    assert sources == ["The tank is full.", "Close the lid.", "Press Start.", "Open it. Wait."]
    assert "it exists" in tmclean("resegment", path, "-o", out, status=2)
    assert "-o" in tmclean("resegment", path, status=2)
    assert "bilingual" in tmclean("resegment", BY_NAME["SDLXLIFF"].write(tmp_path), "--dry-run", status=2)
