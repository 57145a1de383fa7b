import csv
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.formats.documents import BY_NAME, SAMPLES
from tests.formats.imports.building import pairs_in, snapshot_of
from tests.memories import entries_of, opened, save, tmx, unit
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.settings import Settings

FOLDER = Path(__file__).parent / "damaged"
CASES = list(csv.DictReader((FOLDER / "MANIFEST.tsv").read_text(encoding="utf-8").splitlines(), delimiter="\t"))
DOOR, TEA = unit("Close the door.", "Tür zu."), unit("The tea is hot.", "Der Tee ist heiß.")


def written(tmp_path, text, encoding="utf-8", name="in.tmx"):
    (path := tmp_path / name).write_bytes(text.encode(encoding))
    return path


def repaired(path):
    """The pairs as read, and the well-formed file."""
    with opened(path, keeps_decisions=False) as document:
        pairs = [entry.pair for entry in entries_of(document)]
        out = save(document, path.with_name(f"out{path.suffix}"), well_formed=True).path
    return pairs, ElementTree.parse(out).getroot()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_damaged_files_open_save_unchanged_and_repair(case, tmp_path):
    path = tmp_path / case["file"]
    path.write_bytes((FOLDER / case["file"]).read_bytes())
    with opened(path) as document:
        assert document.facts[0].units == int(case["units"])
        assert save(document, tmp_path / "copy.tmx").path.read_bytes() == path.read_bytes()
    pairs, root = repaired(path)

    assert any(case["must_read"] in pair.target.text for pair in pairs)
    assert len(root.findall("body/tu")) == int(case["units"])
    assert case["must_read"] in "".join(root.itertext())


@pytest.mark.parametrize(
    ("content", "reads", "cause", "is_safe"),
    [
        ("a\x0bb", "a b", "U+000B", True),
        ("co&#x1E;op", "co\u2011op", "U+001E", True),
        ("1 < 2 &amp; 3", "1 < 2 & 3", "“<” is not escaped", True),
        ("R&D&nbsp;x", "R&D\u00a0x", "“&” is not escaped", True),
        ("one<br>two</body>", "one<br>two</body>", "“<” is not escaped", True),
        ("Press <Enter> now", "Press <Enter> now", "“<” is not escaped", True),
        ("a <!-- b", "a <!-- b", "“<” is not escaped", True),
        ("a <![CDATA[ b", "a <![CDATA[ b", "“<” is not escaped", True),
        ("a<ph x=1>b</ph>", "a\ufffc", "lacks its quotes", True),
        ("a<ph>b c", "a\ufffc", "<ph> is not closed", False),
        ("&#xD83D;", "&#xD83D;", "is not a character", False),
    ],
)
def test_damage_stays_in_its_unit_and_is_explained(content, reads, cause, is_safe, tmp_path):
    after = unit("x", "<![CDATA[y]]><!-- z -->")
    (first, damaged, last), root = repaired(written(tmp_path, tmx(DOOR, unit("Source", content), after)))

    assert (first.details.damage, last.details.damage, last.target.text) == ("", "", "y")
    assert damaged.target.text.startswith(reads)
    assert damaged.details.damage.startswith("Line 6: ")
    assert cause in damaged.details.damage
    assert damaged.details.repair_is_safe == is_safe
    assert len(root.findall("body/tu")) == 3


def test_an_unescaped_end_of_body_is_text(tmp_path):
    (pair,), _ = repaired(written(tmp_path, tmx(unit("End with </body>.", "Mit </body> enden."))))
    assert pair.target.text == "Mit </body> enden."


@pytest.mark.parametrize("lost", ["<tu>", "</tu>", "</tuv>", "</seg>"])
def test_a_lost_tag_costs_no_text(lost, tmp_path):
    pairs, _ = repaired(written(tmp_path, tmx(DOOR, TEA.replace(lost, "", 1), DOOR)))
    assert [pair.target.text for pair in pairs] == ["Tür zu.", "Der Tee ist heiß.", "Tür zu."]
    assert [bool(pair.details.damage) for pair in pairs] == [False, True, False]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("sample", SAMPLES[:4], ids=lambda sample: sample.name)
def test_a_file_cut_off_anywhere_keeps_its_whole_units(sample, encoding, tmp_path):
    whole = sample.write(tmp_path, encoding).read_bytes()
    last_unit = sample.units[2].encode("utf-16-le" if encoding == "utf-16" else encoding)
    for cut in range(whole.index(last_unit), len(whole) - 4, 13):
        (folder := tmp_path / str(cut)).mkdir()
        (path := folder / f"cut{sample.extension}").write_bytes(whole[:cut])
        pairs, _ = repaired(path)
        assert [pair.details.damage for pair in pairs[:2]] == ["", ""]


