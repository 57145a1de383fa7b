import pytest

from tests.formats.imports.building import WORDFAST, written
from tmclean_gui.errors import UserError
from tmclean_gui.formats.sources import Source, find_sources


def test_a_folder_gives_its_bilingual_files_in_order(tmp_path):
    wanted = ["a/deep/x.sdlxliff", "a/Y.TMX", "b.tmx.gz", "c.po", "memory.txt"]
    others = [
        ".hidden.tmx",
        ".git/a.tmx",
        "b.rejected.tmx",
        "b.rejected-2.tmx",
        "b.backup-1.tmx",
        "notes.txt",
        "a.xlsx",
    ]
    for name in [*wanted, *others, "Form.cs", "Form.ts", "lonely.en"]:
        written(tmp_path / name, WORDFAST if name == "memory.txt" else "text")
    assert find_sources([tmp_path]) == [Source(tmp_path / name) for name in wanted]


def test_a_folder_with_nothing_to_read(tmp_path):
    written(tmp_path / "notes.txt", "text")
    with pytest.raises(UserError, match="holds no memories"):
        find_sources([tmp_path])


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"gone\.tmx: "):
        find_sources([tmp_path / "gone.tmx"])


def test_each_file_comes_once(tmp_path):
    path = written(tmp_path / "a" / "b.tmx", "text")
    assert find_sources([path, tmp_path / "a" / ".." / "a" / "b.tmx", tmp_path]) == [Source(path)]


@pytest.mark.parametrize(
    ("given", "source"),
    [
        (("corpus.de", "corpus.en"), "corpus.de"),
        (("news.en-de.de", "news.en-de.en"), "news.en-de.en"),
        (("news.cs-en.en", "news.cs-en.cs"), "news.cs-en.cs"),
        (("book_fr.txt", "book_pt-BR.txt"), "book_fr.txt"),
    ],
)
def test_line_aligned_files_are_paired(tmp_path, given, source):
    paths = [written(tmp_path / name, "A line.\n") for name in given]
    (partner,) = set(paths) - {tmp_path / source}
    assert find_sources(paths) == [Source(tmp_path / source, partner=partner)]


def test_in_a_folder_english_is_the_source_of_the_others(tmp_path):
    de, en, fr = (written(tmp_path / f"corpus.{code}", "A line.\n") for code in ("de", "en", "fr"))
    assert find_sources([tmp_path]) == [Source(en, partner=de), Source(en, partner=fr)]


def test_tables_named_for_their_languages_are_not_paired(tmp_path):
    paths = [written(tmp_path / f"terms_{code}.txt", f"en\t{code}\nLid\tx\n") for code in ("de", "fr")]
    assert find_sources(paths) == [Source(path) for path in paths]
