import pytest

from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.labelled import Label, read_labelled

LID, TANK = "Close the lid.\tSchließen Sie den Deckel.", "Fill the tank.\tFüllen Sie den Tank."


def read(tmp_path, *lines, name="a.en-de.tsv"):
    (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
    return [(pair.source.text, label) for pair, label in read_labelled(tmp_path / name, Languages())]


@pytest.mark.parametrize("typed", ["3", "3.0", "３", " Bad ", "ｂａｄ", "bad."])
@pytest.mark.parametrize("above", [[], ["My labels", ""], ["Quelle\tZiel\tUrteil"], ["Made by\tme", "en\tde\tlabel"]])
def test_labels_as_they_are_typed_below_any_heading(tmp_path, typed, above):
    rows = read(tmp_path, *above, f"{LID}\t{typed}", f"{TANK}\t1")
    assert rows == [("Close the lid.", Label.BAD), ("Fill the tank.", Label.GOOD)]


@pytest.mark.parametrize("typed", ["", "n/a", "fine"])
def test_a_first_row_without_a_label_is_not_taken_for_the_header(tmp_path, typed):
    with pytest.raises(UserError, match="row 1 has"):
        read(tmp_path, f"{LID}\t{typed}", f"{TANK}\t1")
    with pytest.raises(UserError, match="row 2 has"):
        read(tmp_path, "en\tde\tUrteil", f"Save\tSpeichern\t{typed}", f"{TANK}\t1", name="a.tsv")
