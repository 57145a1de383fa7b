from tests.dictionaries import write_dictionary
from tests.memories import opened, tmx, unit
from tmclean_gui.workspace.coverage import dictionary_notices, glossary_notices, languages_without_dictionary
from tmclean_gui.workspace.dictionaries import add_dictionary, spelling_references
from tmclean_gui.workspace.settings import Rules, Settings


def scanned(folder, profile="qa", glossary=""):
    units = unit("Pay now.", "Jetzt zahlen.", languages=("en", "de-CH")), unit("Pay.", "Payez.", languages=("en", "fr"))
    (path := folder / "memory.tmx").write_text(tmx(*units))
    (terms := folder / "terms.csv").write_text(glossary)
    references = spelling_references().plus([terms] if glossary else [], [])
    return opened(path, settings=Settings(rules=Rules.named(profile, references), meaning=False))


def test_a_glossary_without_terms_for_a_pair_is_named(tmp_path):
    with scanned(tmp_path, glossary="en,de\ninvoice,Rechnung") as document:
        [notice] = glossary_notices(document)
    assert notice.endswith("terms.csv has no terms for en to fr. Its languages are en, de.")


def test_a_glossary_without_languages_is_named_where_there_are_several_pairs(tmp_path):
    with scanned(tmp_path, glossary="invoice,Rechnung") as document:
        assert "does not name its languages" in glossary_notices(document)[0]


def test_missing_and_borrowed_dictionaries_are_named(tmp_path):
    add_dictionary(write_dictionary(tmp_path))
    with scanned(tmp_path) as document:
        assert [language.name for language in languages_without_dictionary(document)] == ["French"]
        assert "de-CH, so spelling was checked as de-DE" in dictionary_notices(document)[1]


def test_no_dictionary_is_missed_while_spelling_is_off(tmp_path):
    with scanned(tmp_path, "translating") as document:
        assert dictionary_notices(document) == []
