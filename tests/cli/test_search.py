import json
from xml.etree import ElementTree

import pytest

from tests.cli.test_commands import targets, tmclean  # noqa: F401
from tests.memories import unit, write_tmx
from tmclean_gui.cli.app import run_command
from tmclean_gui.workspace.search.filters import Filter
from tmclean_gui.workspace.search.query import Query
from tmclean_gui.workspace.search.saved import Saved, save_filter

IMPORTED = 'changedate="20190304T000000Z" changeid="import"'
PUMP = '<prop type="project">Pump</prop>'


@pytest.fixture
def run(tmclean):  # noqa: F811
    return tmclean


@pytest.fixture
def memory(tmp_path):
    return write_tmx(
        tmp_path / "a.tmx",
        unit("Close the lid.", "Schließen Sie den Deckel.", 'changedate="20180101T000000Z" changeid="ana"', PUMP),
        unit('🙂 <ph x="1"/>Lid 36 is open.', '🙂 <ph x="1"/>Deckel 38 ist offen.', IMPORTED, PUMP),
        unit("Close the lids.", "Schließen Sie die  Deckel.", IMPORTED),
        unit("Fill the tank.", "Füllen Sie den Tank."),
    )


def hits(run, *arguments):
    return [json.loads(line) for line in run("search", *arguments, "--format", "jsonl").splitlines()]


@pytest.mark.parametrize(
    ("arguments", "units"),
    [
        (["lid"], [1, 2, 3]),
        (["lid", "--whole-word", "--match-case"], [1]),
        (["tank", "--in", "target", "--match-case"], []),
        ([r"\d{2}", "--regex"], [2]),
        (["close the lidss", "--fuzzy"], [3, 1]),
        (["close the lidss", "--fuzzy", "--min-match", "90"], [3]),
        (["top up the reservoir with water", "--by-meaning", "--min-match", "30"], [4]),
        (["", "--author", "import", "--where", "project="], [3]),
        (["lid", "--since", "2019", "--until", "2019-03", "--max-length", "15"], [3]),
        (["", "--verdict", "review", "--verdict", "fix", "--meaning", "off"], [2, 3]),
        (["", "--check", "number", "--with-language", "de", "--from-file", "*.tmx", "--meaning", "off"], [2]),
    ],
)
def test_modes_and_filters(run, memory, arguments, units):
    assert [hit["unit"] for hit in hits(run, memory, *arguments)] == units


def test_a_hit_says_where_it_is(run, memory):
    assert hits(run, memory, "lid 36")[0]["spans"] == [{"side": "source", "start": 3, "end": 9}]
    assert run("search", memory, "fill the tank.", "--fuzzy").splitlines() == [
        f"{memory}:4: 100% (en > de)",
        "  source: Fill the tank.",
        "  target: Füllen Sie den Tank.",
        "",
        "Found 1 of 4 pairs.",
    ]


def test_a_filter_saved_in_the_window_can_be_named(run, memory):
    save_filter("Lids", Saved(Query("close"), Filter(authors=("import",))))
    assert [hit["unit"] for hit in hits(run, memory, "deckel", "--filter", "Lids")] == [3]
    assert [hit["unit"] for hit in hits(run, memory, "", "--filter", "Lids", "--author", "ana")] == [1]


def test_hits_are_exported_and_nothing_is_overwritten(run, memory, tmp_path):
    run("search", memory, "close", "-o", out := tmp_path / "hits.tmx")
    assert targets(out) == ["Schließen Sie den Deckel.", "Schließen Sie die  Deckel."]
    assert "exists" in run("search", memory, "tank", "-o", out, status=2)
    run("search", memory, "tank", "-o", out := tmp_path / "hits.xlf")
    assert [target.text for target in ElementTree.parse(out).iterfind(".//{*}target")] == ["Füllen Sie den Tank."]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "name a file"),
        (["(", "--regex"], "not valid"),
        (["a", "--regex", "--fuzzy"], "choose one"),
        (["a", "--since", "March"], "not a date"),
        (["a", "--check", "numbr"], "no such check"),
        (["a", "--filter", "Nope"], "no filter has this name"),
        (["a", "-o", "hits.doc"], "must end in one of"),
    ],
)
def test_bad_input_names_its_cause(run, memory, arguments, cause):
    assert cause in run("search", memory, *arguments, status=2)


def test_a_dry_run_shows_the_changes_and_a_real_one_touches_nothing_else(run, memory, tmp_path):
    arguments = memory, r"(\d+) ist", r"Nr. \1 ist", "--regex"
    assert "+ target: 🙂 ⟦1⟧Deckel Nr. 38 ist offen." in run("replace", *arguments, "--dry-run")
    assert list(tmp_path.iterdir()) == [memory]
    assert "--dry-run" in run("replace", *arguments, status=2)

    out = tmp_path / "b.tmx"
    assert "4 pairs: 1 changed." in run("replace", *arguments, "-o", out)
    before, after = (path.read_text(encoding="utf-8").splitlines() for path in (memory, out))
    ((old, new),) = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    assert new.partition(">")[2] == old.partition(">")[2].replace("38", "Nr. 38")


def test_replacing_obeys_the_filters_and_spares_the_source(run, memory, tmp_path):
    run("replace", memory, "e", "E", "--author", "ana", "-o", out := tmp_path / "b.tmx")
    assert targets(out)[::2] == ["SchliEßEn SiE dEn DEckEl.", "Schließen Sie die  Deckel."]
    assert "Close the lid." in out.read_text(encoding="utf-8")


def test_the_overview_counts_by_year_author_and_project(run, memory):
    figures = json.loads(run("overview", memory, "--meaning", "off", "--format", "json"))
    assert figures["verdicts"] == {"remove": 0, "review": 1, "fix": 1, "keep": 2}
    assert {name: [(bar["name"], bar["problems"]) for bar in figures[f"by_{name}"]] for name in ("year", "field")} == {
        "year": [("2018", 0), ("2019", 2), ("", 0)],
        "field": [("Pump", 1), ("", 1)],
    }
    lines = [line.split() for line in run("overview", memory, "--meaning", "off").splitlines()]
    assert lines[lines.index(["By", "author"]) + 1] == ["import", "2", "of", "2", "100.0%", "#" * 20]
    assert "There are: project" in run("overview", memory, "--meaning", "off", "--by", "client", status=2)


def test_a_check_that_the_profile_does_not_run_is_mentioned(memory, tmp_path, capsys):
    for command in (
        ["search", str(memory), "lid", "--check", "inconsistent-source"],
        ["clean", str(memory), "-o", str(tmp_path / "b.tmx"), "--keep", "newest", "--among", "inconsistent-source"],
    ):
        for profile in ("translating", "qa"):
            overwrite = ["--overwrite"] * (command[0] == "clean")
            assert run_command([*command, *overwrite, "--meaning", "off", "--profile", profile]) == 0
            assert ("does not run the check" in capsys.readouterr().err) == (profile == "translating")
