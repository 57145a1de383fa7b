import pytest

from tests.formats.imports.building import PO, pairs_in, snapshot_of, texts_in, written
from tmclean_gui.errors import UserError

PLURAL = 'msgid ""\nmsgstr "Language: {}\\nPlural-Forms: plural={};\\n"\n\nmsgid "one"\nmsgid_plural "many"\n'


def test_entries(tmp_path):
    pairs = pairs_in(snapshot_of(written(tmp_path / "a", PO)))
    assert [(pair.source.text, pair.target.text) for pair in pairs] == [
        ("Open", "Öffnen"),
        ("%d file", "%d Datei"),
        ("%d files", "%d Dateien"),
        ('Two\n"lines"', ""),
        ("Close", "Schließen"),
    ]
    details = pairs[0].details
    assert (pairs[0].source_lang, pairs[0].target_lang, details.status) == ("en", "de-DE", "fuzzy")
    assert details.context == [("x-context", "menu")]
    assert [value for _, value in details.fields] == ["Ask the client", "A button", "main.c:12", "c-format", "Opened"]
    assert pairs[-1].details.fields == [("x-obsolete", "yes")]


@pytest.mark.parametrize(
    ("language", "rule", "sources"),
    [("ja", "0", ["many"]), ("ar", "n==0 ? 0 : n==1 ? 1 : 2", ["many", "one", "many"]), ("de", "n/0", ["one", "many"])],
)
def test_the_plural_rule_says_which_form_translates_the_singular(tmp_path, language, rule, sources):
    forms = "".join(f'msgstr[{form}] "x"\n' for form in range(len(sources)))
    snapshot = snapshot_of(written(tmp_path / "a.po", PLURAL.format(language, rule) + forms))
    assert [pair.source.text for pair in pairs_in(snapshot)] == sources


def test_the_declared_legacy_encoding_is_used(tmp_path):
    po = 'msgid ""\nmsgstr "Language: pl\\nContent-Type: text/plain; charset=ISO-8859-2\\n"\n\nmsgid "a"\nmsgstr "są"\n'
    assert texts_in(snapshot_of(written(tmp_path / "a.po", po.encode("iso-8859-2")))) == [("en", "a", "pl", "są")]


def test_language_where_the_header_has_none(tmp_path):
    po = 'msgid "a"\nmsgstr "b"\n'
    assert texts_in(snapshot_of(written(tmp_path / "sr@latin.po", po))) == [("en", "a", "sr-Latn", "b")]
    assert texts_in(snapshot_of(written(tmp_path / "app.po", po), "de", "fr")) == [("de", "a", "fr", "b")]
    with pytest.raises(UserError, match="names no language"):
        snapshot_of(tmp_path / "app.po")


@pytest.mark.parametrize("ending", ['msgid "cut"\n', '# Note\nmsgid "cut"\n', 'msgid "a"\nmsgstr "cut', "stray\n"])
def test_an_unfinished_entry_is_not_dropped_silently(tmp_path, ending):
    *whole, last = pairs_in(snapshot_of(written(tmp_path / "a.po", PO + "\n" + ending)))
    assert [pair.details.damage for pair in whole] == [""] * 5
    assert last.source.text == ending.strip()
    assert last.details.damage.startswith("Line 30: this is not a whole PO entry")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "bad", ["stray", 'msgid "a"', '# Note\nmsgid "a\nmsgstr "b"', 'msgctxt "c\nmsgid "a"\nmsgstr "b"', '#~ msgid "a']
)
def test_the_entries_after_a_bad_one_load(tmp_path, bad, gap):
    entries = ['msgid "1"\nmsgstr "eins"', bad, '# Two\nmsgid "2"\nmsgstr "zwei"']
    pairs = pairs_in(snapshot_of(written(tmp_path / "de.po", gap.join(entries))))
    assert [(p.source.text, bool(p.details.damage)) for p in pairs] == [("1", False), (bad, True), ("2", False)]
