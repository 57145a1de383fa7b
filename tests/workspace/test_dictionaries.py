import zipfile

import pytest

from tests.dictionaries import write_dictionary
from tmclean_gui.errors import UserError
from tmclean_gui.workspace.dictionaries import (
    add_dictionary,
    add_word,
    dictionaries,
    my_words,
    remove_dictionary,
    remove_word,
    spelling_references,
)


def test_adding_and_removing_a_dictionary_changes_the_references(tmp_path):
    before = spelling_references()
    [added] = add_dictionary(write_dictionary(tmp_path, "de_DE_frami").with_suffix(".aff"))
    assert (added.language, dictionaries()) == ("de-DE", [added])
    assert spelling_references() != before
    remove_dictionary(added)
    assert spelling_references() == before


def test_an_extension_gives_its_spelling_dictionaries_and_nothing_else(tmp_path, home):
    word_file = write_dictionary(tmp_path)
    with zipfile.ZipFile(extension := tmp_path / "dict.oxt", "w") as archive:
        for path in (word_file, word_file.with_suffix(".aff")):
            archive.write(path, f"de_DE/{path.name}")
        archive.writestr("hyph_de_DE.dic", "UTF-8")
    assert [added.language for added in add_dictionary(extension)] == ["de-DE"]
    assert sorted(path.name for path in (home / "dictionaries").iterdir()) == ["de-DE.aff", "de-DE.dic"]


def test_hers_comes_before_the_systems_which_cannot_be_removed(tmp_path, monkeypatch):
    word_file = write_dictionary(tmp_path)
    monkeypatch.setenv("DICPATH", str(tmp_path))
    with pytest.raises(UserError, match="another program"):
        remove_dictionary(*dictionaries())
    add_dictionary(word_file)
    assert [found.is_added for found in dictionaries()] == [True]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.with_suffix(".aff").unlink(), "de_DE.aff is not beside"),
        (lambda path: path.write_text(""), "no words"),
        (lambda path: path.with_suffix(".aff").write_text("SET NOTHING\nSFX"), "can be read"),
    ],
)
def test_a_broken_dictionary_is_refused(tmp_path, spoil, cause):
    spoil(word_file := write_dictionary(tmp_path))
    with pytest.raises(UserError, match=cause):
        add_dictionary(word_file)
    assert dictionaries() == []


def test_her_words_are_kept_in_a_versioned_file(home):
    for word in ("Zürich", "acme", "Zürich"):
        add_word("de-CH", word)
    assert (home / "words/de.txt").read_text(encoding="utf-8") == "# TMClean words, format 1\nacme\nZürich\n"
    before = spelling_references()
    remove_word("de", "acme")
    assert my_words() == {"de": ["Zürich"]}
    assert spelling_references() != before


def test_a_newer_list_of_words_is_not_overwritten(home):
    add_word("de", "acme")
    (home / "words/de.txt").write_text("# TMClean words, format 2\n")
    with pytest.raises(UserError, match="newer"):
        add_word("de", "Zürich")
