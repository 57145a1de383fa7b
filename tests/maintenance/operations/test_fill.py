import re
import zipfile

import pytest

from tests.formats.documents import BY_NAME, SAMPLES, TEXTS
from tests.maintenance.operations.running import (
    perform,
    result,
    texts,
)
from tests.memories import entries_of, opened, unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.maintenance.operations.fill import Fill
from tmclean_gui.maintenance.operations.outcome import Count

MARKS = {
    "TMX": ['<prop type="x-tmclean-filled-from">main</prop>'],
    "XLIFF 1": ['state-qualifier="exact-match"', '</target><note from="TMClean">Exact match from main</note>'],
    "XLIFF 2": ['subState="tmclean:exact-match"', "Exact match from main</note></notes><segment"],
    "SDLXLIFF": ['conf="Draft" origin="tm" origin-system="main" percent="100"'],
    "memoQ XLIFF": ['mq:status="PreTranslated" mq:percent="100"'],
    "Phrase XLIFF": ['m:confirmed="0"', 'm:trans-origin="tm" m:score="1.0"'],
    "Wordfast XLIFF": ['state-qualifier="exact-match" gs4tr:score="100"'],
}


def emptied(sample, folder, instead=r"\1\2"):
    """All but the last target are empty."""
    pattern = r"(<(?:target|seg|mrk)\b[^>]*>)(?:Schließen|Drücken).*?(</(?:target|seg|mrk)>)"
    (path := folder / f"job{sample.extension}").write_text(re.sub(pattern, instead, sample.text), "utf-8")
    return path


def pairs_of(path):
    with opened(path, keeps_decisions=False) as document:
        return [entry.pair for entry in entries_of(document)]


@pytest.fixture
def main(tmp_path):
    def tagged(text):
        return text.replace("[", '<bpt i="9" x="9"/>').replace("]", '<ept i="9"/>')

    units = [unit(tagged(source), tagged(target), languages=("en-GB", "de-DE")) for source, target in TEXTS[:2]]
    phrase = [text.replace("[", "{1&gt;").replace("]", "&lt;1}") for text in TEXTS[1]]
    return write_tmx(tmp_path / "main.tmx", *units, unit(*phrase), unit(TEXTS[2][0], "Anders."))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_targets_get_the_files_own_tags_and_a_mark(tmp_path, main, sample):
    outcome = perform(Fill(), emptied(sample, tmp_path), main, out=f"out{sample.extension}")
    out = outcome.files[0].path
    assert [pair.target for pair in pairs_of(out)] == [pair.target for pair in pairs_of(sample.write(tmp_path))]
    written = out.read_text("utf-8")
    assert [written.count(mark) for mark in MARKS[sample.name]] == [2] * len(MARKS[sample.name])
    assert sample.units[2] in written and outcome.counts[Count.FILLED] == 2


@pytest.mark.parametrize("name", ["XLIFF 1", "XLIFF 2", "Wordfast XLIFF"])
def test_a_missing_target_is_added(tmp_path, main, name):
    sample = BY_NAME[name]
    out = result(Fill(), emptied(sample, tmp_path, instead=""), main, out=f"out{sample.extension}")
    assert pairs_of(out)[0].target.text == TEXTS[0][1]
    assert all(mark in out.read_text("utf-8") for mark in MARKS[name])


def test_locked_segments_are_untouched(tmp_path, main):
    path = emptied(BY_NAME["SDLXLIFF"], tmp_path)
    path.write_text(path.read_text("utf-8").replace("<sdl:seg ", '<sdl:seg locked="true" '), "utf-8")
    outcome = perform(Fill(), path, main, out="out.sdlxliff")
    assert outcome.files[0].path.read_bytes() == path.read_bytes() and outcome.counts[Count.LOCKED] == 2


def test_an_archive_keeps_its_other_members(tmp_path, main):
    with zipfile.ZipFile(path := tmp_path / "job.mqxlz", "w") as archive:
        archive.write(emptied(BY_NAME["memoQ XLIFF"], tmp_path), "document.mqxliff")
        archive.writestr("skeleton.xml", "<a/>")
    with zipfile.ZipFile(result(Fill(), path, main, out="out.mqxlz")) as archive:
        assert archive.read("skeleton.xml") == b"<a/>" and b"PreTranslated" in archive.read("document.mqxliff")


def test_which_match_is_taken(tmp_path):
    sources = ["Close", "close", "Delete <ph x='1'/>", "Street", "Back"]
    job = write_tmx(tmp_path / "job.tmx", *(unit(source, "", languages=("en", "de-DE")) for source in sources))
    main = write_tmx(
        tmp_path / "main.tmx",
        unit("Close", "Schließen", 'changedate="20240101T000000Z"'),
        unit("Close", "Nah", 'changedate="20100101T000000Z"'),
        unit("Close", "", 'changedate="20250101T000000Z"'),
        unit("Delete", "Löschen"),
        unit("Street", "Strasse", languages=("en", "de-CH")),
        unit("Zurück", "Back", 'srclang="de"', languages=("de", "en")),
    )
    outcome = perform(Fill(), job, main)
    assert [sides[1][1] for sides in texts(outcome.files[0].path)] == ["Schließen", "", "", "", "Zurück"]
    assert [outcome.counts[kind] for kind in (Count.UNMATCHED, Count.OTHER_TAGS, Count.AMBIGUOUS)] == [2, 1, 1]


def test_languages_must_be_known_and_in_the_memory(tmp_path, main):
    path = emptied(BY_NAME["XLIFF 1"], tmp_path)
    path.write_text(path.read_text("utf-8").replace(' target-language="de"', ""), "utf-8")
    with pytest.raises(UserError, match="does not say its target language"):
        perform(Fill(), path, main, out="out.xlf")
    with pytest.raises(UserError, match="has both en and fr"):
        perform(Fill(Languages(target="fr")), path, main, out="out.xlf")
    assert perform(Fill(Languages(target="de")), path, main, out="out.xlf").counts[Count.FILLED] == 2
