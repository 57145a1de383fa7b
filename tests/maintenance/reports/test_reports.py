import csv
import pickle
from xml.sax.saxutils import escape

import openpyxl
import pytest
from lxml import html

from tests.checks.checklists.checklists import rule, settings_with, write_rules
from tests.memories import opened, tmx, unit, write_tmx
from tmclean_gui.cli.app import run_command
from tmclean_gui.errors import UserError
from tmclean_gui.formats.xbckl import Mode
from tmclean_gui.maintenance.reports import workbook
from tmclean_gui.maintenance.reports.reporting import REPORT_KINDS, report_work
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.progress import Cancelled, unreported

BOLD, UNBOLD = '<bpt i="1">&lt;b&gt;</bpt>', '<ept i="1">&lt;/b&gt;</ept>'
SPACED = unit("Close the lid.", "Schließen  Sie den Deckel.")
NUMBER = unit(f"It has {BOLD}36{UNBOLD} points.", f"Es hat {BOLD}38{UNBOLD} Punkte.")
EMPTY = unit("Open the door.", "")
SOUND = unit("Wait a moment.", "Warten Sie einen Moment.")


def lines_of(path):
    """The findings of an Excel or CSV report, by column."""
    if path.suffix == ".csv":
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))
    tables = [[[value or "" for value in row] for row in sheet.values] for sheet in openpyxl.load_workbook(path)]
    return [dict(zip(table[0], row, strict=True)) for table in tables[1:] for row in table[1:]]


def report(document, path, **options):
    pickle.loads(pickle.dumps(report_work(document, path, **options)))(unreported)
    return html.fromstring(path.read_bytes()) if path.suffix == ".html" else lines_of(path)


def report_on_matches(tmp_path, name, draft, *targets):
    memory = write_tmx(tmp_path / "m.tmx", *(unit(f"Text {n}", escape(t)) for n, t in enumerate(targets)))
    with opened(memory, settings=settings_with(write_rules(tmp_path / "a.xbckl", draft))) as document:
        written = report(document, tmp_path / name)
    return written if name.endswith(".html") else [line for line in written if line["Check id"] == "checklist"]


@pytest.mark.parametrize("name", ["r.csv", "r.xlsx"])
def test_a_table_has_a_line_for_each_finding_worst_first(tmp_path, name):
    with opened(write_tmx(tmp_path / "m.tmx", SPACED, NUMBER, SOUND, EMPTY)) as document:
        lines = report(document, tmp_path / name)
    assert [(line["Check id"], line["Severity"], line["Segment"]) for line in lines] == [
        ("empty", "critical", "4"),
        ("number", "major", "2"),
        ("double-space", "minor", "1"),
    ]
    shown = [lines[1][column] for column in ("File", "Target language", "Target", "Suggested target")]
    assert shown == ["m.tmx", "de", "Es hat ⟦b⟧38⟦/b⟧ Punkte.", "Es hat ⟦b⟧36⟦/b⟧ Punkte."]


def test_the_page_highlights_and_shows_the_fix_as_a_diff(tmp_path):
    arabic = unit("Wait 5 days.", "USB انتظر 7 أيام.", languages=("en", "ar"))
    with opened(write_tmx(tmp_path / "m.tmx", NUMBER, arabic, EMPTY)) as document:
        page = report(document, tmp_path / "r.html")
    assert page.xpath("//nav//a/@href") == [f"#{name}" for name in page.xpath("//section/@id")]
    [german, arabic] = page.xpath("//*[@id='number']//tr[td]")
    assert [german.xpath(f".//{name}/text()") for name in ("mark", "del", "ins")] == [["36", "38"], ["38"], ["36"]]
    assert german.xpath("td[3]/*[@class='chip']/text()") == ["b", "/b"]
    assert arabic.xpath("td/@dir") == ["ltr", "rtl"]


def test_a_report_shows_the_document_after_her_decisions(tmp_path):
    with opened(write_tmx(tmp_path / "m.tmx", SPACED, NUMBER, EMPTY, SOUND, SOUND)) as document:
        assert "duplicate" in {line["Check id"] for line in report(document, tmp_path / "r.csv")}
        document.do(actions.accept([document.entry(1)]))
        document.do(actions.reject([document.entry(4), document.entry(5)]))
        number, empty = document.entry(2), document.entry(3)
        document.do(actions.apply_fix(document, number, number.findings[0]))
        document.do(actions.edit(document, empty, empty.pair.source, Segment("Öffnen Sie  die Tür.")))
        [line] = report(document, tmp_path / "r.csv")
    assert (line["Check id"], line["Target"]) == ("double-space", "Öffnen Sie  die Tür.")


def test_notes_are_included_on_request(tmp_path):
    noted = unit("Wait a moment.", "Warten Sie einen Moment.", properties='<prop type="client">A</prop>')
    with opened(write_tmx(tmp_path / "m.tmx", SOUND, noted)) as document:
        assert "No open findings" in report(document, tmp_path / "r.html").text_content()
        assert report(document, tmp_path / "r.xlsx") == []
        assert {line["Severity"] for line in report(document, tmp_path / "r.csv", with_notes=True)} == {"note"}


