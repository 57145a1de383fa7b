"""File > Export in the real window."""

from xml.etree import ElementTree

import pytest

from tests.formats.documents import BY_NAME
from tests.maintenance.exports.test_exports import THREE_LANGUAGES, texts_in
from tests.memories import unit, write_tmx
from tests.ui.test_files import choosing
from tmclean_gui.formats.format import Change
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.bulletin import ids_of
from tmclean_gui.workspace.decision import Decision, Step

UNITS = [unit(f"Open door {n}.", f"Öffnen Sie Tür {38 if n == 2 else n}.") for n in range(1, 6)]


def export(translator, out, scope="all", kind=0, prepare=lambda form: None):
    previews = []

    def fill_in(dialog):
        dialog.form.scope.setCurrentIndex(dialog.form.scope.findData(scope))
        dialog.form.kind.setCurrentIndex(kind)
        prepare(dialog.form)
        translator.wait(dialog.write.isEnabled)
        previews.append(dialog.preview.summary.text())
        dialog.write.click()

    translator.answers += [fill_in, choosing(out)]
    translator.window.exports.export.trigger()
    return previews[0]


@pytest.mark.parametrize(
    ("scope", "doors"), [("all", "1235"), ("view", "23"), ("selection", "3"), ("good", "135"), ("changed", "5")]
)
def test_she_chooses_the_units(translator, tmp_path, scope, doors):
    translator.open(write_tmx(tmp_path / "a.tmx", *UNITS))
    fixed = Decision(Change(target=Segment("Öffnen Sie die Tür 5.")))
    translator.window.desk.do(Step("Edit", {4: Decision().rejecting("Wrong"), 5: fixed}))
    translator.page.show_only(ids_of([2, 3]), "Two units")
    translator.grid.select_ids(ids_of([3]))
    assert f"Units to write: {len(doors)}" in export(translator, out := tmp_path / "out.tmx", scope)
    assert "".join(source[-2] for source, _ in texts_in(out)) == doors
    assert bool(ElementTree.parse(out).find(".//tu").get("changedate")) == (scope == "changed")
    assert str(out) in translator.told[-1]


def test_a_working_file_exports_to_tmx(translator, tmp_path):
    translator.open(BY_NAME["XLIFF 2"].write(tmp_path))
    export(translator, tmp_path / "out.tmx")
    assert (tmp_path / "out.tmx").read_bytes().count(b"</tu>") == 3
    assert translator.window.windowTitle().startswith("sample.xliff")


def test_text_needs_one_language_pair_and_is_split(translator, tmp_path):
    def prepare(form):
        translator.wait(lambda: "several: en > de, en > fr" in form.window().preview.summary.text())
        form.languages.setCurrentIndex(form.languages.findText("en > de (6)"))
        form.test.setValue(2)

    (folder := tmp_path / "corpus").mkdir()
    translator.open(write_tmx(tmp_path / "a.tmx", THREE_LANGUAGES, *UNITS))
    export(translator, folder, kind=4, prepare=prepare)
    assert [len(path.read_bytes().splitlines()) for path in sorted(folder.iterdir())] == [2, 2, 4, 4]
