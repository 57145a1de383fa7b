from xml.etree import ElementTree

import pytest

from tests.memories import entries_of, opened, save, tmx, unit, write_tmx
from tmclean_gui.formats.format import Languages
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.settings import Settings

WORDS = {"en": "The door is open.", "de": "Die Tür ist offen.", "fr": "La porte est ouverte."}


def in_languages(*codes, attributes=""):
    variants = (f'\n  <tuv xml:lang="{code}"><seg>{WORDS[code[:2].lower()]}</seg></tuv>' for code in codes)
    return f"<tu {attributes}>{''.join(variants)}\n</tu>"


def languages_in(path):
    return [[next(iter(tuv.attrib.values())) for tuv in tu.iter("tuv")] for tu in ElementTree.parse(path).iter("tu")]


@pytest.mark.parametrize(
    ("header", "units", "chosen", "pairs"),
    [
        ("en", [("de", "en", "fr")], (), [("en", "de"), ("en", "fr")]),
        ("*all*", [("de", "en"), ("de", "fr")], (), [("de", "en"), ("de", "fr")]),
        ("EN-GB", [("de-DE", "en_us")], (), [("en_us", "de-DE")]),
        ("en-US", [("en-GB", "en-US")], (), [("en-US", "en-GB")]),
        ("en", [("en", "de"), ("de", "fr")], (), [("en", "de"), ("de", "fr")]),
        ("en", [("en", "de", "de")], (), [("en", "de"), ("en", "de")]),
        ("en", [("en", "de"), ("en",), ("de",)], (), [("en", "de")] * 3),
        ("en", [("en",), ("en",)], (), []),
        ("en", [("en", "de-CH", "fr")], ("", "de"), [("en", "de-CH")]),
        ("en", [("en", "de-CH", "de-DE")], ("", "de-DE"), [("en", "de-DE")]),
        ("en", [("en", "de", "fr"), ("en", "de")], ("fr", "de"), [("fr", "de")]),
    ],
)
def test_which_pairs_a_unit_has(header, units, chosen, pairs, tmp_path):
    (path := tmp_path / "a.tmx").write_bytes(
        tmx(*(in_languages(*codes) for codes in units), source_lang=header).encode()
    )
    with opened(path, settings=Settings(Languages(*chosen))) as document:
        assert [(entry.pair.source_lang, entry.pair.target_lang) for entry in entries_of(document)] == pairs


def test_rejecting_a_pair_takes_out_that_language_only(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", in_languages("en", "de", "fr"), in_languages("en", "de", "fr"))
    with opened(path) as document:
        document.do(actions.reject(list(document.entries([1, 3, 4]))))
        rejected = save(document).rejected_path

    assert languages_in(path) == [["en", "fr"]]
    assert languages_in(rejected) == [["en", "de"], ["en", "de", "fr"]]
    assert all(tu.find("prop[@type='x-tmclean-reason']").text for tu in ElementTree.parse(rejected).iter("tu"))


def test_a_change_to_a_shared_source_reaches_every_pair(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", in_languages("en", "de", "fr"))
    with opened(path) as document:
        entry = document.entry(1)
        document.do(actions.edit(document, entry, Segment("The gate is open."), entry.pair.target))
        assert document.entry(2).pair.source.text == "The gate is open."
        document.do(actions.reject([document.entry(1)]))
        save(document)
    assert [seg.text for seg in ElementTree.parse(path).iter("seg")] == ["The gate is open.", WORDS["fr"]]


def test_a_hand_edit_is_stamped_where_the_tool_keeps_dates_and_a_fix_is_not(tmp_path):
    on_unit = unit("One door.", "Eine Tür.", 'changedate="20100101T000000Z" changeid="old"')
    on_variant = unit("Two doors.", "Zwei Türen.").replace('"de"', '"de" creationdate="20100101T000000Z"')
    path = write_tmx(tmp_path / "a.tmx", on_unit, on_variant, unit("All the doors.", "Alle  Türen.", 'changeid="old"'))
    with opened(path) as document:
        for entry in entries_of(document)[:2]:
            document.do(actions.edit(document, entry, entry.pair.source, Segment("Tore.")))
        document.do(actions.apply_fix(document, document.entry(3), document.entry(3).findings[0]))
        save(document)

    first, second, third = ElementTree.parse(path).iter("tu")
    assert first.get("changedate") > "2020"
    assert first.get("changeid") != "old"
    assert second.attrib == {}
    assert second[1].get("changedate") > "2020"
    assert (third.attrib, third[1][0].text) == ({"changeid": "old"}, "Alle Türen.")


@pytest.mark.parametrize("target", ["", '<tuv lang="de"/>', '<tuv lang="de"><seg/></tuv>'])
def test_a_missing_target_can_be_filled_in(target, tmp_path):
    path = write_tmx(
        tmp_path / "a.tmx", in_languages("en", "de"), f'<tu><tuv lang="en"><seg>Yes</seg></tuv>{target}</tu>'
    )
    with opened(path) as document:
        entry = document.entry(2)
        assert entry.findings[0].check == "empty"
        document.do(actions.edit(document, entry, entry.pair.source, Segment("Ja")))
        save(document)
    assert ElementTree.parse(path).find(".//tuv[@lang='de']/seg").text == "Ja"


def test_properties_are_sorted_into_context_fields_and_bookkeeping(tmp_path):
    properties = "".join(
        f'<prop type="{name}">{value}</prop>'
        for name, value in [
            ("x-Context", "1, 2"),
            ("x-Context", "3, 4"),
            ("client", "A"),
            ("domain", " "),
            ("x-Origin", "MT"),
        ]
    )
    with opened(
        write_tmx(tmp_path / "a.tmx", unit("a", "b", 'tuid="menu.open"', properties), unit("a", "b", 'tuid="17"'))
    ) as document:
        keyed, numbered = (entry.pair.details for entry in entries_of(document))
    assert [value for _, value in keyed.context] == ["1, 2", "3, 4"]
    assert [name for name, _ in keyed.fields] == ["client"]
    assert (keyed.key, keyed.origin, numbered.key) == ("menu.open", "machine", "")


def test_units_across_the_scanners_windows_are_all_found(tmp_path):
    units = [unit(f"Door {n}", f"Tür {n}", properties=f"<note>{'雪' * (n % 997)}</note>") for n in range(2500)]
    (path := tmp_path / "a.tmx").write_bytes(tmx(*units, encoding="UTF-16").encode("utf-16"))
    with opened(path, settings=Settings()) as document:
        entries = entries_of(document)
    assert [entry.pair.target.text for entry in entries] == [f"Tür {n}" for n in range(2500)]
    assert entries[-1].record.extent.line == 2504


def test_both_sides_typed_into_an_empty_unit_are_saved(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", unit("Size", "Größe"), "<tu/>")
    with opened(path) as document:
        document.do(actions.edit(document, document.entry(2), Segment("Door"), Segment("Tür")))
        save(document)
    assert [seg.text for seg in ElementTree.parse(path).iter("seg")] == ["Size", "Größe", "Door", "Tür"]
