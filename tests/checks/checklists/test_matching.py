import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checks.checklists.checklists import marked, match_of, rule
from tmclean_gui.checks.checklists.matcher import Matcher, Views
from tmclean_gui.errors import UserError
from tmclean_gui.formats.inline import write_segment
from tmclean_gui.formats.xbckl import Mode

REGEX, WILDCARDS = {"mode": Mode.REGEX}, {"mode": Mode.WILDCARDS}
POWER = {"power_search": True}
BOLD, UNBOLD = '<bpt i="1">&lt;b&gt;</bpt>', '<ept i="1">&lt;/b&gt;</ept>'


@pytest.mark.parametrize(
    ("term", "options", "text", "expected"),
    [
        ("a.b (c)", {}, "A.B (C) axb (c)", ["A.B (C)"]),
        ("Bank", {"case_sensitive": True}, "bank Bank", ["Bank"]),
        ("bank", {"whole_word": True}, "Banken, Bank, Überbank", ["Bank"]),
        ("%", {"whole_word": True}, "5%ig", ["%"]),
        ("請求書", {"whole_word": True}, "この請求書を", ["請求書"]),
        (" ab ", {}, "Stab", ["ab"]),
        (" ab ", {"keeps_edge_spaces": True}, "Stab ab da", [" ab "]),
        ("z. B.", {}, "z.\xa0B.", None),
        ("z. B.", {"any_space": True}, "z.\xa0B.", ["z.\xa0B."]),
        ("resume", {}, "résumé", None),
        ("resume", {"ignores_accents": True}, "Große re\u0301sume\u0301!", ["re\u0301sume\u0301"]),
        ("Straße", {"ignores_accents": True}, "die STRASSE", ["STRASSE"]),
        ("ΟΔΟΣ", {}, "οδος", ["οδος"]),
        ("save file", {}, f"{BOLD}save{UNBOLD} file", ["save\ufffc file"]),
        ("ab", {}, "a<ph>&lt;br/&gt;</ph>b", None),
        ("b", {}, f"{BOLD}x{UNBOLD}", None),
        ("co.t", REGEX, "coat cot", ["coat"]),
        ("ab*c", REGEX, "ac abbc", ["ac", "abbc"]),
        ("ab{,2}c", REGEX, "ac abc abbbc", ["abc"]),
        ("ab{2,}c|xy{2}z|pq{0,1}r", REGEX, "abc abbbc xyyz pr", ["abbbc", "xyyz", "pr"]),
        ("<cats?>", REGEX, "bobcat cats catsup", ["cats"]),
        ("(^a)|z$", REGEX, "a z a z", ["a", "z"]),
        ("T(ext)%", {**REGEX, "case_sensitive": True}, "TEXT text", ["TEXT"]),
        (r"\x41\x00e9\?", REGEX, "aé?", ["aé?"]),
        ("v[:digit:][[:letter:]_]", REGEX, "v1ж v2_ v33", ["v1ж", "v2_"]),
        ("x[^a-c[:space:]]", REGEX, "xa x xd", ["xd"]),
        ("[:num:][:sep:][:symbol:][:punct:]", REGEX, "½\xa0£!", ["½\xa0£!"]),
        ("[]a-]+", REGEX, "x]-a", ["]-a"]),
        ("<([:letter:]+)=1 @1>", REGEX, "is the The theme", ["the The"]),
        ("me@home=1", REGEX, "me@home=1", ["me@home=1"]),
        ("c*t", WILDCARDS, "ct carpet", ["ct", "carpet"]),
        ("<c?t>", WILDCARDS, "ct cat coat", ["ct", "cat"]),
        ("lo@t", WILDCARDS, "lt loot", ["loot"]),
        ("1+[!0-4]%", WILDCARDS, "1+2% 1+7%", ["1+7%"]),
        ("red car", POWER, "car, red", ["car", "red"]),
        ("red AND car", POWER, "car, red", ["car", "red"]),
        ("red car", POWER, "red", None),
        ("red car OR bus", POWER, "bus", ["bus"]),
        ("red (car or bus)", POWER, "bus", None),
        ('car -"red car"', POWER, "red car", None),
        ("-(car or bus)", POWER, "tram", []),
        ('"say ""or""" "or" e-mail', POWER, 'e-mail: say "or"', ["e-mail", 'say "or"', "or"]),
        ('"(a|b)c" -x+', {**POWER, **REGEX}, "bc", ["bc"]),
    ],
)
def test_a_term_marks_what_it_matches(term, options, text, expected):
    assert marked(rule(target=term, **options), "", text) == expected


def test_both_conditions_must_hold():
    invoice = rule("invoice", "-Rechnung -Faktura", **POWER)
    assert marked(invoice, "The invoice", "Der Beleg") == ["invoice"]
    assert marked(invoice, "The invoice", "Die Faktura") is None
    assert marked(invoice, "The receipt", "Der Beleg") is None


