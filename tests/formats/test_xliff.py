from xml.etree import ElementTree

import pytest

from tests.formats.documents import BY_NAME
from tests.formats.imports.building import pairs_in, snapshot_of, written
from tests.memories import entries_of, opened, save
from tmclean_gui.errors import UserError
from tmclean_gui.text.segment import Segment, compose
from tmclean_gui.workspace import actions


def document_of(name, tmp_path, *units):
    return BY_NAME[name]._replace(units=list(units)).write(tmp_path)


def set_target(document, pair_id, target):
    entry = document.entry(pair_id)
    document.do(actions.edit(document, entry, entry.pair.source, target))


def studio_unit(source, target, state=""):
    return (
        f'<trans-unit id="u"><source>{source}</source>'
        f'<seg-source><mrk mtype="seg" mid="3_x0020_a">{source}</mrk></seg-source>'
        f'<target><mrk mtype="seg" mid="3_x0020_a">{target}</mrk></target>'
        f'<sdl:seg-defs><sdl:seg id="3 a" conf="Translated" {state}/></sdl:seg-defs></trans-unit>'
    )


def test_untranslatable_units_are_counted_but_not_checked(tmp_path):
    plain = "<trans-unit id='1' {}><source>Door</source><target>Tür</target></trans-unit>"
    wanted = plain.format("translate='yes'")
    group = f"<group translate='no'>{plain.format('')}<group>{wanted}</group></group>"
    with opened(document_of("XLIFF 1", tmp_path, group, plain.format(""))) as document:
        assert document.facts[0].units == 3
        assert [entry.record.unit for entry in entries_of(document)] == [2, 3]


def test_a_missing_target_is_built_like_the_segmented_source(tmp_path):
    markers = '<g id="1"><mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk></g>'
    path = document_of(
        "XLIFF 1",
        tmp_path,
        f"<trans-unit id='1'><source>One. Two.</source><seg-source>{markers}</seg-source></trans-unit>",
    )
    with opened(path) as document:
        set_target(document, 2, Segment("Zwei."))
        save(document)
    expected = '<target><g id="1"><mrk mtype="seg" mid="1"/> <mrk mtype="seg" mid="2">Zwei.</mrk></g></target>'
    assert expected in path.read_text(encoding="utf-8")


def test_a_code_may_move_to_another_segment_of_its_unit(tmp_path):
    segments = (
        "<segment><source>Open <ph id='1'/> the door.</source><target>Öffne die Tür.</target></segment>"
        "<segment><source>Then go in.</source><target>Geh <ph id='1'/> dann hinein.</target></segment>"
    )
    with opened(document_of("XLIFF 2", tmp_path, f"<unit id='1'>{segments}</unit>")) as document:
        assert "tag" not in {finding.check for entry in entries_of(document) for finding in entry.findings}


def test_studio_segments_have_their_own_numbers_and_hide_deleted_words(tmp_path):
    target = (
        'Die <mrk mtype="x-sdl-deleted" sdl:revid="1">3 </mrk><mrk mtype="x-sdl-added" sdl:revid="2">2 </mrk>Türen.'
    )
    path = document_of("SDLXLIFF", tmp_path, studio_unit("The 2 doors.", target))
    with opened(path) as document:
        entry = document.entry(1)
        assert (entry.number, entry.pair.target.plain) == ("3 a", "Die 2 Türen.")
        assert not {"number", "tag"} & {finding.check for finding in entry.findings}
        set_target(document, 1, compose([entry.pair.target, "!"]))
        save(document)
    assert f"{target}!" in path.read_text(encoding="utf-8")


def test_locked_content_has_another_id_on_each_side(tmp_path):
    unit = studio_unit('See <x id="locked1" xid="lockTU_a"/> here.', 'Siehe <x id="locked2" xid="lockTU_b"/> hier.')
    with opened(document_of("SDLXLIFF", tmp_path, unit)) as document:
        assert "tag" not in {finding.check for finding in document.entry(1).findings}


def test_an_edited_match_becomes_a_draft_that_remembers_its_origin(tmp_path):
    path = document_of(
        "SDLXLIFF", tmp_path, studio_unit("Door", "Tür", 'origin="tm" percent="100" text-match="SourceAndTarget"')
    )
    with opened(path) as document:
        set_target(document, 1, Segment("Tor"))
        save(document)
    state = ElementTree.parse(path).find(".//{*}seg-defs/{*}seg")
    assert state.attrib == {"id": "3 a", "conf": "Draft", "origin": "interactive"}
    assert state[0].attrib == {"origin": "tm", "percent": "100", "text-match": "SourceAndTarget"}


