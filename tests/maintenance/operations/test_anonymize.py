import re

import pytest

from tests.maintenance.operations.running import (
    memory,
    perform,
    prop,
    result,
    texts,
    units_of,
)
from tests.memories import unit, write_tmx
from tmclean_gui.maintenance.operations.anonymize import Anonymize
from tmclean_gui.maintenance.operations.anonymizing.emails import find_emails
from tmclean_gui.maintenance.operations.anonymizing.phones import Phones


def marked(text, found):
    for start, end, _ in reversed(list(found)):
        text = f"{text[:start]}«{text[start:end]}»{text[end:]}"
    return text


def unmarked(text):
    return re.sub("[«»]", "", text)


@pytest.mark.parametrize(
    "text",
    [
        "Write to «anna.schmidt+tm@mail.firma.de».",
        "请联系«anna@firma.cn»获取",
        "mailto:«anna%40firma.de»?subject=x",
        "'«o'neil@firma.ie»' or «jörg@müller.de» or «anna [at] firma.de»",
        r"Hello\n«anna@firma.de», mailto%3A«anna%40firma.de», CORP\«bob@firma.de», %s@firma.de",
        "icon@2x.png, @anna, 5 @ 3.50, %1$@.",
    ],
)
def test_addresses(text):
    assert marked(unmarked(text), find_emails(unmarked(text))) == text


@pytest.mark.parametrize(
    "text",
    [
        "Reach us on «+49 (0)30 1234567» or «0049 30 7654321».",
        "«+34 912 345 678», «+4930123456», «(+33) 1 23 45 67 89»",
        "«(212) 555-0147», «212-555-0147» and «1-800-555-0199» 24 hours a day",
        "Berlin, NY 10001 «(212) 555-0147»",
        "Au «01 23 45 67 89», «01.23.45.67.89» («020 7946 0958») «030/1234567»",
        "Tel. «123 4567», Fax: «1234568»",
        "Tel. «030 123456» / «030 654321»",
        "Tel. «030 1234567» 8:00 to 17:00",
        "Phone no. «912 345 678»",
        "Tel. «+49  30  1234567» or «030  7654321»",
        "Bitte «0301234567» anrufen",
        "電話：«０３－１２３４－５６７８»まで",
        "«8 (495) 123-45-67», «(11) 91234-5678», «138 0013 8000»",
        "tel:«+12125550147»",
        "Call «555-0147» about part 4711-0815-22.",
        "About your order: «(212) 555-0147». For parts, try «030 1234567».",
        "Account manager: «030 1234567», area code «+49 30 1234567»",
        "هاتف: «٠١٢٣٤٥٦٧٨٩»",
        "TEL«03-1234-5678» FAX«03-1234-5679»",
        "Tel. «030 1234567»,«030 7654321»",
        "Tel. «030 1234567»Fax «030 7654321»",
        "Mobil «0171 1234567» €0,14/min, Preise in € «+49 30 123\u00ad4567»",
        "Tlf. «20190312», https://wa.me/«491711234567»",
        "Contact us at «912 345 678»",
        "Ring «22 12 34 56», portable : «612345678», Handynummer «1711234567»",
        "O-ring 4711-0815, sealing ring 90 311 456, portable generator 5500-2300, телевизор 123456",
        "The phone weighs 150-200 g and supports 850/900/1800/1900 MHz",
        "The phone came out in 2019 (123456 sold)",
        "Call for proposals 2019/1234; call between 0800-1700, 24/7/365, or on 01 02 2020",
        "Mat.-Nr. 0123 456 789, Sachnummer 0123 456 789, número de serie 0123-456-789, HS 0901 21 00 00",
        "See help/01/05080000 and 02/12090100.xhp, or Tel/«030 1234567»",
        "Weg 10 72116 Ulm Tel. «0731/220202»",
        'A cell: <link href="text/00/00000005.xhp">',
        "+15 000 - 20 000, or 3,014159265",
        "Mobile sales rose to 1 200 000 or 1200000 units",
        "On 01.02.2020, 2020-01-31, 01/02/2020 10:30, 03. 04. 2021 and 1999-2004",
        "Call before 31.12.2024 or in 2019-2020, 08.00-17.00.",
        "The phone costs 1 299 000 or €1.299.000, 1 299 000 €, +1 000 000, +12.345.678 or 123456.78",
        "Part no. 0123-456-789, order 212-555-0147, AB-0123-456-789, 123-456-7890, 0123-4567-89-X",
        "ISBN 0-306-40615-2, 978-3-16-148410-0, DE89 3704 0044 0532 0130 00",
        "192.168.100.200, 10.0.19041.1234, +52.5200066, ZIP 02134-1234, 4006381333931",
        "Your phone shows version 12.04.2345678",
    ],
)
def test_phone_numbers(text):
    assert marked(unmarked(text), Phones().find(unmarked(text))) == text


