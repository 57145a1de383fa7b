"""Fixtures that put a tiny model in LaBSE's place."""

import shutil
from pathlib import Path

import huggingface_hub
import pytest

from tests import tiny_bert
from tmclean_gui.classifier.deep import layout
from tmclean_gui.workspace import deep_model


@pytest.fixture
def published(tmp_path, monkeypatch):
    """A folder of the hub's files. No model is installed yet."""
    folder = tmp_path / "hub"
    monkeypatch.setattr(layout, "PUBLISHED", tiny_bert.publish(folder))
    monkeypatch.setattr(deep_model, "BUNDLED", tmp_path / "bundle")
    monkeypatch.setenv("TMCLEAN_MODELS", str(tmp_path / "models"))
    return folder


@pytest.fixture
def hub(published, monkeypatch):
    """Serves those files in place of the hub's client, and lists what it was asked."""
    requests = []

    def download(repository, name, *, local_dir, tqdm_class, **options):
        requests.append((repository, name, options))
        (path := Path(local_dir, name)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(published / name, path)
        with tqdm_class(total=path.stat().st_size) as bar:
            bar.update(path.stat().st_size)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    return requests
