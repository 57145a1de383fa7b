"""Every format, read back with our own readers."""

from xml.etree import ElementTree

import pytest
from openpyxl import load_workbook

from tests.formats.documents import BY_NAME
from tests.memories import entries_of, opened, unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Change, Stamp
from tmclean_gui.formats.markup import escape
from tmclean_gui.maintenance.exports import sheets
from tmclean_gui.maintenance.exports.corpus import Split, TextExport
from tmclean_gui.maintenance.exports.kinds import kind_for
from tmclean_gui.maintenance.exports.units import Units, files_in_use
from tmclean_gui.maintenance.operations.flow import Task
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.text.cuts import Cut
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.bulletin import ids_of
from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.progress import Cancelled, unreported
from tmclean_gui.workspace.resegmenting import split

TAGGED = unit(
    'Press <bpt i="1" x="7">&lt;b></bpt>Start<ept i="1">&lt;/b></ept><ph>&lt;br/></ph>now',
    '<bpt i="1" x="7">&lt;b></bpt>Start<ept i="1">&lt;/b></ept> <ph>&lt;img/></ph> drücken',
    'tuid="start.button" changedate="20190101T000000Z" changeid="old" x-odd="kept"',
    '<prop type="x-Client">North</prop><note>Short</note>',
)
LID, TWO = unit("Close the lid.", "Deckel schließen."), unit("Stop it. Wait.", "Anhalten. Warten.")
AWKWARD = ["=1+1", "@SUM(A1)", '"Quoted" and, so; on', "two\nlines", "a\ttab", "007", " spaced ", "<r>x</r>", "🙂"]
THREE_LANGUAGES = LID.replace("</tu>", '<tuv xml:lang="fr"><seg>Fermez.</seg></tuv></tu>')


def export(document, out, ids=None, languages=(), report=unreported, **options):
    units = Units.of(document, document.index.ids(ALL) if ids is None else ids_of(ids), languages)
    return Task(kind_for(out)(units, **options), files_in_use(document), out).perform(report)


def pairs_in(*paths):
    with opened(*paths, keeps_decisions=False) as document:
        return [entry.pair for entry in entries_of(document)]


def texts_in(*paths):
    return [(pair.source.text, pair.target.text) for pair in pairs_in(*paths)]


@pytest.mark.parametrize("name", ["out.tmx", "out.xlf", "out.xlsx", "out.tsv", "corpus"])
def test_her_decisions_apply(tmp_path, name):
    with opened(write_tmx(tmp_path / "a.tmx", LID, TWO, unit("No", "Ja"), unit("Tank", "Tnak"))) as document:
        document.do(split(document, document.entry(2), [Cut(9, 10)]))
        edit = Decision(Change(target=Segment("Behälter")))
        document.do(Step("", {3: Decision().rejecting("Wrong"), 4: edit}))
        outcome = export(document, tmp_path / name)
    assert outcome.counts == {Count.WRITTEN: 4, Count.UNTRANSLATED: 1}
    assert texts_in(*(file.path for file in outcome.files)) == [
        ("Close the lid.", "Deckel schließen."),
        ("Stop it.", "Anhalten."),
        ("Wait.", "Warten."),
        ("Tank", "Behälter"),
    ]


@pytest.mark.parametrize("name", ["out.tmx", "out.xlf", "out.xlsx", "out.tsv"])
def test_awkward_text_reads_back_the_same(tmp_path, name):
    memory = write_tmx(tmp_path / "a.tmx", *(unit(escape(text), escape(f"{text}ü")) for text in AWKWARD))
    with opened(memory) as document:
        outcome = export(document, tmp_path / name)
    assert texts_in(tmp_path / name) == [(text, f"{text}ü") for text in AWKWARD]
    assert any("formula" in remark for remark in outcome.remarks) == (name == "out.tsv")
    if name == "out.xlsx":
        assert {cell.data_type for row in load_workbook(tmp_path / name).active for cell in row} == {"s"}


