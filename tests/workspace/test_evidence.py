"""Segments that are left out, reference memories, and other open files."""

import pytest

from tests.memories import entries_of, opened, save, unit, write_tmx
from tests.workspace.comparisons import (
    COVER,
    FLAP,
    LID,
    SOURCE,
    checking,
    checks_of,
    dated,
    prop,
    segment,
    suggestion,
    write_xliff,
)
from tmclean_gui.formats.sources import Source
from tmclean_gui.workspace.file_parts import Content
from tmclean_gui.workspace.group_review import group_of, in_references
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.keeping_rule import Left, Prefer, Rule, rule_work
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.settings import LeftOut

INCONSISTENT = ["inconsistent-target"]


def following(tmp_path, *units, **settings):
    return checking(references=(Content.of(Source(write_tmx(tmp_path / "acme.tmx", *units))),), **settings)


def test_a_locked_segment_has_no_findings_but_sets_the_wording(tmp_path):
    job = write_xliff(tmp_path / "job.txlf", segment(FLAP), segment(LID.replace(" ", "  "), locked=True))
    with opened(job) as document:
        assert checks_of(document) == [INCONSISTENT, []]
        assert "which is locked" in document.entry(1).findings[0].message
    with opened(job, settings=checking(left_out=LeftOut(locked=False))) as document:
        assert "double-space" in checks_of(document)[1]


def test_an_untranslated_locked_segment_is_no_evidence(tmp_path):
    with opened(write_xliff(tmp_path / "job.txlf", segment(LID), segment(SOURCE, locked=True))) as document:
        assert checks_of(document) == [[], []]


def test_exact_matches_are_left_out_only_on_request(tmp_path):
    job = write_xliff(tmp_path / "job.xlf", segment(FLAP), segment(LID, qualifier="exact-match"))
    with opened(job) as document:
        assert checks_of(document) == [INCONSISTENT, INCONSISTENT]
    with opened(job, settings=checking(left_out=LeftOut(exact_matches=True))) as document:
        assert checks_of(document) == [INCONSISTENT, []]
        assert suggestion(document.entry(1)) == LID


def test_a_reference_is_followed_and_is_no_part_of_the_document(tmp_path):
    job = write_xliff(tmp_path / "job.xlf", segment(FLAP), segment(LID), segment(""), segment(SOURCE))
    settings = following(tmp_path, unit("Fill the tank.", ""), dated(COVER, 2010), dated(LID, 2020), dated(LID, 2020))
    for _cold_and_cached in range(2):
        with opened(job, settings=settings) as document:
            assert checks_of(document) == [INCONSISTENT, [], ["empty"], ["untranslated"]]
            for entry in document.entries([1, 3, 4]):
                assert suggestion(entry) == LID
                assert "unit 3 of the memory acme.tmx" in entry.findings[0].message
            assert (document.index.counts()[ALL], len(document.facts)) == (4, 1)
            group = group_of(document, 1, "inconsistent-target")
            assert group.ids.tolist() == [1, 2, 3, 4]
            assert [one.entry.pair.target.text for one in in_references(document, group)] == [COVER, LID, LID]
            ruling = rule_work(document, "inconsistent-target", Rule(Prefer.FEWEST_PROBLEMS))(unreported)
            assert (ruling.kept, ruling.left) == ({}, {Left.REFERENCE: 1})
            assert save(document, tmp_path / "out.xlf").path.read_bytes() == job.read_bytes()


@pytest.mark.parametrize(
    ("reference", "is_followed"),
    [
        (unit(SOURCE, LID, languages=("en-GB", "de")), True),
        (unit(LID, SOURCE, 'srclang="de"', languages=("de", "en")), True),
        (unit(SOURCE, LID, languages=("en", "de-CH")), False),
        (unit(SOURCE, "Sluit het deksel.", languages=("en", "nl")), False),
        (unit(SOURCE, "Schließen Sie 27 Deckel."), False),
        (unit(SOURCE, ""), False),
    ],
)
def test_only_a_sound_unit_in_the_same_languages_is_followed(tmp_path, reference, is_followed):
    with opened(write_xliff(tmp_path / "job.xlf", segment(FLAP)), settings=following(tmp_path, reference)) as document:
        assert checks_of(document) == [INCONSISTENT * is_followed]


@pytest.mark.parametrize(("client", "wanted"), [("Acme", [LID]), ("Bolt", [COVER]), ("", [])])
def test_a_reference_speaks_only_for_the_client_of_the_job(tmp_path, client, wanted):
    units = dated(LID, 2020, "", prop("client", "Acme")), dated(COVER, 2021, "", prop("client", "Bolt"))
    settings = following(tmp_path, *units, client_field="client", client=client)
    with opened(write_xliff(tmp_path / "job.xlf", segment(FLAP)), settings=settings) as document:
        assert [suggestion(entry) for entry in entries_of(document) if entry.findings] == wanted


def test_a_message_names_the_other_file(tmp_path):
    files = write_xliff(tmp_path / "a.xlf", segment(LID)), write_xliff(tmp_path / "b.xlf", segment(FLAP))
    with opened(*files) as document:
        first, second = (entry.findings[0].message for entry in entries_of(document))
    assert "unit 1 of b.xlf" in first
    assert "unit 1 of a.xlf" in second
