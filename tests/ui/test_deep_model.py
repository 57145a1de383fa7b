# ruff: noqa: F811
import threading

import pytest
from PySide6.QtWidgets import QFileDialog, QWidget

from tests.deep_models import published  # noqa: F401
from tests.ui.conftest import PATIENCE
from tmclean_gui.ui import plain
from tmclean_gui.ui.deep_model import DeepModelCommands
from tmclean_gui.workspace import deep_install, deep_model
from tmclean_gui.workspace.progress import unreported


@pytest.fixture
def commands(published, qtbot):
    qtbot.addWidget(window := QWidget())
    commands = DeepModelCommands(window)
    yield commands
    commands.stop()


def choose(commands, monkeypatch, folder):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    commands.from_folder.trigger()


def enabled(commands):
    return [action.isEnabled() for action in (commands.download, commands.from_folder, commands.remove)]


def stalled_download(source, report):
    assert source is None
    (part := deep_model.own_folder().with_name("labse.tmclean-part")).mkdir(parents=True)
    (part / "download").write_text("half")
    report("Downloading", 0.4)
    threading.Event().wait()


def test_install_from_a_folder_and_remove(commands, published, qtbot, monkeypatch, tmp_path):
    stick = deep_install.install(published, unreported).rename(tmp_path / "stick")
    assert enabled(commands) == [True, True, False]
    with qtbot.waitSignal(commands.installed, timeout=PATIENCE):
        choose(commands, monkeypatch, stick)
        assert commands.progress.isVisible() and not any(enabled(commands))
    assert deep_model.installed() and not commands.progress.isVisible()
    assert enabled(commands) == [False, False, True]

    monkeypatch.setattr(plain, "ask", lambda _parent, _text, choices: choices[0])
    with qtbot.waitSignal(commands.removed, timeout=PATIENCE):
        commands.remove.trigger()
    assert deep_model.installed() is None
    assert enabled(commands) == [True, True, False]


def test_a_wrong_folder_is_explained(commands, qtbot, monkeypatch, tmp_path):
    told = []
    monkeypatch.setattr(plain, "warn", lambda _, problem: told.append(str(problem)))
    with qtbot.assertNotEmitted(commands.installed):
        choose(commands, monkeypatch, tmp_path)
        qtbot.waitUntil(lambda: bool(told), timeout=PATIENCE)
    assert "does not hold the deep model" in told[0]
    assert enabled(commands) == [True, True, False]


@pytest.mark.parametrize("end", [lambda commands: commands.progress.reject(), DeepModelCommands.stop])
def test_cancelling_or_quitting_ends_a_stalled_download_and_leaves_nothing(commands, qtbot, monkeypatch, end):
    monkeypatch.setattr(deep_install, "install", stalled_download)
    commands.download.trigger()
    qtbot.waitUntil(lambda: commands.progress.bar.value() == 40, timeout=PATIENCE)
    assert "from huggingface.co" in commands.progress.activity.text()
    with qtbot.assertNotEmitted(commands.installed):
        end(commands)
        qtbot.waitUntil(lambda: not commands.is_busy, timeout=PATIENCE)
    assert not list(deep_model.own_folder().parent.iterdir())
