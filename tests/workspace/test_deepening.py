import subprocess
import sys

import numpy as np
import pytest

from tests.deep_models import published  # noqa: F401
from tests.memories import opened, unit, write_tmx
from tests.tiny_bert import PIECES
from tmclean_gui.classifier import meaning
from tmclean_gui.classifier.deep import combiner
from tmclean_gui.errors import UserError
from tmclean_gui.workspace import deep_install, deep_model, deepening
from tmclean_gui.workspace.progress import Cancelled, unreported
from tmclean_gui.workspace.workers import Workers

COUNT = 300
TEXTS = [(f"Open door {number}.", f"Tür {number} öffnen.") for number in range(1, COUNT + 1)]
IDS = np.arange(1, COUNT + 1, dtype=np.int32)
# The later a pair, the more doubtful, though none enough to be flagged.
RISING = np.linspace(-9, -5, COUNT, dtype=np.float32)


@pytest.fixture
def rescore(published, tmp_path, monkeypatch):  # noqa: F811
    deep_install.install(published, unreported)
    monkeypatch.setattr(deepening, "BATCH_PAIRS", 10)
    survey = meaning.survey(TEXTS)
    with opened(write_tmx(tmp_path / "memory.tmx", *(unit(*texts) for texts in TEXTS))) as document:

        def run(evidence=RISING, ids=IDS, report=unreported, parallel=False):
            with Workers(parallel) as workers:
                return list(deepening.rescore(document.cache.path, ids, evidence, survey, workers, report))

        yield run


def finding_bad(monkeypatch, bad_ids):
    """In place of the random model's opinion. A source's digits are its pair's id."""

    def evidence(comparisons, *_):
        ids = [int("".join(filter(str.isdigit, "".join(PIECES[piece] for piece in one.source)))) for one in comparisons]
        return np.where(np.isin(ids, bad_ids), 12, -12).astype(np.float32)

    monkeypatch.setattr(combiner, "evidence", evidence)


def ids_in(batches):
    return [pair_id for ids, _ in batches for pair_id in ids.tolist()]


def test_a_small_memory_is_rescored_whole_and_most_doubtful_first(rescore):
    shares = []
    batches = rescore(report=lambda _, share: shares.append(share))
    assert sorted(ids_in(batches)) == IDS.tolist()
    assert batches[0][0].tolist() == list(range(291, 301))
    assert all(risks.dtype == np.float32 and ((risks >= 0) & (risks <= 1)).all() for _, risks in batches)
    assert shares == sorted(shares) and shares[-1] == 1


def test_each_risk_belongs_to_its_pair(rescore, monkeypatch):
    finding_bad(monkeypatch, [3, 150, 298])
    monkeypatch.setattr(deepening, "_SAMPLE_SHARE", 0)
    flagged = [(ids[risks >= meaning.REVIEW_RISK], None) for ids, risks in rescore()]
    assert ids_in(flagged) == [298, 150, 3]


@pytest.mark.parametrize(("bad_ids", "rescored"), [([], 40), (range(201, 301), 130)])
def test_in_a_large_memory_it_goes_on_until_it_finds_little_more(rescore, monkeypatch, bad_ids, rescored):
    monkeypatch.setattr(deepening, "ALLOWANCE", 40)
    finding_bad(monkeypatch, bad_ids)
    assert sorted(ids_in(rescore())) == IDS[-rescored:].tolist()


def test_in_a_large_memory_all_that_is_flagged_but_not_certain_is_rescored(rescore, monkeypatch):
    monkeypatch.setattr(deepening, "ALLOWANCE", 40)
    finding_bad(monkeypatch, [])
    evidence = np.concatenate([RISING[:200], np.full(90, 6), np.full(10, 30)]).astype(np.float32)
    assert sorted(ids_in(rescore(evidence))) == list(range(201, 291))


@pytest.mark.parametrize(("ceiling", "share", "rescored"), [(60, 0.05, 60), (60, 0.3, 90)])
def test_even_in_a_very_dirty_memory_it_stops_at_the_ceiling(rescore, monkeypatch, ceiling, share, rescored):
    monkeypatch.setattr(deepening, "ALLOWANCE", 40)
    monkeypatch.setattr(deepening, "CEILING", ceiling)
    monkeypatch.setattr(deepening, "CEILING_SHARE", share)
    finding_bad(monkeypatch, IDS)
    assert sorted(ids_in(rescore())) == IDS[-rescored:].tolist()


def test_language_pairs_share_the_allowance(rescore, monkeypatch):
    monkeypatch.setattr(deepening, "ALLOWANCE", 200)
    finding_bad(monkeypatch, [])
    assert len(ids_in(rescore(RISING[:150], IDS[:150]))) == 100


def test_workers_change_nothing(rescore):
    for (ids, risks), (other_ids, other_risks) in zip(rescore(), rescore(parallel=True), strict=True):
        assert np.array_equal(ids, other_ids)
        assert np.array_equal(risks, other_risks)


@pytest.mark.parametrize("count", [0, 1])
def test_next_to_no_pairs(rescore, count):
    assert ids_in(rescore(RISING[:count], IDS[:count])) == IDS[:count].tolist()


def test_cancel(rescore):
    def report(_, share):
        if share > 0.2:
            raise Cancelled

    with pytest.raises(Cancelled):
        rescore(report=report)


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: bytes(len(data))])
def test_a_damaged_model_is_named(rescore, damage):
    path = deep_model.installed() / "upper.safetensors"
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(UserError, match=r"labse: .*Install the deep model again"):
        rescore()


def test_nothing_heavy_is_imported_before_the_model_runs():
    code = (
        "import sys; from tmclean_gui.workspace import deep_install, deep_model, deepening; deep_model.fingerprint();"
        "assert not {'ctranslate2', 'tokenizers', 'huggingface_hub', 'safetensors'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
