# ruff: noqa: F811
import errno
import json
import os
import shutil
from types import SimpleNamespace

import httpx2
import huggingface_hub
import pytest
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

from tests.deep_models import hub, published  # noqa: F401
from tmclean_gui.classifier.deep import conversion, layout
from tmclean_gui.cli.app import run_command
from tmclean_gui.errors import UserError
from tmclean_gui.workspace import deep_model
from tmclean_gui.workspace.deep_install import clear_leftovers, install, remove
from tmclean_gui.workspace.progress import Cancelled, unreported


def kept():
    models = deep_model.own_folder().parent
    return sorted(path.relative_to(models).as_posix() for path in models.rglob("*") if path.is_file())


WHOLE = sorted(f"labse/{name}" for name in (*layout.CONVERTED, deep_model.MANIFEST))


@pytest.fixture
def carried(published, tmp_path):
    """A converted model, as on a memory stick."""
    return install(published, unreported).rename(tmp_path / "stick")


def test_from_the_hub(hub):
    assert (deep_model.installed(), deep_model.fingerprint()) == (None, "")
    steps = []
    assert install(None, lambda *step: steps.append(step)) == deep_model.installed()
    assert kept() == WHOLE
    assert deep_model.fingerprint()
    assert [options for *_, options in hub] == [{"revision": layout.REVISION, "token": False}] * 4
    assert os.environ["HF_HUB_DISABLE_TELEMETRY"] == "1"
    activities, shares = zip(*steps, strict=True)
    assert set(activities) == {"Downloading", "Verifying", "Converting"}
    assert [round(share, 6) for share in shares] == sorted(round(share, 6) for share in shares)
    assert shares[-1] == 1


def test_from_a_folder_nothing_is_fetched_and_the_folder_stays(hub, published):
    install(published, unreported)
    assert kept() == WHOLE
    assert not hub
    assert all((published / name).exists() for name in layout.PUBLISHED)


def test_a_converted_model_can_be_carried(carried):
    assert deep_model.installed() is None
    place = install(carried, unreported)
    assert all((place / path.name).read_bytes() == path.read_bytes() for path in carried.iterdir())


def test_the_folder_above_the_model_will_do_even_where_it_is_the_installed_one(published):
    install(install(published, unreported).parent, unreported)
    assert kept() == WHOLE


def test_by_default_it_is_kept_in_the_data_folder(published, home, monkeypatch):
    monkeypatch.delenv("TMCLEAN_MODELS")
    assert install(published, unreported) == home.resolve() / "models" / "labse"


def test_the_full_edition_has_it(carried):
    carried.rename(deep_model.BUNDLED)
    assert not remove()
    assert deep_model.installed() == deep_model.BUNDLED


def flip_last_byte(path):
    data = path.read_bytes()
    path.write_bytes(data[:-1] + bytes([data[-1] ^ 1]))


def amend_manifest(**changes):
    return lambda path: path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        (layout.WEIGHTS, flip_last_byte, "model.safetensors is damaged"),
        (layout.PROJECTION, os.remove, "2_Dense/model.safetensors is missing"),
        (layout.WEIGHTS, os.remove, "does not hold the deep model"),
        ("", shutil.rmtree, "no such folder"),
    ],
)
def test_bad_published_files_are_refused(published, name, damage, cause):
    damage(published / name)
    with pytest.raises(UserError, match=cause):
        install(published, unreported)
    assert not kept()


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("model.bin", flip_last_byte, "checksums differ"),
        ("model.bin", os.remove, "model.bin is missing"),
        (deep_model.MANIFEST, amend_manifest(format=2), "newer TMClean"),
        (deep_model.MANIFEST, amend_manifest(revision="other"), "not the revision"),
        (deep_model.MANIFEST, amend_manifest(files=[]), "is damaged"),
        (deep_model.MANIFEST, flip_last_byte, "is damaged"),
    ],
)
def test_a_bad_copy_is_refused_and_the_installed_model_stays(published, carried, name, damage, cause):
    install(published, unreported)
    damage(carried / name)
    with pytest.raises(UserError, match=cause):
        install(carried, unreported)
    assert kept() == WHOLE


@pytest.mark.parametrize("share", [0, 0.5, 0.87, 0.95, 1])
def test_cancel_leaves_nothing(hub, share):
    def report(_, done):
        if done >= share:
            raise Cancelled

    with pytest.raises(Cancelled):
        install(None, report)
    assert not list(deep_model.own_folder().parent.iterdir())


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (LocalEntryNotFoundError("offline"), "cannot be reached"),
        (httpx2.ReadTimeout("timed out"), "cannot be reached"),
        (HfHubHTTPError("no", response=httpx2.Response(403, request=httpx2.Request("GET", "/"))), "error 403"),
        (OSError(errno.ENOSPC, "No space left on device"), "models: No space left on device"),
    ],
)
def test_a_failed_download_says_why(published, monkeypatch, error, cause):
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", failing(error))
    with pytest.raises(UserError, match=cause):
        install(None, unreported)


def test_a_disk_that_fills_during_the_conversion(hub, monkeypatch):
    monkeypatch.setattr(conversion, "convert", failing(OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(UserError, match="No space left"):
        install(None, unreported)
    assert not kept()


def test_too_little_room_is_noticed_before_the_download(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(UserError, match="free disk space"):
        install(None, unreported)
    assert not hub


def test_one_installation_at_a_time(published):
    def report(*_):
        clear_leftovers()
        with pytest.raises(UserError, match="already being installed"):
            install(published, unreported)

    install(published, report)
    assert kept() == WHOLE


def test_what_a_killed_installation_left_is_cleared(published):
    shutil.copytree(published, deep_model.own_folder().with_name("labse.tmclean-part"))
    assert deep_model.installed() is None
    clear_leftovers()
    assert not kept()


def test_her_own_files_in_the_models_place_are_not_deleted(published):
    shutil.copytree(published, deep_model.own_folder())
    before = kept()
    for change in (remove, lambda: install(published, unreported)):
        with pytest.raises(UserError, match="other files"):
            change()
    assert kept() == before


def test_the_commands(hub, capsys):
    def run(*arguments):
        return run_command(["models", *arguments]), "".join(capsys.readouterr())

    assert run("list") == (0, "fast: built in\ndeep: not installed\n")
    assert run("install")[0] == 0
    assert f"deep: installed, 0.0 GB, in {deep_model.installed()}" in run("list")[1]
    assert run("remove") == (0, "Removed the deep model.\n")
    assert not kept()
    assert run("remove") == (0, "The deep model is not installed.\n")
    assert run("install", "nowhere") == (2, "tmclean: nowhere: there is no such folder.\n")
