"""tmclean export, terms and audit, and convert to tables."""

import csv
from xml.etree import ElementTree

import pytest
from openpyxl import load_workbook

from tests.cli import test_commands
from tests.cli.test_commands import GOOD, SPACED, WRONG_NUMBER
from tests.maintenance.exports.test_exports import THREE_LANGUAGES, texts_in
from tests.maintenance.terms.memories import with_terms
from tests.memories import unit, write_tmx
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.labelled import read_labelled

tmclean = test_commands.tmclean


@pytest.fixture
def doors(tmp_path):
    return write_tmx(tmp_path / "doors.tmx", *(unit(f"=Door {n}", f"Tür {n}") for n in range(50)))


def test_filters_choose_and_a_dry_run_writes_nothing(tmclean, tmp_path):
    memory, out = write_tmx(tmp_path / "a.tmx", GOOD, WRONG_NUMBER, SPACED), tmp_path / "out.xlsx"
    arguments = "export", memory, "-o", out, "--verdict", "keep", "--meaning", "off"
    assert "Close the lid." in tmclean(*arguments, "--dry-run") and not out.exists()
    assert "(1 unit)" in tmclean(*arguments)
    assert texts_in(out) == [("Close the lid.", "Schließen Sie den Deckel.")]
    assert "it exists" in tmclean(*arguments, status=2)
    assert "is an input" in tmclean("export", memory, "-o", memory, "--overwrite", status=2)
    assert "must end in" in tmclean("export", memory, "-o", tmp_path / "out.doc", status=2)
    assert "--dev and --test" in tmclean("export", memory, "-o", tmp_path / "out.tmx", "--dev", 1, status=2)


def test_target_leaves_the_other_languages_out(tmclean, tmp_path):
    tmclean("export", write_tmx(tmp_path / "a.tmx", THREE_LANGUAGES), "--target", "fr", "-o", out := tmp_path / "b.tmx")
    assert texts_in(out) == [("Close the lid.", "Fermez.")]


def test_a_chosen_source_is_the_source_of_the_new_memory(tmclean, tmp_path):
    memory = write_tmx(tmp_path / "a.tmx", THREE_LANGUAGES, THREE_LANGUAGES.replace("<tu", '<tu srclang="en"', 1))
    tmclean("export", memory, "--source", "fr", "--target", "de", "-o", out := tmp_path / "b.tmx")
    assert texts_in(out) == [("Fermez.", "Deckel schließen.")] * 2
    assert {element.get("srclang") for element in ElementTree.parse(out).iter()} == {None, "fr"}


def test_a_mistyped_field_is_pointed_out(tmclean, tmp_path):
    memory = write_tmx(tmp_path / "a.tmx", unit("a", "b", properties='<prop type="x-Client">North</prop>'))
    assert "No pair has the field “clinet”" in tmclean("export", memory, "--where", "clinet=N", "--dry-run", status=2)
    assert "the field" not in tmclean("export", memory, "--where", "client=South", "--dry-run", status=2)


def test_changed_since_gives_the_changed_units_alone(tmclean, tmp_path):
    old = write_tmx(tmp_path / "old.tmx", GOOD, SPACED, WRONG_NUMBER)
    new, out = write_tmx(tmp_path / "new.tmx", GOOD, SPACED.replace("  ", " ")), tmp_path / "out.tmx"
    tmclean("export", new, "--changed-since", old, "-o", out)
    assert texts_in(out) == [("Open the valve.", "Öffnen Sie das Ventil.")]
    assert ElementTree.parse(out).find(".//tu").get("changedate") > "2025"
    assert "is an input" in tmclean("export", new, "--changed-since", old, "-o", old, "--overwrite", status=2)
    assert "no unit has been changed" in tmclean("export", old, "--changed-since", old, "--dry-run", status=2)


def test_a_folder_takes_a_split_corpus(tmclean, doors, tmp_path):
    tmclean("export", doors, "-o", tmp_path / "corpus", "--dev", 5, "--test", 7)
    sizes = {path.name: len(path.read_bytes().splitlines()) for path in (tmp_path / "corpus").glob("*.de")}
    assert sizes == {"doors-train.en-de.de": 38, "doors-dev.en-de.de": 5, "doors-test.en-de.de": 7}


@pytest.mark.parametrize("name", ["out.xlsx", "out.tsv"])
def test_convert_writes_tables(tmclean, doors, tmp_path, name):
    tmclean("convert", doors, "-o", tmp_path / name)
    assert texts_in(tmp_path / name) == texts_in(doors)


@pytest.mark.parametrize("name", ["terms.tbx", "terms.xlsx"])
def test_extracted_terms_serve_as_a_glossary(tmclean, tmp_path, name):
    memory = with_terms(tmp_path / "a.tmx")
    assert "fuel pump\tKraftstoffpumpe\t4" in tmclean("terms", memory, "--meaning", "off")
    tmclean("terms", memory, "--meaning", "off", "--top", 3, "-o", glossary := tmp_path / name)
    other = write_tmx(tmp_path / "b.tmx", unit("Fit the fuel pump.", "Bauen Sie das Gerät ein."))
    assert "Kraftstoffpumpe" in tmclean("check", other, "--glossary", glossary, "--meaning", "off")
    assert "no term" in tmclean("terms", other, "--meaning", "off", "-o", tmp_path / "none.tbx", status=2)


def test_a_workbook_is_drawn_filled_in_scored_and_turned_into_labels(tmclean, doors, tmp_path):
    tmclean("audit", doors, "-o", sample := tmp_path / "sample.xlsx", "--size", 10)
    assert "no unit is labelled" in tmclean("audit", "--score", sample, status=2)
    workbook = load_workbook(sample)
    for row, label in enumerate(["Valid", "free", "valid ", "MT", "Wrong  language"], start=2):
        workbook["Sample"].cell(row, 3, label)
    workbook.save(sample)
    report = tmclean("audit", "--score", sample, "-o", labelled := tmp_path / "labelled.tsv")
    assert "5 of 10 units, drawn from 50" in report and "Error rate: 40.0%" in report
    read = read_labelled(labelled, Languages())
    assert [label.name for _, label in read] == ["GOOD", "GOOD", "GOOD", "MINOR", "BAD"]
    assert all(pair.source.text[:5] == "=Door" and pair[2:4] == ("en", "de") for pair, _ in read)


@pytest.mark.parametrize(("name", "delimiter"), [("sample.csv", ","), ("sample.tsv", "\t")])
def test_a_sample_as_text_has_no_formulas_and_names_a_wrong_label(tmclean, doors, tmp_path, name, delimiter):
    tmclean("audit", doors, "-o", sample := tmp_path / name, "--size", 3)
    rows = list(csv.reader(sample.read_text("utf-8-sig").splitlines(), delimiter=delimiter))
    assert [row[0][:2] for row in rows[1:]] == ["'="] * 3
    rows[2][2] = "fine"
    sample.write_text("\n".join(map(delimiter.join, rows)), "utf-8-sig")
    assert "row 3 has the label “fine”" in tmclean("audit", "--score", sample, status=2)
    assert "lacks the columns" in tmclean("audit", "--score", doors, status=2)