def test_locked_segments_and_sources_cannot_be_changed(tmp_path):
    units = studio_unit("Door", "Tür", 'locked="true"'), studio_unit("Gate", "Tor")
    with opened(document_of("SDLXLIFF", tmp_path, *units)) as document:
        locked, free = entries_of(document)
        with pytest.raises(UserError, match="locked"):
            actions.edit(document, locked, locked.pair.source, Segment("Tor"))
        with pytest.raises(UserError, match="locked"):
            actions.reject([locked])
        with pytest.raises(UserError, match="source"):
            actions.edit(document, free, Segment("Port"), free.pair.target)


def test_an_edit_that_would_unbalance_the_xml_is_refused(tmp_path):
    with opened(BY_NAME["XLIFF 1"].write(tmp_path)) as document:
        opening, closing = document.entry(2).pair.target.tags
        with pytest.raises(UserError, match="closing tag"):
            set_target(document, 2, compose([closing, "Start", opening]))


def test_a_marker_inside_another_is_no_segment_of_its_own(tmp_path):
    nested = 'Tür <mrk mtype="seg" mid="3_x0020_a">Tor</mrk>'
    with opened(document_of("SDLXLIFF", tmp_path, studio_unit(nested, nested))) as document:
        assert [entry.pair.target.plain for entry in entries_of(document)] == ["Tür Tor"]


def statuses(path):
    return [pair.details.status for pair in pairs_in(snapshot_of(path))]


@pytest.mark.parametrize("name", sorted(BY_NAME.keys() - {"TMX"}))
def test_a_rejection_outlasts_a_fix_but_not_an_edit(name, tmp_path):
    path = written(tmp_path / f"a{BY_NAME[name].extension}", BY_NAME[name].text.replace("den Deckel", "den  Deckel"))
    with opened(path, keeps_decisions=False) as document:
        document.do(actions.reject([document.entry(1)]))
        save(document)
    with opened(path, keeps_decisions=False) as document:
        entry = document.entry(1)
        document.do(actions.apply_fix(document, entry, next(finding for finding in entry.findings if finding.fix)))
        save(document)
    assert "den  Deckel" not in path.read_text(encoding="utf-8")
    assert statuses(path)[0] == "rejected"
    with opened(path, keeps_decisions=False) as document:
        set_target(document, 1, Segment("Deckel zu."))
        save(document)
    assert statuses(path)[0] != "rejected"


def test_one_segment_of_a_unit_is_rejected_alone(tmp_path):
    markers = '<mrk mtype="seg" mid="a">{}</mrk> <mrk mtype="seg" mid="b">{}</mrk>'.format
    sides = f"<seg-source>{markers('One.', 'Two.')}</seg-source><target state='final'>{markers('Eins.', 'Drei.')}"
    unit = f"<trans-unit id='1'><source>One. Two.</source>{sides}</target></trans-unit>"
    path = document_of("XLIFF 1", tmp_path, unit)
    with opened(path, keeps_decisions=False) as document:
        document.do(actions.reject([document.entry(2)]))
        save(document)
    assert statuses(path) == ["translated", "rejected"]
    for pair_id, expected in ((1, "rejected"), (2, "translated")):
        with opened(path, keeps_decisions=False) as document:
            set_target(document, pair_id, Segment("Neu."))
            save(document)
        assert statuses(path) == ["translated", expected]
    assert "tmclean" not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "stated"), [("XLIFF 1", 'target-language="de"'), ("XLIFF 2", 'trgLang="de"')])
def test_a_language_that_the_file_leaves_out_can_be_named(name, stated, tmp_path):
    path = written(tmp_path / "a.xlf", BY_NAME[name].text.replace(stated, ""))
    assert "does not say its target language" in snapshot_of(path).remarks[0]
    named = snapshot_of(path, target="de")
    assert ([pair.target_lang for pair in pairs_in(named)], named.remarks) == (["de"] * 3, ())


def test_a_typed_translation_is_no_longer_reported_as_untranslated(tmp_path):
    untranslated = studio_unit("Open the door.", "").replace(' conf="Translated"', "")
    with opened(document_of("SDLXLIFF", tmp_path, untranslated)) as document:
        set_target(document, 1, Segment("Öffnen Sie die Tür."))
        assert not document.entry(1).findings