def test_each_value_of_a_variable_is_looked_for_on_the_other_side():
    codes = rule('"(<A[0-9]+>)=1"', "-<@1>", **POWER, **REGEX)
    assert marked(codes, "A1 and A22", "A22 und A1") is None
    assert marked(codes, "A1 and A22", "A1 und A222") == ["A22"]
    assert marked(rule("-@1", '"([0-9]+)=1"', **POWER, **REGEX), "3 days", "3 Tage, 4 Nächte") == ["4"]


def test_a_recalled_value_is_text_not_an_expression():
    assert marked(rule('"(a.c)=1"', "-@1", **POWER, **REGEX), "a.c", "abc") == ["a.c"]


@pytest.mark.parametrize(
    ("draft", "target", "expected"),
    [
        (rule("", "faktura", "rechnung"), "Faktura, faktura", "Rechnung, rechnung"),
        (rule("", " bitte", "", keeps_edge_spaces=True), "Hier bitte klicken", "Hier klicken"),
        (rule("", r"([0-9]+)=1 ?\%", r"@1\x00A0%", **REGEX), "5% und 10 %", "5\xa0% und 10\xa0%"),
        (rule("v([0-9])=1", "Version X", "Version @1", **REGEX), "Version X", "Version 7"),
        (rule("", "(cafe)=1s", "@1", **REGEX, ignores_accents=True), "Cafés", "Café"),
        (rule("", "a@b", "a@1"), "a@b", "a@1"),
        (rule("", "abc or bcd", "x", **POWER), "abcd", "xd"),
        (rule("", "alt", "neu"), f"{BOLD}alt{UNBOLD}", f"{BOLD}neu{UNBOLD}"),
        (rule("", "sehr alt", "neu"), f"sehr {BOLD}alt{UNBOLD}", None),
        (rule("", "(.)=1x", "x@1", **REGEX), "<ph>1</ph>x", None),
    ],
)
def test_a_replacement_is_an_unsafe_fix_that_keeps_the_tags(draft, target, expected):
    pair, match = match_of(draft, "v7", target)
    assert (match.fix and write_segment(match.fix.applied_to(pair).target)) == expected
    assert not (match.fix and match.fix.safe)


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        (rule(" ", ""), "nothing to search for"),
        (rule("a", mode="fuzzy"), "no search mode called “fuzzy”"),
        (rule("", "ab)", **REGEX), "In the target: at character 3 of “ab)”"),
        (rule("(a", **REGEX), "( is not closed"),
        (rule("[a", **REGEX), "[ is not closed"),
        (rule("[z-a]", **REGEX), "backwards"),
        (rule("a{3,2}", **REGEX), "backwards"),
        (rule("(?=a)", **REGEX), "? cannot stand here"),
        (rule("US$5", **REGEX), r"Write \$"),
        (rule(r"\d+", **REGEX), "Write [:digit:]"),
        (rule("a\\", **REGEX), "it ends with"),
        (rule("[:vowel:]", **REGEX), "no set called [:vowel:]"),
        (rule("((a{999}){999}){999}", **REGEX), "repeats too often"),
        (rule("(" * 5000, **REGEX), "nested too deeply"),
        (rule("a", "@2", **REGEX), "recalls @2"),
        (rule('"a b', **POWER), "quote is not closed"),
        (rule("a or", **POWER), "nothing to search for"),
        (rule("(a b", **POWER), "( is not closed"),
        (rule("([0-9])=1", **POWER, **REGEX), "needs double quotes"),
        (rule("a", "-b", "c", **POWER), "no text in the target to replace"),
        (rule("", "a", "@1", **REGEX), "replacement recalls @1"),
        (rule("", "a", r"\x01", **REGEX), "U+0001"),
    ],
)
def test_a_bad_rule_says_why(draft, cause):
    with pytest.raises(UserError) as refusal:
        Matcher(draft)
    assert cause in str(refusal.value)


LETTERS = ["a", "A", "ß", "ss", "İ", "ı", "i", "é", "e", "\u0301", "1", " ", "\xa0", "ς"]
SIGNS = [
    "(",
    ")",
    ")=1",
    "@1",
    "|",
    "*",
    "?",
    "+",
    "%",
    "[a-e]",
    "[éß]",
    "[^a]",
    "<",
    "$",
    ".",
    "-",
    " or ",
    '"',
    "{2}",
]


@settings(max_examples=600)
@given(
    st.lists(st.sampled_from(LETTERS * 2 + SIGNS), min_size=1, max_size=4).map("".join),
    st.lists(st.sampled_from([*LETTERS, "<ph>1</ph>", f"{BOLD}a{UNBOLD}"]), max_size=12).map("".join),
    st.sampled_from(Mode),
    st.fixed_dictionaries(dict.fromkeys(["any_space", "ignores_accents", "whole_word", "power_search"], st.booleans())),
)
def test_clues_never_hide_a_match_and_fixes_keep_tags(term, text, mode, options):
    draft = rule("", term, "x", mode=mode, **options)
    try:
        matcher = Matcher(draft)
    except UserError:
        return
    pair, match = match_of(draft, "", text)
    assert match == matcher.match(Views(pair.source, pair.target))
    if match and match.fix:
        assert match.fix.applied_to(pair).target.tags == pair.target.tags