@pytest.mark.parametrize("between", ["", "\ufeff", "\r\n\r\n"])
@pytest.mark.parametrize("first_is_cut", [False, True])
def test_pasted_exports_become_one_with_the_fields_of_both(between, first_is_cut, tmp_path):
    first = tmx(DOOR).removesuffix("</body>\n</tmx>\n" if first_is_cut else "")
    second = tmx(TEA).replace('"plaintext"/>', '"plaintext"><prop type="x-Client:SingleString">A</prop></header>')
    path = written(tmp_path, first + between + second)
    with opened(path) as document:
        assert "a second export is pasted after the first" in document.facts[0].frame_damage
    pairs, root = repaired(path)

    assert [pair.details.damage for pair in pairs] == ["", ""]
    assert [child.tag for child in root] == ["header", "body"]
    assert root.find("header/prop").get("type") == "x-Client:SingleString"
    assert len(root.findall("body/tu")) == 2


def test_saving_keeps_damage_until_she_repairs_it(tmp_path):
    text = tmx(DOOR, unit("R&D", "F&E"), TEA, encoding="utf-16")
    path = written(tmp_path, text)
    with opened(path) as document:
        document.do(actions.reject([document.entry(1)]))
        save(document)
        assert path.read_text(encoding="utf-8") == text.replace(f"{DOOR}\n", "")

        entry = document.entry(2)
        document.do(actions.apply_fix(document, entry, entry.findings[0]))
        document.do(actions.repair_frames(document))
        save(document)
    assert [seg.text for seg in ElementTree.parse(path).iter("seg")][:2] == ["R&D", "F&E"]


@pytest.mark.parametrize(
    ("broken", "breach"),
    [
        (unit("a", "b", 'creationdate="2024-01-31"'), "creationdate is “2024-01-31”"),
        (unit("a", "b", properties="<prop>x</prop>"), "<prop> has no type"),
        (unit("a", "b", 'colour="red"'), "no attribute colour"),
        (unit("a<bpt>x</bpt>", "b"), "<bpt> has no i"),
        (unit("a<bpt i='1'/>", "b<bpt i='1'/>"), "needs one <ept>"),
        (unit("a<it pos='middle'/>", "b"), "begin or end"),
        (unit("a", "b</seg><seg>c"), "then one <seg>"),
        (unit("a", "b").replace("</tu>", "<note>late</note></tu>"), "notes and properties, then <tuv>"),
    ],
)
def test_the_rules_of_tmx_are_checked(broken, breach, tmp_path):
    with opened(written(tmp_path, tmx(DOOR, broken))) as document:
        good, bad = entries_of(document)
    assert not good.pair.details.breach
    assert any(finding.check == "damaged" and breach in finding.message for finding in bad.findings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('<?xml version="1.0"?><map version="1.0"><layer/></map>', "root element is <map>"),
        ('<!DOCTYPE tmx [<!ENTITY a "aaaa">]><tmx><body>' + unit("&a;", "b") + "</body></tmx>", "declares entities"),
        (tmx(unit("<hi>" * 250 + "a" + "</hi>" * 250, "b")), "nested 200 deep"),
        (tmx(unit("<hi>" * 5000 + "a" + "</hi>" * 5000, "b")), "nested 200 deep"),
        (tmx("<x>" * 300 + "</x>" * 300), "nested 200 deep"),
    ],
    ids=["empty", "game map", "entities", "deep", "deeper", "deep frame"],
)
def test_what_cannot_be_read_is_refused_by_name(text, cause, tmp_path):
    path = written(tmp_path, text)
    with pytest.raises(UserError, match=cause) as refusal, opened(path):
        pass
    assert str(refusal.value).startswith(f"{path}: ")


def test_a_header_without_its_required_attributes_is_remarked_on():
    with opened(FOLDER / "no-srclang.tmx") as document:
        assert document.facts[0].snapshot.remarks == ("Strict tools may refuse this file: its <header> lacks srclang.",)


def test_a_stray_byte_in_the_declaration_is_damage_like_any_other(tmp_path):
    (path := tmp_path / "in.tmx").write_bytes(tmx(TEA, TEA).encode().replace(b"UTF-8", b"\xfcTF-8"))
    _, root = repaired(path)
    assert root.find(".//tuv[2]/seg").text == "Der Tee ist heiß."


