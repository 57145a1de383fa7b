"""What holds for every format that is saved as itself."""

import gzip
import zipfile
from xml.etree import ElementTree

import pytest
from translate.storage import tmx as toolkit_tmx

from tests.formats.documents import BY_NAME, SAMPLES
from tests.memories import entries_of, opened, save
from tmclean_gui.text.segment import compose
from tmclean_gui.workspace import actions

every_format = pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
every_encoding = pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16be", "windows-1252", "us-ascii"])


def append_to_target(document, pair_id, text):
    entry = document.entry(pair_id)
    document.do(actions.edit(document, entry, entry.pair.source, compose([entry.pair.target, text])))


def texts(path):
    with opened(path, keeps_decisions=False) as document:
        return [(entry.pair.source, entry.pair.target) for entry in entries_of(document)]


@every_format
@every_encoding
def test_reads_the_pairs_and_saves_the_same_bytes(sample, encoding, tmp_path):
    path = sample.write(tmp_path, encoding)
    with opened(path) as document:
        first, second, third = (entry.pair for entry in entries_of(document))
        assert document.facts[0].snapshot.format_name == sample.name
        assert (document.facts[0].units, document.facts[0].outer_damage) == (3, [])
        copy = save(document, tmp_path / f"copy{sample.extension}").path

    assert (first.source_lang, first.target_lang, first.target.text) == ("en", "de", "Schließen Sie den Deckel.")
    assert second.target.text.endswith(" & warten Sie.")
    assert third.source.text == "The tank is full."
    assert copy.read_bytes() == path.read_bytes()


@every_format
@every_encoding
def test_an_edit_changes_only_its_unit(sample, encoding, tmp_path):
    path = sample.write(tmp_path, encoding)
    before, original = texts(path), path.read_bytes().decode(encoding)
    added = " <ß> & 雪 🙂\r\n]]>"
    with opened(path) as document:
        append_to_target(document, 2, added)
        save(document)

    assert texts(path) == [before[0], (before[1][0], compose([before[1][1], added])), before[2]]
    head, tail = original.split(sample.units[1].encode(encoding, "xmlcharrefreplace").decode(encoding))
    saved = path.read_bytes().decode(encoding)
    assert saved.startswith(head)
    assert saved.endswith(tail)
    ElementTree.fromstring(saved.partition("?>")[2])


@every_format
def test_tags_keep_their_spelling(sample, tmp_path):
    path = sample.write(tmp_path)
    with opened(path) as document:
        append_to_target(document, 2, "!")
        save(document)

    before_start = sample.units[1].partition("Drücken Sie ")[2].partition("Start")[0]
    assert f"Drücken Sie {before_start}Start" in path.read_text(encoding="utf-8")


@every_format
def test_exports_to_tmx_without_what_was_rejected(sample, tmp_path):
    with opened(sample.write(tmp_path)) as document:
        document.do(actions.reject([document.entry(1)]))
        expected = [entry.pair.target.plain for entry in entries_of(document)[1:]]
        save(document, tmp_path / "out.tmx")

    assert [target.plain for _, target in texts(tmp_path / "out.tmx")] == expected
    assert toolkit_tmx.tmxfile.parsefile(str(tmp_path / "out.tmx")).units[1].target == "Der Tank ist voll."
    assert [target.text for _, target in texts(tmp_path / "out.rejected.tmx")] == ["Schließen Sie den Deckel."]


@pytest.mark.parametrize("sample", SAMPLES[1:], ids=lambda sample: sample.name)
def test_a_working_file_loses_its_sign_off_but_no_segment(sample, tmp_path):
    path = sample.write(tmp_path)
    with opened(path) as document:
        signed_off = document.entry(3).pair.details.status
        document.do(actions.reject([document.entry(1)]))
        append_to_target(document, 2, "!")
        assert save(document).rejected_path is None

    with opened(path) as document:
        rejected, edited, untouched = (entry.pair for entry in entries_of(document))
    assert rejected.target.text == "Schließen Sie den Deckel."
    assert rejected.details.status == "rejected"
    assert edited.details.status != signed_off
    assert untouched.details.status == signed_off


def gzipped(folder):
    (path := folder / "memory.tmx.gz").write_bytes(gzip.compress(BY_NAME["TMX"].text.encode()))
    return path


def mqxlz(folder):
    with zipfile.ZipFile(path := folder / "job.mqxlz", "w") as archive:
        archive.writestr("document.mqxliff", BY_NAME["memoQ XLIFF"].text)
        archive.writestr("skeleton.xml", "<skeleton/>")
    return path


@pytest.mark.parametrize("pack", [gzipped, mqxlz])
def test_an_archive_is_saved_as_itself(pack, tmp_path):
    path = pack(tmp_path)
    before = texts(path)
    with opened(path) as document:
        assert save(document, tmp_path / f"copy-{path.name}").path.read_bytes() == path.read_bytes()
    with opened(path) as document:
        append_to_target(document, 3, "!")
        save(document)

    assert texts(path) == [*before[:2], (before[2][0], compose([before[2][1], "!"]))]
    assert path.read_bytes()[:2] in (b"\x1f\x8b", b"PK")
