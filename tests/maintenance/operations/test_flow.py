from pathlib import Path

import pytest

from tests.formats.documents import BY_NAME
from tests.maintenance.operations.running import header_of, inputs, memory, perform, result, texts
from tests.memories import opened, tmx, unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Change
from tmclean_gui.maintenance.operations import run
from tmclean_gui.maintenance.operations.flow import ExistsError, Task, survey
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.maintenance.operations.merge import Merge
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.maintenance.operations.split import SplitEvenly
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.progress import Cancelled, unreported

ONE, TWO, THREE = unit("One", "Eins"), unit("Two", "Zwei"), unit("Three", "Drei")
DAMAGED = sorted((Path(__file__).parents[2] / "formats" / "damaged").glob("*.tmx"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1252"])
def test_what_is_not_touched_is_carried_over_as_written(tmp_path, encoding):
    odd = (
        "<tu  my:rank='2' odd='ä'><!-- inside --><note>Für später</note>"
        "<tuv xml:lang='en'><seg><![CDATA[a<b]]> &#x26; <ph x='1'/></seg></tuv></tu>"
    )
    root = 'version="1.4" xmlns="http://www.lisa.org/tmx14" xmlns:my="urn:my"'
    header = '<note>Ours</note><ude name="n"><map unicode="#xF8FF"/></ude>'
    path = memory(tmp_path / "a.tmx", "<!-- first -->", odd, "<!-- second -->", ONE, "<!-- last -->",
                  header=header, attributes='srclang="en" own="yes"', root=root, encoding=encoding)  # fmt: skip
    written = (out := result(Merge(), path)).read_text(encoding="utf-8")
    assert f"{odd}\n<!-- second -->\n{ONE}" in written
    assert all(part in written for part in ("<!-- first -->", "<!-- last -->", header))
    assert header_of(out).tag == "{http://www.lisa.org/tmx14}header" and header_of(out).get("own") == "yes"


@pytest.mark.parametrize("path", DAMAGED, ids=lambda path: path.stem)
def test_damage_is_repaired_and_reported(tmp_path, path):
    with opened(path, keeps_decisions=False) as document:
        facts = document.facts[0]
    outcome = Task(Merge(), inputs(path), tmp_path / "out.tmx").perform(unreported)
    assert len(texts(tmp_path / "out.tmx")) == facts.units
    assert bool(outcome.remarks) == bool(facts.damaged or facts.frame_damage)


def test_pasted_exports_keep_their_fields_and_directions(tmp_path):
    second = memory(tmp_path / "b.tmx", TWO, header='<prop type="x-Job:Integer"/>', attributes='srclang="de"')
    (path := tmp_path / "a.tmx").write_text(tmx(ONE) + second.read_text())
    written = (out := result(Merge(), path)).read_text()
    assert len(texts(out)) == 2 and '<tu srclang="de">' in written
    assert header_of(out)[0].get("type") == "x-Job:Integer"


def test_a_memory_without_units_and_one_with_prefixes(tmp_path):
    (empty := tmp_path / "a.tmx").write_text('<tmx version="1.4"><header srclang="en"/><body/></tmx>')
    prefixed = tmx(ONE).partition("\n")[2].replace("</", "<<").replace("<", "<t:").replace("<t:<t:", "</t:")
    (other := tmp_path / "b.tmx").write_text(prefixed.replace("<t:tmx", '<t:tmx xmlns:t="urn:t"'))
    assert texts(result(Merge(), empty, other)) == [[("en", "One"), ("de", "Eins")]]


def test_any_readable_format_is_an_input(tmp_path):
    (table := tmp_path / "b.tsv").write_text("en\tde\nThe roof\tDas Dach\n")
    bilingual = BY_NAME["SDLXLIFF"].write(tmp_path)
    bilingual.write_text(bilingual.read_text("utf-8").replace("Der Tank ist voll.", ""), "utf-8")
    outcome = perform(Merge(), write_tmx(tmp_path / "a.tmx", ONE), table, bilingual)
    assert [sides[1][1][:8] for sides in texts(outcome.files[0].path)] == ["Eins", "Das Dach", "Schließe", "Drücken "]
    assert outcome.counts[Count.UNTRANSLATED] == 1


def test_an_open_file_is_read_with_her_decisions(tmp_path):
    with opened(path := write_tmx(tmp_path / "a.tmx", ONE, TWO, THREE)) as document:
        document.do(Step("", {1: Decision(Change(target=Segment("1"))), 2: Decision(Change(rejection="No"))}))
        Task(Merge(), [Input.of(document, 0)], tmp_path / "out.tmx").perform(unreported)
    assert [sides[1][1] for sides in texts(tmp_path / "out.tmx")] == ["1", "Drei"]
    assert path.read_text() == tmx(ONE, TWO, THREE)


def test_no_file_is_replaced_unasked_and_an_input_never(tmp_path):
    path, out = write_tmx(tmp_path / "a.tmx", ONE), write_tmx(tmp_path / "out.tmx", TWO)
    with pytest.raises(ExistsError):
        Task(Merge(), inputs(path), out).perform(unreported)
    (tmp_path / "link.tmx").hardlink_to(path)
    with pytest.raises(UserError, match="is an input"):
        Task(Merge(), inputs(path), tmp_path / "link.tmx", overwrites=True).perform(unreported)
    with pytest.raises(UserError, match=r"must end in \.tmx"):
        Task(Merge(), inputs(path), tmp_path / "out.xlsx").perform(unreported)
    (written,) = Task(Merge(), inputs(path), out, overwrites=True).perform(unreported).files
    assert written.backup.read_text() == tmx(TWO) and texts(out) == texts(path)


def test_cancelling_at_any_report_leaves_nothing(tmp_path, home):
    task = Task(SplitEvenly(1), inputs(write_tmx(tmp_path / "a.tmx", ONE, TWO, THREE)), tmp_path)
    for allowed in range(100):
        left = iter(range(allowed))

        def report(*_, left=left):
            if next(left, None) is None:
                raise Cancelled

        try:
            task.perform(report)
            break
        except Cancelled:
            assert [path.name for path in tmp_path.iterdir()] == ["a.tmx"]
            assert not list((home / "cache").iterdir())
    assert allowed > 5 and len(list(tmp_path.iterdir())) == 4


def test_units_that_wait_on_disk_keep_their_order(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "_MOST_BYTES_HELD", 1000)
    path = write_tmx(tmp_path / "a.tmx", *(f"<!-- {n} -->" + unit(n, n) for n in range(1200)))
    out = result(Merge(), path)
    assert texts(out) == texts(path) and "<!-- 500 -->\n" + unit(500, 500) in out.read_text()


def test_a_limited_preview_says_so_and_writes_nothing(tmp_path):
    given = inputs(write_tmx(tmp_path / "a.tmx", ONE, TWO, unit("a", "b", 'changeid="x"', "<note>n</note>")))
    outcome = Task(Merge(), given).preview(unreported, limit=2)
    assert outcome.is_partial and outcome.counts[Count.READ] == 2 and len(list(tmp_path.iterdir())) == 1
    assert survey(given, unreported) == (["en", "de"], ["en", "de"], {"note": ["n"], "changeid": ["x"]})
