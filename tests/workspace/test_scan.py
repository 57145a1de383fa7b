import os
from functools import partial
from xml.sax.saxutils import escape

import pytest

from tests.memories import entries_of, opened, unit, write_tmx
from tests.workspace import jobs
from tmclean_gui.bundled import RESOURCES
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.sources import Source
from tmclean_gui.workspace import cache, scan
from tmclean_gui.workspace.file_parts import Content, Manner, read_whole
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Cancelled
from tmclean_gui.workspace.settings import Rules, Settings
from tmclean_gui.workspace.workers import Workers

SAMPLE = RESOURCES / "samples" / "sample.tmx"
WITH_MEANING = Settings(rules=Rules.named())


def results(path, settings=WITH_MEANING):
    with opened(path, settings=settings, keeps_decisions=False) as document:
        return [(entry.pair, entry.findings, entry.risk) for entry in entries_of(document)]


def was_cached(path, settings=None):
    with opened(path, settings=settings) as document:
        assert document.is_complete
        assert document.entry(1).pair.target.text == "Tür"
        return document.scan_work is None


def test_results_do_not_depend_on_batches_or_workers(monkeypatch):
    inline = results(SAMPLE)
    cache.evict(0)
    monkeypatch.setattr(scan, "BATCH_PAIRS", 7)
    monkeypatch.setattr(scan, "PARALLEL_FROM_BYTES", 0)
    assert results(SAMPLE) == inline


def test_small_files_that_workers_read_keep_their_order_and_their_errors(tmp_path, monkeypatch):
    monkeypatch.setattr(scan, "PARALLEL_FROM_BYTES", 0)
    paths = [write_tmx(tmp_path / f"{n}.tmx", *[unit(f"Door {n}", f"Tür {n}")] * n) for n in (1, 2, 3)]
    with opened(*paths) as document:
        read = [(entry.record.file, entry.record.unit, entry.pair.target.text) for entry in entries_of(document)]
    assert read == [(n - 1, at + 1, f"Tür {n}") for n in (1, 2, 3) for at in range(n)]
    paths[1].write_text("<html></html>")
    with pytest.raises(UserError, match=r"2\.tmx: "), opened(*paths):
        pass


def test_the_sample_shows_every_kind_of_fault_and_flags_no_good_unit():
    found = {
        number: [f.check for f in findings if f.severity] for number, (_, findings, _) in enumerate(results(SAMPLE), 1)
    }
    assert {number: checks for number, checks in found.items() if checks and number != 46} == {
        5: ["double-space"],
        10: ["number"],
        14: ["number"],
        15: ["tag"],
        18: ["misaligned"],
        20: ["mojibake"],
        22: ["end-punctuation"],
        25: ["edge-space"],
        28: ["untranslated"],
        32: ["wrong-language"],
        35: ["swapped"],
        37: ["empty"],
        39: ["duplicate"],
        40: ["inconsistent-target"],
        43: ["placeholder"],
        49: ["url"],
    }
    assert found[46], "half of this source has no translation"


def test_a_target_that_fits_a_neighbour_is_surer_than_one_that_fits_none(tmp_path):
    good = [(pair.source.plain, pair.target.plain) for pair, findings, _ in results(SAMPLE) if not findings]
    source = "The warranty does not cover damage that was caused by frost."
    other = "Clean the filter with warm water every week.", "Reinigen Sie den Filter jede Woche mit warmem Wasser."

    def judged(*pairs):
        units = [unit(escape(one), escape(two)) for one, two in pairs]
        found = results(write_tmx(tmp_path / "a.tmx", *units))
        return next((findings[0].message, risk) for pair, findings, risk in found if pair.source.text == source)

    message, risk = judged(*good, other, (source, other[1]))
    message_apart, risk_apart = judged(other, *good, (source, other[1]))
    assert message.startswith("The target fits the previous unit's source") and "fits" not in message_apart
    assert 1 - risk < (1 - risk_apart) / 10


def test_a_scan_is_reused_until_the_file_or_the_settings_change(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", unit("Door", "Tür"))
    assert [was_cached(path), was_cached(path), was_cached(path, Settings())] == [False, True, False]
    assert not was_cached(write_tmx(path, unit("Gate", "Tür")))


@pytest.mark.parametrize("name", ["store.sqlite", "content.xml"])
def test_a_corrupt_cache_is_rebuilt(tmp_path, home, name):
    path = write_tmx(tmp_path / "a.tmx", unit("Door", "Tür"))
    was_cached(path)
    (file,) = home.rglob(name)
    file.write_bytes(file.read_bytes().replace("Tür".encode(), b"Turm"))
    assert [was_cached(path), was_cached(path)] == [False, True]


def test_the_cache_is_trimmed_but_not_what_is_in_use(tmp_path, home):
    was_cached(write_tmx(tmp_path / "a.tmx", unit("Door", "Tür")))
    with opened(write_tmx(tmp_path / "b.tmx", unit("Gate", "Tür"))) as document:
        cache.evict(0)
        assert list((home / "cache").iterdir()) == [document.cache.path]


def test_an_overlong_segment_is_kept_and_flagged_but_not_analysed(tmp_path):
    ((pair, findings, _),) = results(write_tmx(tmp_path / "a.tmx", unit("word 1  " * 20000, "Wort 2")))
    assert len(pair.source.text) == 160000
    assert [finding.check for finding in findings] == ["too-long"]


def test_a_worker_that_dies_is_reported():
    with Workers(parallel=True) as workers, pytest.raises(UserError, match="incomplete"):
        list(workers.map(os._exit, [(1,)]))


def test_a_background_process_that_dies_is_reported():
    with pytest.raises(UserError, match="stopped"):
        Job.in_process(jobs.die).result()


def test_a_job_can_be_cancelled():
    job = Job.in_process(jobs.report_forever)
    job.cancel()
    with pytest.raises(Cancelled):
        job.result()


def test_the_log_of_an_unexpected_error_holds_no_segment_text(home):
    with pytest.raises(UserError, match="KeyError") as failure:
        Job.in_process(partial(jobs.fail_quoting, "the secret merger")).result()
    log = (home / "errors.log").read_text(encoding="utf-8")
    assert "in fail_quoting" in log
    assert "secret" not in log + str(failure.value)


def test_a_file_that_changes_while_it_is_opened_is_refused(tmp_path):
    content = Content.of(Source(path := write_tmx(tmp_path / "a.tmx", unit("Door", "Tür"))))
    write_tmx(path, unit("Gate", "Tor"))
    with pytest.raises(UserError, match="changed while it was being opened"):
        read_whole(content, tmp_path / "snapshot", Manner(Languages(), "", "", is_reference=False))