def test_an_undeclared_prefix_is_found_even_beside_a_warning(tmp_path):
    odd = unit("a", "b", 'lost:name="1"', '<prop type="x" xmlns="relative">x</prop>')
    (pair,), _ = repaired(written(tmp_path, tmx(odd)))
    assert "lost:name is not declared" in pair.details.damage


@pytest.mark.parametrize("sample", SAMPLES[:3], ids=lambda sample: sample.name)
@pytest.mark.parametrize("side", ["The tank", "Der Tank"])
def test_a_safe_repair_never_moves_or_hides_an_unescaped_name(sample, side, tmp_path):
    prefixed = ["<xsl:template>", "<mailto:support>"]
    names = ["note", "prop", "source", "target", "sub", "x", "g", "seg", "tuv", "tu", "segment", "unit", "trans-unit"]
    for word in [*prefixed, "<xsl:text/>", "<xml:lang>", *(f"<{name}>" for name in names)]:
        path = written(tmp_path, sample.text.replace(side, f"{side} {word}"))
        damaged = pairs_in(snapshot_of(path))[2:]
        assert damaged
        for pair in damaged:
            if word in prefixed or pair.details.repair_is_safe:
                whole = "The tank is full. Der Tank ist voll.".replace(side, f"{side} {word}")
                assert f"{pair.source.text} {pair.target.text}" == whole


def test_pasted_documents_in_other_languages_are_not_relabelled(tmp_path):
    text = BY_NAME["XLIFF 2"].text
    assert len(repaired(written(tmp_path, text + text, name="same.xlf"))[1].findall("{*}file")) == 2
    with pytest.raises(UserError, match="different languages"):
        repaired(written(tmp_path, text + text.replace('trgLang="de"', 'trgLang="fr"'), name="other.xlf"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_pasted_export_keeps_its_direction(encoding, tmp_path):
    text = tmx(DOOR, encoding=encoding) + tmx(TEA, unit("R&D", "F&E"), DOOR, source_lang="de")
    with opened(written(tmp_path, text, encoding)) as document:
        document.do(actions.reject([document.entry(4)]))
        saved = save(document, tmp_path / "out.tmx", well_formed=True)
    assert [pair.source_lang for pair in pairs_in(snapshot_of(saved.path))] == ["en", "de", "de"]
    assert [pair.source_lang for pair in pairs_in(snapshot_of(saved.rejected_path))] == ["de"]


def test_a_doubtful_unit_is_rejected_with_the_languages_that_were_not_read(tmp_path):
    text = tmx(DOOR, TEA.replace("</tu>", '<tuv xml:lang="fr"><seg>Le thé CUT')).partition(" CUT")[0]
    with opened(written(tmp_path, text), settings=Settings(languages=Languages(target="de"))) as document:
        document.do(actions.reject([document.entry(2)]))
        saved = save(document, tmp_path / "out.tmx", well_formed=True)
    assert [seg.text for seg in ElementTree.parse(saved.path).iter("seg")] == ["Close the door.", "Tür zu."]
    rejected = [seg.text for seg in ElementTree.parse(saved.rejected_path).iter("seg")]
    assert rejected == ["The tea is hot.", "Der Tee ist heiß.", "Le thé"]


def test_a_stray_byte_in_the_headers_language_stays_out_of_the_units(tmp_path):
    (path := tmp_path / "in.tmx").write_bytes(tmx(TEA, TEA).encode().replace(b'srclang="en"', b'srclang="e\xd5"'))
    pairs, root = repaired(path)
    assert pairs[0].source_lang == "en"
    assert root.find("body/tu").attrib == {}


def test_a_unit_that_stops_inside_a_tag_has_no_safe_repair(tmp_path):
    (_, cut), _ = repaired(written(tmp_path, tmx(DOOR, TEA[: TEA.rindex(":lang")])))
    assert "inside a tag" in cut.details.damage
    assert not cut.details.repair_is_safe


def test_a_namespace_in_a_broken_start_tag_is_declared_again_where_it_is_used(tmp_path):
    one = '<trans-unit id="1" my:a="b"><source>Door</source><target>Tür</target></trans-unit>'
    text = f'<xliff version="1.2"><file><body><group i"1" xmlns:my="urn:my">{one}</group></body></file></xliff>'
    (pair,), root = repaired(written(tmp_path, text, name="in.xlf"))
    assert pair.target.text == root.find(".//target").text == "Tür"
