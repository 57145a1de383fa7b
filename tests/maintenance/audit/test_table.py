import pytest

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.audit.table import read_sample

HEADER = "en;de;Audit;File;Unit;Drawn from"


def read(tmp_path, *lines):
    (tmp_path / "a.csv").write_text("\n".join(lines), encoding="utf-8")
    return read_sample(tmp_path / "a.csv")


@pytest.mark.parametrize("population", ["48000", "48,000", "48.000", "48\u00a0000", "48000.0"])
def test_a_sample_as_a_spreadsheet_saves_it(tmp_path, population):
    rows = f"'=Lid;Deckel;Wrong-language;a.tmx;1;{population}", f"Tank;Tank;;a.tmx;2;{population}"
    audit = read(tmp_path, "Audit of March;;;;;", "", "EN ;de;AUDIT ;file;Unit;drawn from", *rows, "Total;;;;3;96000")
    assert (audit.population, audit.labels) == (48_000, ["wrong language"])
    assert [unit.source for unit in audit.units] == ["=Lid", "Tank"]


def test_a_sample_without_rows_or_with_a_wrong_size_is_refused(tmp_path):
    with pytest.raises(UserError, match="no units"):
        read(tmp_path, HEADER)
    with pytest.raises(UserError, match=r"row 3 has “many”"):
        read(tmp_path, HEADER, "Lid;Deckel;valid;a.tmx;1;50", "Tank;Tank;valid;a.tmx;2;many")
