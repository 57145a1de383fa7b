import pytest

from tmclean_gui.classifier.meaning.tokens import ROW_MASK, tokenize, words


def rows(text):
    return tokenize([text]).rows.tolist()


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("OPEN File", "open file"),
        ("\ufffcopen\ufffc <g1>file</g1><x2/>", "open file"),
        ("open %s file {0} %1$d %(name)s %2", "open file"),
        ("Da~tei E&xit Sicher\u00adheit", "Datei Exit Sicherheit"),
        ("Or_ganize 保存(~S)", "Organize 保存"),
        ("cafe\u0301", "café"),
        ("1,250.75", "1 250,75"),
        ("٣٦", "36"),
    ],
)
def test_markup_and_spelling_conventions_do_not_change_the_tokens(text, plain):
    assert rows(text) == rows(plain)


def test_different_numbers_and_addresses_are_different_tokens():
    assert len(set(rows("36 38 https://example.org/a https://example.org/b"))) == 4


def test_a_text_without_words_has_the_padding_token():
    tokens = tokenize(["", "?!", "open file", "\ufffc"])
    assert tokens.counts.tolist() == [1, 1, 2, 1]
    assert (tokens.rows == 0).tolist() == [True, True, False, False, True]


def test_words_have_the_same_rows_as_the_whole_text():
    text = "Donaudampfschifffahrt, 22 東京タワー!"
    assert [token & ROW_MASK for _, tokens in words(text) for token in tokens] == rows(text)
