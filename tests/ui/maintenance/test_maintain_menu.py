import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from tests.maintenance.operations.running import multilingual, prop, texts
from tests.memories import unit, write_tmx
from tmclean_gui.ui.maintenance import dialog as dialog_module
from tmclean_gui.workspace.jobs import Job

ONE = unit("One<ph/>", "Eins<ph/>", 'changeid="jdoe"', prop("client", "Acme"))
TWO = multilingual(en="Two", de="Zwei", fr="Deux")


@pytest.fixture
def memory(tmp_path):
    return write_tmx(tmp_path / "a.tmx", ONE, TWO)


@pytest.fixture
def in_threads(monkeypatch):
    """Starting a process for each of many tests would only cost time."""
    monkeypatch.setattr(Job, "in_process", Job.in_thread)


def naming(*paths):
    def choose(dialog):
        text = " ".join(f'"{path}"' for path in paths) if len(paths) > 1 else "".join(map(str, paths))
        if text:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(text)
        dialog.accept()

    return choose


def operate(translator, action, files, fill_in=None, then=None):
    """Adds `files` to the dialog's lists, fills in its form, and writes. Returns the preview's summary."""
    summaries = []

    def work(dialog):
        for listed, paths in zip(dialog.lists, files, strict=False):
            assert not dialog.write.isEnabled()
            translator.answers.insert(0, naming(*paths))
            listed.add.click()
        translator.wait(lambda: not dialog.preview.progress.isVisible())
        if fill_in:
            fill_in(dialog.form)
        translator.wait(lambda: not dialog.preview.progress.isVisible())
        summaries.append(dialog.preview.summary.text())
        assert dialog.write.isEnabled(), summaries
        translator.qtbot.keyClick(dialog, Qt.Key.Key_Return)
        assert not dialog.isVisible()

    translator.answers += work, *(then or (naming(), "Close"))
    getattr(translator.window.maintenance, action).trigger()
    return summaries[0]


def test_merging_from_the_start_screen_and_opening_the_result(translator, memory, tmp_path):
    other = write_tmx(tmp_path / "b.tmx", ONE, unit("Three", "Drei"))
    then = naming(), "Open the result"
    summary = operate(translator, "merge", [[memory, other]], lambda form: form.drops_duplicates.click(), then)
    assert summary == "Units read: 4\nExact duplicates left out: 1\nUnits to write: 3"
    translator.wait_for_scan()
    assert translator.document.session.files[0].path.name == "a-merged.tmx"
    assert translator.document.facts[0].units == 3


def test_the_open_memory_is_used_with_her_decisions(translator, memory, tmp_path):
    translator.open(memory)
    translator.go_to(1)
    translator.press("Del")
    operate(translator, "extract", [], lambda form: form.source.setCurrentText("fr"))
    assert texts(tmp_path / "a-fr-de.tmx") == [[("fr", "Deux"), ("de", "Zwei")]]
    assert "Units read: 1" in translator.told[-1] and "Wrote" in translator.told[-1]


def rename_field(form):
    form.way.setCurrentText("Rename it")
    assert form.name.isVisible() and not form.value.isVisible()
    form.name.setText("buyer")


@pytest.mark.parametrize(
    ("action", "fill_in", "name", "gained", "lost"),
    [
        ("reverse", None, "a-reversed.tmx", 'srclang="de"', 'srclang="en"'),
        ("rename_language", lambda form: form.new.setText("en-US"), "a-renamed.tmx", 'lang="en-US"', 'xml:lang="en"'),
        ("drop_languages", lambda form: form.languages.setCurrentText("fr"), "a-without-fr.tmx", "Zwei", "Deux"),
        ("strip_tags", None, "a-plain.tmx", "<seg>One</seg>", "<ph"),
        ("fields", rename_field, "a-fields.tmx", '"buyer">Acme', "client"),
        ("anonymize", lambda form: form.names.setText("Acme, Eva"), "a-anonymized.tmx", "User2", "jdoe"),
    ],
)
def test_each_operation_on_units(translator, in_threads, memory, action, fill_in, name, gained, lost):
    assert "Units to write: 2" in operate(translator, action, [[memory]], fill_in)
    written = memory.with_name(name).read_text()
    assert gained in written and lost not in written


def test_splitting_asks_before_it_replaces(translator, in_threads, memory, tmp_path):
    earlier = write_tmx(tmp_path / "a-Acme.tmx", TWO)
    then = naming(tmp_path), "Replace", "Close"
    operate(translator, "split", [[memory]], lambda form: form.way.setCurrentText("Field"), then)
    assert texts(earlier) == texts(memory)[:1] and texts(tmp_path / "a-no client.tmx") == texts(memory)[1:]
    assert "Wrote 2 files" in translator.told[-1] and "backup" in translator.told[-1]


def test_pairing_proposes_the_languages(translator, in_threads, tmp_path):
    german = write_tmx(tmp_path / "a.tmx", unit("Two", "Zwei"))
    operate(translator, "bridge", [[german, write_tmx(tmp_path / "b.tmx", multilingual(en="Two", fr="Deux"))]])
    assert texts(tmp_path / "a-de-fr.tmx") == [[("de", "Zwei"), ("fr", "Deux")]]


def test_filling_from_the_open_memory(translator, in_threads, memory, tmp_path):
    translator.open(memory)
    assert "Filled: 1" in operate(translator, "fill", [[write_tmx(tmp_path / "job.tmx", unit("Two", ""))]])
    assert texts(tmp_path / "job-filled.tmx") == [[("en", "Two"), ("de", "Zwei")]]


def test_the_preview_follows_the_form_and_counts_to_the_end(translator, in_threads, memory, monkeypatch):
    monkeypatch.setattr(dialog_module, "FIRST_UNITS", 1)

    def look(dialog):
        def summary():
            translator.wait(lambda: not dialog.preview.progress.isVisible())
            return dialog.preview.summary.text()

        assert summary() == "Fill in “New value” to see a preview." and not dialog.write.isEnabled()
        translator.qtbot.keyClicks(dialog.form.value, "Beta")
        assert "Units changed: 2" in summary() and dialog.write.isEnabled()
        examples = dialog.preview.examples
        assert [examples.text(0, side) for side in ("Before", "After")] == [
            "client: Acme | en: One",
            "client: Beta | en: One",
        ]
        dialog.form.way.setCurrentText("Remove it")
        dialog.form.field.setCurrentText("cleint")
        assert not dialog.write.isEnabled()
        assert "no unit has the field “cleint”" in summary() and not dialog.write.isEnabled()
        dialog.reject()

    translator.open(memory)
    translator.answers.append(look)
    translator.window.maintenance.fields.trigger()
    assert [path.name for path in memory.parent.iterdir()] == ["a.tmx"]
