"""Splitting and joining, through saving, undo and reopening."""

from xml.etree import ElementTree

import pytest

from tests.formats.documents import BY_NAME
from tests.memories import entries_of, opened, save, unit, write_tmx
from tmclean_gui.checks.completeness.sentences import pairs_up, sentence_cuts
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.inline import parse_segment
from tmclean_gui.text.cuts import Cut
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.resegmenting import join, split
from tmclean_gui.workspace.settings import Settings

EN, DE = "Close the lid. Press Start.", "Deckel schließen. Start drücken."
TWO = unit(EN, DE, 'tuid="7" changedate="20200101T000000Z"', '<prop type="x-Client">Acme</prop>')
NEXT, LAST = unit("Wait.", "Warten.", 'tuid="7-2"'), unit("Done.", "Fertig.")


def texts(path):
    return [[seg.text for seg in tu.iter("seg")] for tu in ElementTree.parse(path).iter("tu")]


def split_by_sentences(document, pair_id):
    entry = document.entry(pair_id)
    document.do(split(document, entry, sentence_cuts(entry.pair)))


def multilingual(**sides):
    variants = "".join(f'<tuv xml:lang="{language}"><seg>{text}</seg></tuv>' for language, text in sides.items())
    return f'<tu tuid="m">{variants}</tu>'