def test_a_unit_of_a_tmx_keeps_its_bytes(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", LID, TAGGED, TWO)) as document:
        export(document, out := tmp_path / "out.tmx", [2])
    text = out.read_text("utf-8")
    assert TAGGED in text and text.count("</tu>") == 1
    assert 'creationtool="test"' in text


def test_a_workbook_has_keys_and_fields_but_no_tags(tmp_path):
    misleading = unit("Yes", "Ja", properties='<prop type="fr">Oui</prop>')
    with opened(write_tmx(tmp_path / "a.tmx", TAGGED, misleading)) as document:
        assert export(document, tmp_path / "out.xlsx").counts[Count.TAGS] == 6
    first, _ = pairs_in(tmp_path / "out.xlsx")
    assert (first.source.text, first.target.text) == ("Press Start now", "Start drücken")
    assert (first.details.key, sorted(value for _, value in first.details.fields)) == (
        "start.button",
        ["North", "Short"],
    )


def test_one_pair_of_a_multilingual_memory(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", THREE_LANGUAGES, TWO)) as document:
        export(document, tmp_path / "fr.tmx", languages=[("en", "fr")])
        assert export(document, tmp_path / "all.tmx").counts[Count.WRITTEN] == 2
        assert export(document, tmp_path / "all.xlf").counts[Count.WRITTEN] == 3
        with pytest.raises(UserError, match="several: en > de, en > fr"):
            export(document, tmp_path / "all.tsv")
    assert texts_in(tmp_path / "fr.tmx") == [("Close the lid.", "Fermez.")]
    assert THREE_LANGUAGES in (tmp_path / "all.tmx").read_text("utf-8")
    assert [len(file[0]) for file in ElementTree.parse(tmp_path / "all.xlf").getroot()] == [2, 1]


def test_memories_and_working_files_go_into_one_tmx(tmp_path):
    backwards = tmp_path / "b.tmx"
    write_tmx(backwards, LID).write_text(backwards.read_text("utf-8").replace('"en" d', '"de" d'), "utf-8")
    with opened(write_tmx(tmp_path / "a.tmx", TWO), backwards, BY_NAME["XLIFF 2"].write(tmp_path)) as document:
        expected = [(e.pair.source.plain, e.pair.target.plain) for e in entries_of(document) if e.pair.target.plain]
        export(document, out := tmp_path / "out.tmx")
    assert expected[1] == ("Deckel schließen.", "Close the lid.")
    assert [(pair.source.plain, pair.target.plain) for pair in pairs_in(out)] == expected


def test_changed_units_are_dated_now_and_say_what_an_import_cannot_do(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", TAGGED, LID, TWO)) as document:
        fixed = document.entry(1).pair.target
        changes = [Change(target=fixed._replace(text=f"{fixed.text}!")), Change(source=Segment("Shut it."))]
        document.do(Step("", {**dict(enumerate(map(Decision, changes), 1)), 3: Decision().rejecting("Wrong")}))
        outcome = export(document, out := tmp_path / "out.tmx", [1, 2], dated=Stamp("me", "20300101T000000Z"))
    stamps = [(tu.get("changedate"), tu.get("changeid"), tu.get("x-odd")) for tu in ElementTree.parse(out).iter("tu")]
    assert stamps == [("20300101T000000Z", "old", "kept"), ("20300101T000000Z", "me", None)]
    assert "keep 1 rejected unit" in outcome.remarks[0] and "changed in 1 unit" in outcome.remarks[1]


def test_text_has_one_line_for_each_unit(tmp_path):
    broken = unit("a&#13;&#10;b&#133;c&#8232;d&#8233;e&#9;f", "g\nh")
    with opened(write_tmx(tmp_path / "a.tmx", broken, unit("Empty", " "), TAGGED)) as document:
        source, target = (file.path for file in export(document, tmp_path / "corpus").files)
    assert (source.name, source.read_bytes()) == ("a-en-de.en", b"a b c d e f\nPress Start now\n")
    assert target.read_bytes() == "g h\nStart drücken\n".encode()


def test_a_split_is_seeded_and_keeps_each_source_in_one_part(tmp_path):
    units = [
        unit(form.format(n % 60), f"Tür {n}") for n in range(120) for form in ["Door {}." if n < 60 else "door {}"]
    ]

    def parts(folder, seed):
        files = export(document, tmp_path / folder, split=Split(dev=10, test=20, seed=seed)).files
        return [file.path.read_text("utf-8").splitlines() for file in files]

    with opened(write_tmx(tmp_path / "a.tmx", *units)) as document:
        first = parts("one", 1)
        assert first == parts("same", 1) != parts("other", 2)
        with pytest.raises(UserError, match="none for training"):
            Task(TextExport(Units.of(document, ids_of([1, 2])), split=Split(test=2)), []).preview(unreported)
    assert list(map(len, first)) == [90, 90, 10, 10, 20, 20]
    numbers = [[int(line.strip(".").split()[1]) % 60 for line in lines] for lines in first]
    assert numbers[0::2] == numbers[1::2]
    assert sum(len(set(part)) for part in numbers[0::2]) == 60


def test_a_target_that_is_trained_on_is_not_held_out(tmp_path):
    units = [unit(f"Door {n}", f"Tür {n % 10 if n < 30 else n}{'!' * (n % 3)}") for n in range(40)]
    with opened(write_tmx(tmp_path / "a.tmx", *units)) as document:
        files = export(document, tmp_path / "corpus", split=Split(dev=4, test=4)).files
    train, dev, test = ({line.strip("!") for line in f.path.read_text("utf-8").splitlines()} for f in files[1::2])
    assert len(dev | test) == 8 and train.isdisjoint(dev | test)


def test_repairs_that_she_has_not_seen_are_pointed_out(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", LID, unit("R & D", "F & E"))) as document:
        assert "1 damaged unit" in export(document, tmp_path / "out.tmx").remarks[0]


def test_parts_of_an_earlier_split_are_pointed_out(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", LID, TWO, TAGGED)) as document:
        export(document, folder := tmp_path / "corpus", split=Split(dev=1, test=1))
        again = TextExport(Units.of(document, document.index.ids(ALL)), split=Split(test=1))
        outcome = Task(again, files_in_use(document), folder, overwrites=True).perform(unreported)
    assert outcome.remarks[0].endswith(": a-dev.en-de.de, a-dev.en-de.en")


def test_excels_limits_are_refused(tmp_path, monkeypatch):
    def never(activity, _):
        assert activity != "Counting"

    with opened(write_tmx(tmp_path / "a.tmx", LID, TWO, unit("Long", "🙂" * 17_000))) as document:
        with pytest.raises(UserError, match="unit 3 has more than the 32,767"):
            export(document, tmp_path / "out.xlsx")
        monkeypatch.setattr(sheets, "MOST_ROWS", 1)
        with pytest.raises(UserError, match="holds 1 units, and these are 2"):
            export(document, tmp_path / "out.xlsx", [1, 2], report=never)


def test_nothing_is_left_by_a_refusal_or_by_cancel(tmp_path):
    def cancel(activity, _):
        if activity == "Writing":
            raise Cancelled

    with opened(memory := write_tmx(tmp_path / "a.tmx", LID)) as document:
        with pytest.raises(UserError, match="is an input"):
            export(document, memory)
        with pytest.raises(UserError, match="no units"):
            export(document, tmp_path / "out.tmx", [])
        with pytest.raises(Cancelled):
            export(document, tmp_path / "out.tmx", report=cancel)
    assert list(tmp_path.iterdir()) == [memory]