@pytest.mark.parametrize("extension", REPORT_KINDS)
def test_damage_and_rules_that_did_not_run_are_reported(tmp_path, extension):
    (memory := tmp_path / "m.tmx").write_text(tmx(SOUND).removesuffix("</body>\n</tmx>\n"), encoding="utf-8")
    checklist = write_rules(tmp_path / "a.xbckl", rule("(", name="Broken", mode=Mode.REGEX))
    with opened(memory, settings=settings_with(checklist)) as document:
        report(document, path := tmp_path / f"r{extension}")
    text = str(list(openpyxl.load_workbook(path).active.values)) if extension == ".xlsx" else path.read_text("utf-8")
    assert "The file is damaged." in text
    assert "Rule “Broken” did not run." in text


def test_markup_in_a_segment_or_a_rule_stays_text(tmp_path):
    markup = '"><script>alert(1)</script><img src=x>'
    page = report_on_matches(tmp_path, "r.html", rule("", "alert", markup, name=markup), markup)
    assert not page.xpath("//script | //img | //*[@src]")
    assert page.xpath("string(//*[@id='checklist']//td[3])") == markup


@pytest.mark.parametrize("draft", [rule("Text"), rule("", "1")], ids=["plain", "highlighted"])
def test_no_excel_cell_is_a_formula_or_changes_its_text(tmp_path, draft):
    texts = ["=1+1", "1", "1 1", "@A1", "<r><t>1</t></r>", "1_x000D_b _x005F_", " 1 & <2> ", "1\nb", "http://a.test/1"]
    assert sorted(line["Target"] for line in report_on_matches(tmp_path, "r.xlsx", draft, *texts)) == sorted(texts)
    cells = [cell for sheet in openpyxl.load_workbook(tmp_path / "r.xlsx") for row in sheet for cell in row]
    assert not any(cell.data_type == "f" or cell.hyperlink for cell in cells)


def test_excel_highlights_with_rich_text(tmp_path):
    report_on_matches(tmp_path, "r.xlsx", rule("", "alt"), "Der alt Text 0")
    sheet = openpyxl.load_workbook(tmp_path / "r.xlsx", rich_text=True)["Findings"]
    [target] = [row[7] for row in sheet.values if row[-1] == "checklist"]
    assert [block.text for block in target if getattr(block, "font", None) and block.font.b] == ["alt"]


def test_no_csv_cell_is_a_formula(tmp_path):
    texts = ["=1+1", "+1", "-1", "@A1", "\t1", " =1", "a;=1+1", "a\n=1", "a-b; c"]
    lines = report_on_matches(tmp_path, "r.csv", rule("Text"), *texts)
    assert [line["Target"] for line in lines] == [*(f"'{text}" for text in texts[:6]), "a;'=1+1", "a\n'=1", "a-b; c"]
    assert (tmp_path / "r.csv").read_bytes().startswith(b"\xef\xbb\xbf")


@pytest.mark.parametrize("name", ["r.csv", "r.xlsx"])
def test_what_a_cell_cannot_hold_is_announced(tmp_path, name):
    long, control = report_on_matches(tmp_path, name, rule("Text"), "😀" * 20_000, "a\x85b")
    assert len(long["Target"].encode("utf-16-le")) <= 2 * 32_767
    assert "3,700 more characters" in long["Target"]
    assert control["Target"] == "a⟦U+0085⟧b"


def test_findings_past_a_sheets_last_row_go_on_in_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "FINDINGS_A_SHEET", 2)
    with opened(write_tmx(tmp_path / "m.tmx", SPACED, NUMBER, EMPTY)) as document:
        assert len(report(document, tmp_path / "r.xlsx")) == 3
    assert openpyxl.load_workbook(tmp_path / "r.xlsx").sheetnames == ["Summary", "Findings", "Findings 2"]


@pytest.mark.parametrize("extension", REPORT_KINDS)
def test_cancelling_leaves_the_old_report(tmp_path, extension):
    def cancel(*_):
        raise Cancelled

    (path := tmp_path / f"r{extension}").write_text("old")
    with opened(write_tmx(tmp_path / "m.tmx", NUMBER)) as document, pytest.raises(Cancelled):
        report_work(document, path)(cancel)
    assert (path.read_text(), len(list(tmp_path.iterdir()))) == ("old", 2)


def test_a_report_never_replaces_a_checked_file(tmp_path):
    (memory := tmp_path / "m.csv").write_text("en,de\nYes,Ja\n")
    with opened(memory) as document, pytest.raises(UserError, match="part of the check"):
        report_work(document, memory)


def test_files_of_the_same_name_are_told_apart_without_her_other_folders(tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
    with opened(write_tmx(tmp_path / "a/m.tmx", EMPTY), write_tmx(tmp_path / "b/m.tmx", NUMBER)) as document:
        assert [line["File"] for line in report(document, tmp_path / "r.csv")] == ["a/m.tmx", "b/m.tmx"]


def test_the_command_refuses_a_bad_destination_before_it_reads_anything(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "r.csv").write_text("old")
    for name, cause in (("r.pdf", "must end in"), ("r.csv", "it exists")):
        assert run_command(["check", "absent.tmx", "--report", name]) == 2
        assert cause in capsys.readouterr().err
    write_tmx(tmp_path / "m.tmx", NUMBER)
    write_rules(tmp_path / "a.xbckl", rule("(", name="Broken", mode=Mode.REGEX), rule("points"))
    options = ["--meaning", "off", "--checklist", "a.xbckl", "--report", "r.csv", "--overwrite"]
    assert run_command(["check", "m.tmx", *options]) == 0
    assert "Rule “Broken” did not run." in capsys.readouterr().err
    assert [line["Check id"] for line in lines_of(tmp_path / "r.csv")] == ["checklist", "number", "checklist"]
