"""What may be changed unattended, by the character checks and the spacing checks together."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checks.running import make_pair
from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.profile import Profile

SAFE = ("mojibake", "escape", "invisible", "normalization", "edge-space", "double-space", "punctuation-space")
PROFILE = Profile("safe fixes", {check: CHECKS[check] for check in SAFE}, {})
PICTURE = '<ph x="1"/>'


def cleaned(pair):
    return Checker.for_memory(PROFILE, [pair]).fix_safely(pair, frozenset(SAFE))[0]


@pytest.mark.parametrize(
    ("languages", "source", "target", "expected"),
    [
        ("en-de", "Stop, then go.", " Halt , dann  wei\u200bter. ", "Halt, dann weiter."),
        ("en-fr", "Note: it is there.", "Remarque: voilÃ\xa0  le cafÃ©.", "Remarque\xa0: voilà le café."),
        ("en-es", "Here it is.", "AquÃ\xad estÃ¡.", "Aquí está."),
        ("en-de", "The door", "Die TÃƒÂ¼r", "Die Tür"),
        ("en-fr", "The coffee", "Le caf&amp;Atilde;&amp;copy;", "Le café"),
        ("en-nl", "The new door", "De \u200b nieuwe deur", "De nieuwe deur"),
    ],
)
def test_several_faults_are_mended_together(languages, source, target, expected):
    assert cleaned(make_pair(languages, source, target)).target.text == expected


def test_the_source_changes_only_to_repair_its_encoding():
    pair = make_pair("de-en", " Die  TÃ¼r ist zu\u200b &amp;amp; dicht .", "The door is shut.")

    assert cleaned(pair).source.text == " Die  Tür ist zu\u200b &amp; dicht ."


@pytest.mark.parametrize(
    ("languages", "source", "target"),
    [
        ("en-de", "return value", "    Wert zurückgeben"),
        ("en-de", f"Open {PICTURE}", f"{PICTURE} öffnen "),
        ("en-de", "Total: ", "Summe:"),
        ("en-de", "Name Size Date", "Name  Größe  Datum"),
        ("en-de", "Name: value", "Name:  Wert"),
        ("en-de", f"Click {PICTURE} now.", f"Klicken Sie  {PICTURE} jetzt."),
        ("en-de", "Separate with a comma or a space", "Mit , oder Leerzeichen trennen"),
        ("en-de", f"Click {PICTURE}.", f"Klicken Sie auf {PICTURE} ."),
        ("en-de", "Use the entity for a space.", "Verwenden Sie &amp;nbsp; dafür."),
        ("en-de", "Salt and pepper", "Salz &amp;amp; Pfeffer"),
        ("en-de", "It is less than ten.", "Es ist &amp;lt; zehn."),
        ("en-de", "The edition", "Die Auf\u200clage"),
        ("en-de", "Open docs/help.", "Öffnen Sie docs/\u200bhelp."),
        ("en-ja", "Close the door.", "ドアを\u200b閉めます。"),
        ("en-fa", "He goes.", "او می\u200bرود."),
        ("en-de", "It shows as Ã© there.", "Es erscheint dort als Ã© im Text."),
        ("en-fr", "Here is the work", "VoilÃ le travail"),
        ("en-zh", "Compressed video files", "Ñ¹ËõµÄÊÓÆµÎÄ¼þ"),
    ],
)
def test_what_has_two_readings_is_reported_but_not_changed(languages, source, target):
    pair = make_pair(languages, source, target)

    assert Checker.for_memory(PROFILE, [pair]).check(pair)
    assert cleaned(pair) == pair


PIECES = [*" \xa0\n\u200b\ufeff\u200c\u0301,.:?!()«»。e1é", "  ", "mot", "Ã©", "Ã", "&amp;nbsp;", "&amp;#32;", PICTURE]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@settings(deadline=None, derandomize=True, max_examples=300)
@given(st.sampled_from(["en-fr", "fr-en", "en-ja", "zh-en", "en-fa", "en-xx"]), TEXTS, TEXTS)
def test_safe_fixes_settle_and_keep_the_tags(languages, source, target):
    pair = make_pair(languages, source, target)
    checker = Checker.for_memory(PROFILE, [pair])
    fixed, _ = checker.fix_safely(pair, frozenset(SAFE))

    assert not any(finding.fix and finding.fix.safe for finding in checker.check(fixed))
    assert (fixed.source.tags, fixed.target.tags) == (pair.source.tags, pair.target.tags)
