import pytest
from hypothesis import given
from hypothesis import strategies as st

from tmclean_gui.text.literals import find_literals


def found(text, kind):
    return [literal.text for literal in find_literals(text) if literal.kind == kind]


PLACEHOLDERS = (
    "%s|%d|%1$s|%2$S|%-5.2f|%lld|%@|%(name)s|%{name}|%1|%L2|%n|%USER%|%PRODUCTNAME|{}|{0}|{name}|{имя}|{0:N2}|{x!r}"
    "|{0,number,#}|{{ user.name }}|{% if a %}|{ $count }|{ -brand-name }|{ NUMBER($n) }|$name|${a.b}|$(ARG1)"
    "|$[officename]|$USER_NAME$|&brandShortName;"
)


@pytest.mark.parametrize("placeholder", PLACEHOLDERS.split("|"))
def test_placeholders(placeholder):
    assert found(f"Open {placeholder}, then close.", "placeholder") == [placeholder]


@pytest.mark.parametrize(
    "text",
    [
        "20% off, 20%off and 20 % der Leute",
        "20%-os, 5 %ige, 20 %:n, 10%-20%",
        "%25 indirim, %2,5 faiz",
        "$5, US$m, 5 $CAN, $A100",
        "{1;2;3} and {see the note}",
        "a < b and c > d, <none>, <file name>",
        r"C:\par\f1 and R&D; &eacute;",
        "It ended.Then e.g. main.py at 10:30 @home",
    ],
)
def test_ordinary_text_has_none(text):
    assert find_literals(text) == []


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("See https://example.org/p?x=1.", "https://example.org/p?x=1"),
        ("(see http://example.org/a_(b)).", "http://example.org/a_(b)"),
        ("(www.example.org/a%20b), or", "www.example.org/a%20b"),
        ("请访问https://example.org/a了解", "https://example.org/a"),
        ("メールはa.b+c@example.co.jpまで", "a.b+c@example.co.jp"),
        ("Shop at example.com, today", "example.com"),
    ],
)
def test_links_end_before_the_sentence_goes_on(text, link):
    assert found(text, "link") == [link]


@pytest.mark.parametrize(
    "tags",
    [["<g1>", "</g1>"], ["{1>", "<1}"], ['<a href="http://example.org">', "<br/>"], ["<emph>", "</emph>"]],
)
def test_markup(tags):
    assert found("word".join(tags), "markup") == tags


def test_the_wordings_of_a_plural_message_stay_text():
    text = "{n, plural, =0 {none} one {file} other {{n} of {total} files}}"
    assert found(text, "placeholder") == ["{n, plural,", "{n}", "{total}"]
    assert found(text, "code") == [" =0 {", "}", " one {", "}", " other {", "}", "}"]


@given(st.lists(st.sampled_from([*"%{}<>$&`\\@./: s1a\ufffc", "{n, plural,", "http://", ".com"])).map("".join))
def test_literals_are_in_order_and_apart(text):
    done = 0
    for literal in find_literals(text):
        assert done <= literal.start < literal.end
        assert text[literal.start : literal.end] == literal.text
        done = literal.end
