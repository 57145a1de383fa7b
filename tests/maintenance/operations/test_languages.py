import pytest

from tests.maintenance.operations.running import (
    header_of,
    memory,
    multilingual,
    perform,
    prop,
    properties,
    result,
    texts,
    units_of,
)
from tests.memories import unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations.bridge import Bridge
from tmclean_gui.maintenance.operations.languages import DropLanguages, ExtractPair, RenameLanguages
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.maintenance.operations.reverse import Reverse


@pytest.fixture
def three(tmp_path):
    return write_tmx(
        tmp_path / "a.tmx", multilingual(en="One", de_DE="Eins", fr="Un"), multilingual(en="Two", fr="Deux")
    )


def test_reversing_turns_units_and_header_and_can_be_reversed(tmp_path):
    first = unit("One <ph x='1'/>", "Eins <ph x='1'/>", 'srclang="en" odd="1"', "<note>n</note>")
    path = memory(tmp_path / "a.tmx", first, unit("Two", "Zwei"), header=prop("targetlang", "de"))
    out = result(Reverse(), path)
    assert texts(out) == [sides[::-1] for sides in texts(path)]
    assert (header_of(out).get("srclang"), properties(header_of(out))) == ("de", [("targetlang", "en")])
    assert units_of(out)[0].get("srclang") == "de"
    assert first in result(Reverse(), out, out="back.tmx").read_text()


def test_reversing_several_targets_needs_a_choice(three):
    with pytest.raises(UserError, match=r"unit 1 has several targets \(de-DE, fr\)"):
        perform(Reverse(), three)
    out = result(Reverse("de"), three)
    assert [[code for code, _ in sides] for sides in texts(out)] == [["de-DE", "en", "fr"], ["en", "fr"]]
    assert [header_of(out).get("srclang"), *(tu.get("srclang") for tu in units_of(out))] == ["de-DE", None, "en"]


def test_renaming_leaves_other_regions_and_can_swap(tmp_path):
    units = multilingual('srclang="EN"', EN="a", en_GB="b", de="c"), '<tu><tuv lang="en"><seg>d</seg></tuv></tu>'
    out = result(
        RenameLanguages({"en": "de", "de": "en"}), memory(tmp_path / "a.tmx", *units, header=prop("targetlang", "de"))
    )
    assert texts(out)[0] == [("de", "a"), ("en-GB", "b"), ("en", "c")]
    assert [header_of(out).get("srclang"), units_of(out)[0].get("srclang"), units_of(out)[1][0].get("lang")] == [
        "de"
    ] * 3
    assert properties(header_of(out)) == [("targetlang", "en")]


def test_dropping_counts_the_units_that_go_with_it(three):
    outcome = perform(DropLanguages(["en"]), three)
    out = outcome.files[0].path
    assert texts(out) == [[("de-DE", "Eins"), ("fr", "Un")]] and header_of(out).get("srclang") == "*all*"
    assert outcome.counts[Count.WITHOUT_PAIR] == 1 and not outcome.examples[1].after.text


def test_extracting_two_targets(three):
    out = result(ExtractPair("fr", "de"), three)
    assert texts(out) == [[("fr", "Un"), ("de-DE", "Eins")]] and header_of(out).get("srclang") == "fr"


def test_extracting_two_regions_of_one_language(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", multilingual(en_GB="colour", en_US="color", de="Farbe"))
    assert texts(result(ExtractPair("en", "en-GB"), path)) == [[("en-US", "color"), ("en-GB", "colour")]]


@pytest.mark.parametrize(
    ("operation", "message"),
    [
        (DropLanguages(["de"]), "no unit has the language de. Found: de-DE, en, fr"),
        (DropLanguages(["en", "fr"]), "no unit would be left"),
        (RenameLanguages({"it": "es"}), "no unit has the language it"),
        (RenameLanguages({"en": "a b"}), "not a language code"),
        (ExtractPair("en", "it"), "no unit has both en and it"),
        (ExtractPair("en", "EN"), "two different languages"),
        (Reverse("it"), "no unit has it"),
        (Bridge("de", "fr", "en"), "exactly two memories"),
    ],
)
def test_a_wrong_language_is_refused(three, operation, message):
    with pytest.raises(UserError, match=message):
        perform(operation, three)


@pytest.mark.parametrize("order", [1, -1])
def test_pairing_through_a_shared_language(tmp_path, order):
    def bold(text, x):
        return f'<bpt i="{x}" x="{x}"/>{text}<ept i="{x}"/>'

    german = write_tmx(
        tmp_path / "de.tmx",
        unit(f"Press {bold('Go', 1)}.", f"{bold('Los', 1)} drücken.", properties=prop("client", "A")),
        unit("Close", "Schließen"),
        unit("Only here", "Nur hier"),
    )
    french = memory(
        tmp_path / "fr.tmx",
        unit(f"Appuyez sur {bold('Go', 5)}.", f"Press {bold('Go', 5)}.", "", prop("job", "7"), ("fr", "en-GB")),
        unit("Close", "Fermer", 'changedate="20240101T000000Z"', languages=("en", "fr")),
        unit("Close", "Proche", 'changedate="20100101T000000Z"', languages=("en", "fr")),
    )
    outcome = perform(Bridge("de", "fr", "en"), *[german, french][::order])
    out = outcome.files[0].path
    assert texts(out) == [[("de", "Los drücken."), ("fr", "Appuyez sur Go.")], [("de", "Schließen"), ("fr", "Fermer")]]
    assert f"Appuyez sur {bold('Go', 1)}." in out.read_text("utf-8") and header_of(out).get("srclang") == "de"
    assert properties(units_of(out)[0]) == [("client", "A"), ("job", "7"), ("x-tmclean-via", "en")]
    assert (outcome.counts[Count.UNMATCHED], outcome.counts[Count.AMBIGUOUS]) == (1, 1)


def test_renaming_two_languages_of_a_unit_alike_is_pointed_out(tmp_path):
    path = memory(tmp_path / "a.tmx", multilingual(en="a", de="b"), multilingual(en="c", de="d", de_DE="e"))
    assert "1 unit, first in unit 2" in perform(RenameLanguages({"de": "de-DE"}), path).remarks[0]
