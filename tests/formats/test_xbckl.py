import pytest
from lxml import etree

from tmclean_gui.errors import UserError
from tmclean_gui.formats.xbckl import Checklist, Mode, Rule, Term, read_checklist, write_checklist

CLIENT = """<?xml version="1.0" encoding="{}"?>
<!-- From the client -->
<xbench-checklist version="1.1">
  <checklist name="Küche" owner="agency">
    <inherit name="Base">C:\\lists\\base.xbckl</inherit>
    <check name="oven" categories="Terms" priority="2">
      <term type="source" wholeword="yes" powersearch="yes" stemming="no">oven</term>
      <term type="target" powersearch="yes" searchmode="regexp">-&lt;Öfen</term>
      <timestamp>2020-01-05 12:30</timestamp>
    </check>
    <unheard-of/>
    <check name="off" disabled="yes"><term type="target" notrim="yes"> ,</term></check>
  </checklist>
</xbench-checklist>"""


def read(tmp_path, content):
    (path := tmp_path / "a.xbckl").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_checklist(path)


def canonical(content):
    return etree.tostring(etree.fromstring(content).getroottree(), method="c14n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1"])
def test_reading_and_writing_again_changes_nothing(tmp_path, encoding):
    content = CLIENT.format(encoding).encode(encoding)
    checklist = read(tmp_path, content)
    oven, off = checklist.rules
    assert (checklist.name, checklist.inherits) == ("Küche", ("C:\\lists\\base.xbckl",))
    assert oven.source == Term("oven", whole_word=True, power_search=True)
    assert oven.target == Term("-<Öfen", Mode.REGEX, power_search=True)
    assert (off.enabled, off.target.text, off.source) == (False, " ,", Term())
    assert canonical(write_checklist(checklist)) == canonical(content)


def test_edits_keep_what_is_not_understood(tmp_path):
    checklist = read(tmp_path, CLIENT.format("utf-8"))
    oven, off = checklist.rules
    new = Rule("<new>", Term(), Term("a\r\n&", Mode.WILDCARDS, *[True] * 6), "Why", "Style", " \t\n")
    rules = (new, oven._replace(source=Term("stove"), replacement=""), off._replace(enabled=True))
    written = write_checklist(checklist._replace(rules=rules, inherits=("other.xbckl",)))
    again = read(tmp_path, written)
    assert [rule._replace(written="") for rule in again.rules] == [rule._replace(written="") for rule in rules]
    assert again.inherits == ("other.xbckl",)
    for kept in (b"From the client", b'owner="agency"', b'priority="2"', b'stemming="no"', b"12:30", b"<unheard-of/>"):
        assert kept in written
    assert read(tmp_path, write_checklist(again._replace(rules=()))).rules == ()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "line 1: it is not well-formed"),
        ("<xbench-checklist>\n<checklist>\n</xbench-checklist>", "line 3: it is not well-formed"),
        ("<tmx/>", "not an Xbench checklist"),
        ('<!DOCTYPE x [<!ENTITY e SYSTEM "own.txt">]><xbench-checklist>&e;</xbench-checklist>', "declares entities"),
        ('<!DOCTYPE x SYSTEM "own.dtd"><xbench-checklist>&e;</xbench-checklist>', "does not know the entity &e;"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, monkeypatch, content, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.dtd").write_text('<!ENTITY e "loaded">')
    with pytest.raises(UserError, match=rf"a\.xbckl: .*{cause}"):
        read(tmp_path, content)


def test_a_control_character_is_refused():
    with pytest.raises(UserError, match=r"U\+0007"):
        write_checklist(Checklist("A", (Rule("bell", Term("\a")),)))
