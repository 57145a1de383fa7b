"""One decision on many pairs, and which pairs are alike."""

import pytest

from tests.memories import entries_of, opened, unit, write_tmx
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.bulk import Verb, bulk_work
from tmclean_gui.workspace.bulletin import ids_of
from tmclean_gui.workspace.likeness import Likeness, alike_work
from tmclean_gui.workspace.progress import Cancelled, unreported

UNITS = (
    unit("Close the front lid.", "Schließen Sie den\u200b Deckel."),
    unit("Open the left valve.", "Öffnen Sie das\u200b linke\u200b Ventil."),
    unit("Fill the water tank.", "Füllen Sie den\ufeff Tank."),
    unit("Wait 36 days for it.", "Warten Sie\u200b 38 Tage darauf."),
    unit("Clean the filter.", "Nettoyez le\u200b filtre.", languages=("en", "fr")),
    unit("The tank is full.", "Der Tank ist voll."),
)


@pytest.fixture
def document(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", *UNITS)) as document:
        yield document


def checks(document):
    return [sorted({finding.check for finding in entry.findings}) for entry in entries_of(document)]


def like_the_first(document):
    entry = document.entry(1)
    return alike_work(document, Likeness.of(entry, entry.findings[0]))(unreported)


def test_the_same_character_is_a_pattern_within_one_language_pair(document):
    narrow, wide = like_the_first(document)
    assert (narrow.ids.tolist(), narrow.fixable, wide.ids.tolist()) == ([1, 2, 4], 3, [1, 2, 3, 4])
    document.do(actions.accept([document.entry(2)]))
    assert like_the_first(document)[0].ids.tolist() == [1, 4]


@pytest.mark.parametrize("verb", [Verb.ACCEPT, Verb.FIX])
def test_only_the_like_findings_are_settled_in_one_step(verb, document):
    before, (alike, _) = checks(document), like_the_first(document)
    document.do(bulk_work(document, verb, alike.ids, alike.likeness)(unreported).step)
    assert checks(document) == [[], [], before[2], ["number"], before[4], []]
    assert ("\u200b" in document.entry(2).pair.target.text) == (verb is Verb.ACCEPT)
    assert document.undo().name == f"{verb} 3 units"
    assert checks(document) == before


def test_each_selected_pair_gets_its_first_suggestion(document):
    bulk = bulk_work(document, Verb.FIX, ids_of([3, 4, 6]))(unreported)
    document.do(bulk.step)
    assert (bulk.decided, bulk.passed_over) == (2, 1)
    assert document.entry(4).pair.target.text == "Warten Sie\u200b 36 Tage darauf."


def test_restoring_takes_back_rejections_and_acceptances(document):
    before, everything = checks(document), ids_of(range(1, 7))
    document.do(bulk_work(document, Verb.ACCEPT, ids_of([1, 2]))(unreported).step)
    document.do(bulk_work(document, Verb.REJECT, ids_of([4, 6]))(unreported).step)
    assert "Source has 36" in document.entry(4).rejection
    document.do(bulk_work(document, Verb.RESTORE, everything)(unreported).step)
    assert (checks(document), document.history.decisions) == (before, {})


def test_a_fix_to_a_shared_source_keeps_each_languages_own(tmp_path):
    sides = {"en": "The cafÃ© is closed.", "de": "Die TÃ¼r ist zu.", "fr": "Le bar est fermÃ©."}
    variants = "".join(f'<tuv xml:lang="{language}"><seg>{text}</seg></tuv>' for language, text in sides.items())
    with opened(write_tmx(tmp_path / "a.tmx", f"<tu>{variants}</tu>")) as document:
        document.do(bulk_work(document, Verb.FIX, ids_of([1, 2]))(unreported).step)
        assert [(entry.pair.source.text, entry.pair.target.text) for entry in entries_of(document)] == [
            ("The café is closed.", "Die Tür ist zu."),
            ("The café is closed.", "Le bar est fermé."),
        ]


def test_it_can_be_cancelled(document):
    def cancel(*_):
        raise Cancelled

    with pytest.raises(Cancelled):
        bulk_work(document, Verb.REJECT, ids_of([1, 2]))(cancel)