def test_a_split_survives_reopening_and_saving_and_is_one_undo(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", TWO, NEXT)
    original = path.read_bytes()
    with opened(path) as document:
        split_by_sentences(document, 1)
    with opened(path) as document:
        assert not save(document).rejected_path
        parts = [["Close the lid.", "Deckel schließen."], ["Press Start.", "Start drücken."], ["Wait.", "Warten."]]
        assert texts(path) == parts
        units = list(ElementTree.parse(path).iter("tu"))
        assert [(tu.get("changedate"), tu[0].text) for tu in units[:2]] == [("20200101T000000Z", "Acme")] * 2
        assert units[0].get("tuid") == "7"
        assert len({tu.get("tuid") for tu in units}) == 3
        save(document, exported := tmp_path / "a.xlf")
        assert [e.text for e in ElementTree.parse(exported).findall(".//{*}target")] == [part[1] for part in parts]
        document.undo()
        save(document)
    assert path.read_bytes() == original


def test_a_split_stays_in_its_place_through_an_edit(tmp_path):
    with opened(path := write_tmx(tmp_path / "a.tmx", TWO)) as document:
        split_by_sentences(document, 1)
        document.do(actions.edit(document, document.entry(1), Segment(EN), Segment(f"Bitte den {DE}")))
        save(document)
    assert [target for _, target in texts(path)] == ["Bitte den Deckel schließen.", "Start drücken."]


def test_languages_that_pair_up_are_split_along_and_the_others_stay_whole(tmp_path):
    italian = "Chiudere il coperchio e premere Start."
    path = write_tmx(tmp_path / "a.tmx", multilingual(en=EN, de=DE, it=italian, nl="Sluit het deksel. Druk op Start."))
    with opened(path) as document:
        split_by_sentences(document, 1)
        save(document)
    assert texts(path) == [
        [EN, italian],
        ["Close the lid.", "Deckel schließen.", "Sluit het deksel."],
        ["Press Start.", "Start drücken.", "Druk op Start."],
    ]
    assert len({tu.get("tuid") for tu in ElementTree.parse(path).iter("tu")}) == 3


def test_a_language_that_is_not_open_is_not_lost_by_a_split_and_forbids_a_join(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", multilingual(en=EN, de=DE, it="Uno."), multilingual(en="A", de="B", it="C"))
    with opened(path, settings=Settings(Languages(target="de"))) as document:
        with pytest.raises(UserError, match="not open here"):
            join(document, document.entry(1))
        split_by_sentences(document, 1)
        save(document)
    assert texts(path)[:2] == [[EN, "Uno."], ["Close the lid.", "Deckel schließen."]]


def test_joined_units_survive_reopening_and_the_later_ones_are_kept_aside(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", TWO, NEXT, LAST)
    with opened(path) as document:
        for _ in range(2):
            document.do(join(document, document.entry(1)))
    with opened(path) as document:
        saved = save(document)
        assert texts(path) == [[f"{EN} Wait. Done.", f"{DE} Warten. Fertig."]]
        assert texts(saved.rejected_path) == [["Wait.", "Warten."], ["Done.", "Fertig."]]
        assert 'tuid="7" changedate="20200101T000000Z"' in path.read_text(encoding="utf-8")
        with pytest.raises(UserError, match="last of its file"):
            join(document, document.entry(1))
        with pytest.raises(UserError, match="part of the unit before"):
            actions.edit(document, document.entry(2), Segment("a"), Segment("b"))


@pytest.mark.parametrize("restored", [1, 2, 3])
def test_restoring_any_of_them_parts_them_all(restored, tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", TWO, NEXT, LAST)) as document:
        document.do(join(document, document.entry(2)))
        document.do(join(document, document.entry(1)))
        assert document.entry(1).pair.source.text == f"{EN} Wait. Done."
        document.do(actions.restore(document, [document.entry(restored)]))
        assert not document.history.decisions


def test_a_join_gives_every_tag_a_number_of_its_own_in_all_languages(tmp_path):
    bold = '<bpt i="1" x="1">&lt;b x="1"&gt;</bpt>{}<ept i="1">&lt;/b&gt;</ept>'.format
    units = (multilingual(en=bold(f"A{n}"), de=bold(f"B{n}"), ja=bold("日")) for n in (1, 2))
    with opened(path := write_tmx(tmp_path / "a.tmx", *units)) as document:
        document.do(join(document, document.entry(2)))
        expected = [entry.pair[:2] for entry in entries_of(document)[:2]]
        save(document)
    with opened(path) as document:
        assert [entry.pair[:2] for entry in entries_of(document)] == expected
    german, japanese = (target for _, target in expected)
    assert (german.plain, japanese.plain) == ("B1 B2", "日日")
    assert [(tag.pair, tag.link) for tag in german.tags] == [("1", "1")] * 2 + [("3", "3")] * 2
    assert german.tags[2].code == '<b x="1">'


def test_what_cannot_be_split_or_joined_is_refused(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", TWO, unit("Wait.", "Attendez.", languages=("en", "fr")))
    with opened(path, BY_NAME["SDLXLIFF"].write(tmp_path)) as document:
        with pytest.raises(UserError, match="same languages"):
            join(document, document.entry(1))
        with pytest.raises(UserError, match="needs some text"):
            split(document, document.entry(1), [Cut(15, 0)])
        with pytest.raises(UserError, match="bilingual file"):
            split(document, document.entry(3), [Cut(6, 10)])
        with pytest.raises(UserError, match="bilingual file"):
            join(document, document.entry(3))


@pytest.mark.parametrize(
    ("source", "target", "language", "expected"),
    [
        (EN, DE, "de", True),
        (EN, "ふたを閉めます。開始を押します。", "ja", True),
        (EN, "أغلق الغطاء. اضغط على ابدأ.", "ar", True),
        (EN, "Deckel schließen und Start drücken.", "de", False),
        ("Read the terms. %2$s.", "Lesen Sie die AGB. %2$s.", "de", False),
        ("Dr. Meier came on May 5.", "Dr. Meier kam am 5. Mai.", "de", False),
        ("Wait 5 days. Then call us.", "Rufen Sie an. Erst 5 Tage warten.", "de", False),
        ('Press <ph x="1"/> now. Then wait.', 'Jetzt drücken. Auf <ph x="1"/> warten.', "de", False),
        ("&lt;b&gt;Stop it. Wait now.&lt;/b&gt;", "&lt;b&gt;Halten Sie. Warten Sie.&lt;/b&gt;", "de", False),
        (
            "Stop. Close the lid before you fill the tank with water.",
            "Halt, erst den Deckel zu, dann Wasser. Danke.",
            "de",
            False,
        ),
    ],
)
def test_sentences_pair_up_only_where_that_is_plain(source, target, language, expected):
    pair = Pair(parse_segment(source), parse_segment(target), "en", language)
    assert pairs_up(pair, sentence_cuts(pair)) == expected


def test_a_later_decision_finds_its_copy_after_a_saved_split_and_a_change_elsewhere(tmp_path):
    with opened(path := write_tmx(tmp_path / "a.tmx", TWO, TWO, LAST)) as document:
        split_by_sentences(document, 1)
        save(document)
        document.do(actions.reject([document.entry(2)]))
    path.write_bytes(path.read_bytes().replace(b"Fertig.", b"Erledigt."))
    with opened(path) as document:
        assert [entry.pair.source.text for entry in entries_of(document) if entry.rejection] == [EN]