def test_nothing_personal_is_left_anywhere(tmp_path):
    link = '<bpt i="1">&lt;a href="mailto:bob&amp;#64;firma.de" title="Anna Schmidt"&gt;</bpt>'
    path = memory(
        tmp_path / "a.tmx",
        unit(f'Ask {link}Schmidt, Anna<ept i="1"/> or jdoe', "<![CDATA[bob@firma.de]]> <!-- jdoe -->"),
        '<!-- <tu changeid="XY"> +49 30 1234567 -->',
        unit(
            'bob@<bpt i="1"/>fir&#109;a.de<ept i="1"/>, +49 30 <hi>1234567</hi>',
            '<ph x="1" title="bob@firma.de"/>',
            'tuid="jdoe:1" creationid="Anna Schmidt" changeid="CORP\\jdoe"',
            prop("x-LastUsedBy", "Zoë") + prop("file", "C:\\Users\\kvogel\\a.docx") + prop("Phone", "7654321")
            + "<note>ZOË asked anna.schmidt</note>",
        ),
        header=prop("x-Translator:MultiplePicklist", "Ida Berg,Zoë") + prop("x-TMName", "jdoe_Ida Berg"),
        attributes='srclang="en" creationid="hmeier"',
    )  # fmt: skip
    other = memory(tmp_path / "b.tmx", unit("a", "b"), attributes='srclang="en" creationid="QZ"')
    out = result(Anonymize(), path, other)
    secrets = "anna|schmidt|jdoe|bob|firma|ma.de|zoë|kvogel|ida |berg|hmeier|corp|1234567|7654321|XY|QZ"
    assert re.findall(secrets, out.read_text("utf-8"), re.IGNORECASE) == []
    first, second, _ = units_of(out)
    assert texts(out)[0][0][1].endswith(f"{second.get('creationid')} or {second.get('changeid')}")
    assert [len(list(tu.iter("bpt"))) for tu in (first, second)] == [1, 1]


def test_home_folders_name_users_but_web_addresses_do_not(tmp_path):
    picture = r'<ph>&lt;img src="file:///c:/users/Ida%20Berg/a.png"&gt;</ph><ph>{\\pict C:\\Users\\kvogel\\b}</ph>'
    link = '<ph>&lt;a href="/home/offers/"&gt;</ph>'
    page = prop("url", "https://firma.de/home/products/") + prop("file", "/home/hmeier/a.po")
    path = write_tmx(tmp_path / "a.tmx", unit(picture, f"{link}Our products and offers", properties=page))
    written = result(Anonymize(), path).read_text("utf-8")
    assert re.findall("Ida|kvogel|hmeier", written) == []
    assert "Our products and offers" in written and "/home/products/" in written


def test_a_name_is_found_however_it_is_written(tmp_path):
    text = "Hans\nMüller, Hans  Müller, Hans Mu\u0308ller, Hans Müllers Notiz, Hans%20M%C3%BCller"
    tracked = '<ph>&lt;w:ins w:author="Otto Kern"&gt;</ph>'
    fields = prop("x-context-pre", "&lt;seg&gt;Hans M&amp;#252;ller&lt;/seg&gt;") + prop("Bearbeiter", "Karl Ott")
    path = write_tmx(tmp_path / "a.tmx", unit(text, tracked, 'creationid="Müller, Hans"', fields))
    out = result(Anonymize(), path)
    assert re.findall("Hans|ller|Ott|Karl|Kern", out.read_text("utf-8")) == []
    assert texts(out)[0][0][1] == "User1, User1, User1, User1s Notiz, User1"


def test_both_sides_get_the_same_stand_ins(tmp_path):
    path = write_tmx(
        tmp_path / "a.tmx",
        unit("Try 912 345 678", "Prueba 912345678"),
        unit("a@x.org, b@x.org, +34 912 345 678", "912 345 678, B@X.ORG, a@x.org"),
    )
    assert [text for sides in texts(result(Anonymize(), path)) for _, text in sides] == [
        "Try +999-555-0001",
        "Prueba +999-555-0001",
        "person1@example.com, person2@example.com, +999-555-0001",
        "+999-555-0001, person2@example.com, person1@example.com",
    ]


def test_what_is_not_personal_stays(tmp_path):
    context = prop("x-Context", "-2125550147, 0301234567890")
    untouched = unit("A mark for the admin in Marketing", "01.02.2020", 'creationid="MT!" tuid="030-1234567"', context)
    path = write_tmx(tmp_path / "a.tmx", untouched, unit("Mark", "Markさん", 'creationid="Mark" changeid="admin"'))
    written = result(Anonymize(), path).read_text("utf-8")
    assert untouched in written and unit("User1", "User1さん", 'creationid="User1" changeid="User2"') in written


def test_each_kind_can_be_kept_and_names_added(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", unit("Eva, eva@x.org, +49 30 1234567", "x", 'creationid="jdoe"'))
    written = result(Anonymize(users=False, emails=False, phones=False, names=["Eva"]), path).read_text()
    assert unit("User1, eva@x.org, +49 30 1234567", "x", 'creationid="jdoe"') in written


def test_a_name_that_is_a_word_is_pointed_out_and_can_be_kept(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", unit("It will do", "x", 'creationid="will"'))
    assert "will (1)" in perform(Anonymize(), path).remarks[0]
    written = result(Anonymize(ordinary_words=["Will"]), path, out="kept.tmx").read_text()
    assert unit("It will do", "x", 'creationid="User1"') in written


def test_examples_of_texts_are_not_crowded_out_by_those_of_users(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", *[unit("a", "b", 'creationid="jdoe"')] * 30, unit("a@x.org", "b"))
    assert [example.place for example in perform(Anonymize(), path).examples] == ["1", "2", "3", "31"]
