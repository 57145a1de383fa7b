from tests.memories import unit, write_tmx
from tests.ui.terms.test_terms_dialog import press
from tests.ui.test_files import choosing
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.labelled import read_labelled
from tmclean_gui.maintenance.audit.storage import stored_audits
from tmclean_gui.workspace.index import Category


def test_she_labels_by_keyboard_goes_back_resumes_exports_and_deletes(translator, tmp_path):
    seen = []

    def begin(dialog):
        dialog.count.setValue(4)
        dialog.accept()

    def label(dialog):
        seen.append(dialog.sides[0].toPlainText())
        press(translator, dialog, "1", "2")
        assert "50.0% of 2" in dialog.rate.text() and "all 20 units" in dialog.rate.text()
        press(translator, dialog, "Left")
        assert "Your label: Misaligned" in dialog.place.text()
        press(translator, dialog, "7")
        assert "Error rate: 0.0% of 2" in dialog.rate.text()
        assert stored_audits()[0][0].audit.labels == ["valid", "free"]
        press(translator, dialog, "Escape")

    def go_on(dialog):
        assert "2 of 4 labelled" in dialog.which.currentText()
        dialog.accept()

    def finish(dialog):
        assert dialog.place.text().startswith("3 of 4")
        press(translator, dialog, "6", "5")
        assert "whole sample is labelled" in dialog.place.text()
        dialog.export.click()
        dialog.accept()

    def delete(dialog):
        dialog.which.setCurrentIndex(1)
        dialog.delete.click()
        dialog.reject()

    memory = write_tmx(tmp_path / "a.tmx", *(unit(f"Door {n}", f"Tür {n}") for n in range(20)))
    for answers in ([begin, label], [go_on, finish, choosing(out := tmp_path / "labels.xlsx")], [delete, "Delete"]):
        translator.open(memory)
        translator.answers += answers
        translator.window.exports.audit.trigger()
        translator.window.desk.put(None)
    read = read_labelled(out, Languages())
    assert [label.name for _, label in read] == ["GOOD", "GOOD", "BAD", "MINOR"]
    assert read[0][0].source.text == seen[0]
    assert stored_audits() == ([], [])


def test_she_draws_from_the_current_view(translator, tmp_path):
    def begin(dialog):
        dialog.only_view.click()
        dialog.accept()

    doors = (unit(f"Door {n}", f"Tür {n}" if n > 2 else "") for n in range(0, 20, 2))
    translator.open(write_tmx(tmp_path / "a.tmx", *doors))
    translator.page.categories.current = Category(Verdict.REMOVE)
    translator.answers = [begin, lambda dialog: dialog.accept()]
    translator.window.exports.audit.trigger()
    ((stored,), _) = stored_audits()
    assert (stored.audit.population, {one.source for one in stored.audit.units}) == (2, {"Door 0", "Door 2"})
