import openpyxl
import pytest

from tmclean_gui.errors import UserError
from tmclean_gui.formats.glossaries.glossary import Usage
from tmclean_gui.formats.glossaries.reading import read_glossary

MARKS = {Usage.FORBIDDEN: "!", Usage.UNTRANSLATABLE: "="}


def terms_of(path):
    concepts = read_glossary(path).concepts
    return " ".join(f"{t.language}:{MARKS.get(t.usage, '')}{t.text}" for concept in concepts for t in concept)


def written(folder, content, encoding="utf-8"):
    (path := folder / "terms.txt").write_text(content, encoding=encoding)
    return path


TBX_2 = """<?xml version="1.0"?><!DOCTYPE martif SYSTEM "absent.dtd"><martif><text><body><termEntry>
<langSet xml:lang="en"><tig><term>size</term></tig></langSet>
<langSet xml:lang="de"><ntig><termGrp><term>Grö<hi>ße</hi></term></termGrp></ntig><ntig><termGrp><term>Maß</term>
<termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></termGrp></ntig></langSet>
</termEntry></body></text></martif>"""
TBX_3 = """<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="urn:min"><text><body><conceptEntry>
<langSec xml:lang="en"><termSec><term>size</term></termSec></langSec>
<langSec xml:lang="de"><termSec><term>Größe</term><note>Forbidden</note></termSec>
<termSec><term>Maß</term>{}</termSec></langSec></conceptEntry></body></text></tbx>"""
MULTITERM = """<mtf><conceptGrp><concept>1</concept>
<languageGrp><language type="English" lang="en"/><termGrp><term>size</term></termGrp></languageGrp>
<languageGrp><language type="German"/><termGrp><term>Größe</term></termGrp><termGrp><term>Maß</term>
<descripGrp><descrip type="Status">Forbidden</descrip></descripGrp></termGrp></languageGrp></conceptGrp></mtf>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "content",
    [
        TBX_2,
        TBX_3.format('<termNote type="usageStatus">deprecated</termNote>'),
        TBX_3.format("<min:administrativeStatus>supersededTerm-admn-sts</min:administrativeStatus>"),
        MULTITERM,
        "English;German;Forbidden\nsize;Größe;Maß\n",
        "Our terms\n\nen,de,Forbidden (de),Comment\nsize,Größe,Maß,in bytes\n",
        "en,de,Status,de,Status\nsize,Größe,preferred,Maß,do not use\n",
        "Entry_ID,English_Def,English,Term_Info,German_Def,German,Term_Info,German,Term_Info\n"
        "0,a measure,size,CasePermissive;HalfPrefix,,Grö|ße*,CasePermissive,Maß,CasePermissive;NonTerm\n",
    ],
)
def test_every_format_gives_the_same_concept(tmp_path, content, encoding):
    assert terms_of(written(tmp_path, content, encoding)) == "en:size de:Größe de:!Maß"


@pytest.mark.parametrize(
    ("content", "terms"),
    [
        ("# Glossary -*- coding: utf-8 -*-\nkey\tTaste|Knopf\ta note\n", "source:key target:Taste target:Knopf"),
        ("size\tMaß\tforbidden\nAcme\t\tDNT\n", "source:size target:!Maß source:=Acme"),
        ("1\tsize\tMaß\n2\tdoor\tTür\n", "source:size target:Maß source:door target:Tür"),
        ("Term,Translation,Definition\nsize,Maß,how big\n", "source:size target:Maß"),
        ("en,de,Synonyms\nsize,Maß,Umfang; Format\n", "en:size de:Maß de:Umfang de:Format"),
        ("en,de,Forbidden\nsize,Maß,yes\ndoor,Tür,no\n", "en:size de:!Maß en:door de:Tür"),
        ("en,de,DNT\nAcme,,x\nZorb,do not translate,\n", "en:=Acme en:=Zorb"),
        ("Status,de,en\nforbidden,Maß,size\n", "de:!Maß en:!size"),
        ("en,de\nR&amp;D,<b>Fu&Entwicklung</b>&nbsp;\n", "en:R&D de:Fu&Entwicklung"),
        ("en,de\nforbidden,verboten\n", "en:forbidden de:verboten"),
        ("English_United_States,Chinese_PRC\nsize,大小\n", "en-US:size zh-CN:大小"),
    ],
)
def test_layouts_of_tables(tmp_path, content, terms):
    assert terms_of(written(tmp_path, content)) == terms


def test_a_workbook_is_read_without_its_sheet_of_instructions(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Read this first", "Use every term"])
    sheet = workbook.create_sheet()
    for row in (["en", "de"], ["size", "Größe"]):
        sheet.append(row)
    workbook.save(path := tmp_path / "terms.xlsx")
    assert terms_of(path) == "en:size de:Größe"
    assert read_glossary(path).description == "Excel; en, de; 1 concept"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("en,de\n", "no terms"),
        ("size\ndoor\n", "only one column"),
        ("en,Status\nsize,preferred\n", "does not name two languages"),
        ("ID,English,Notes\n1,size,big\n", "does not name two languages"),
        ("en,de\nsize,Maß\nbig, heavy,schwer\n", "line 3"),
        (TBX_2[:-40], "line 4"),
        (TBX_2.replace(' xml:lang="de"', ""), "entry 1"),
        (TBX_2.replace('SYSTEM "absent.dtd"', '[<!ENTITY a "b">]'), "entit"),
        ('<?xml version="1.0"?><tmx/>', "not a glossary"),
    ],
)
def test_an_unreadable_glossary_is_refused_in_one_line(tmp_path, content, cause):
    path = written(tmp_path, content)
    with pytest.raises(UserError, match=cause) as raised:
        read_glossary(path)
    assert str(raised.value).startswith(f"{path}: ")
    assert "\n" not in str(raised.value)
