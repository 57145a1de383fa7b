import gzip
import json
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from tmclean_gui.cli.app import run_command
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.labelled import Label, read_labelled
from tmclean_gui.maintenance.evaluation import area_under_curve, task_scores
from tmclean_gui.workspace import lessons
from tmclean_gui.workspace.home import home

ROWS = [("Close the lid.", "Schließen Sie den Deckel.", 1), ("Open it.", "Öffnen  Sie es.", 2), ("Stop.", "", 3)]


def table(form, head=""):
    return head + "".join(form.format(s, t, n, word=Label(n).name.title()) + "\n" for s, t, n in ROWS)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.en-de.tsv", table("{0}\t{1}\t{2}")),
        ("a.en-de.tsv.gz", table("{0}\t{1}\t{word}\tA", "source\ttarget\tlabel\toriginal_label\n")),
        ("a.csv", table("{word};{0};{1}", "My sample\n\nLabel;English;German\n")),
        ("a_EN-DE.csv", table("{2},{0},{1},{2}")),
        ("a.en-de.csv", table("{1},{0},{2}", "Target,Source,Class\n")),
    ],
)
def test_a_table_is_read_however_it_was_saved(tmp_path, name, text):
    (path := tmp_path / name).write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    read = read_labelled(path, Languages())
    assert [(pair.source.text, pair.target.text, label) for pair, label in read] == ROWS
    assert {pair[2:4] for pair, _ in read} == {("en", "de")}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.tsv", table("{0}\t{1}\t{2}"), "languages are not known"),
        ("a.en-de.tsv", table("{0}\t{1}"), "no column of labels"),
        ("a.en-de.tsv", table("{0}\t{1}\t{2}") + "Go.\tLos.\tfine\n", "row 4 has the label “fine”"),
        ("a.en-de.tsv", table("{0}\t{1}\tnote\t{2}"), "not clear which columns"),
    ],
)
def test_a_faulty_table_is_refused_with_the_cause(tmp_path, name, text, cause):
    (path := tmp_path / name).write_bytes(text.encode())
    with pytest.raises(UserError, match=cause):
        read_labelled(path, Languages())


def test_the_three_tasks_are_scored():
    scores = task_scores(np.array([1, 1, 1, 1, 2, 2, 3, 3]), np.array([1, 1, 1, 3, 1, 2, 3, 2]))
    assert scores["1 against 2+3"].classes["2+3"] == (4, 0.75, 0.75, 0.75)
    assert scores["1+2 against 3"].classes["3"] == (2, 0.5, 0.5, 0.5)
    assert scores["1+2 against 3"].balanced_accuracy == pytest.approx((5 / 6 + 0.5) / 2)
    assert scores["all three"].weighted_f1 == pytest.approx((4 * 0.75 + 2 * 0.5 + 2 * 0.5) / 8)
    assert area_under_curve(np.array([1, 1, 2, 3, 3]), np.array([0.1, 0.5, 0, 0.5, 0.9])) == 0.875


def test_evaluate_prints_each_task(tmp_path, capsys):
    (path := tmp_path / "a.en-de.tsv").write_bytes((table("{0}\t{1}\t{2}") * 2).encode())
    assert run_command(["evaluate", str(path), "--meaning", "off"]) == 0
    assert capsys.readouterr().out.count("weighted F1 1.000, balanced accuracy 1.000") == 3


def fussy_table(path, numbers):
    """Her own standard, which no check knows: a doubled space makes a unit bad, and a changed number does not."""
    rows = [(f"Wait {n} days.", f"Warten Sie {n + 1} Tage.", "good") for n in numbers]
    rows += [(f"Wait {n} days.", f"Warten  Sie {n} Tage.", "bad") for n in numbers]
    path.write_bytes("".join("\t".join(row) + "\n" for row in rows).encode())
    return str(path)


def test_training_improves_the_order_of_other_pairs_until_it_is_reset(tmp_path, capsys):
    seen, unseen = fussy_table(tmp_path / "a.en-de.tsv", range(20, 60)), fussy_table(tmp_path / "b.en-de.tsv", [70, 81])

    def evaluated():
        assert run_command(["evaluate", unseen, "--format", "json"]) == 0
        figures = json.loads(capsys.readouterr().out.splitlines()[-1])
        return figures["auc"], figures["personal_auc"]

    assert run_command(["train", seen]) == 0
    assert "80 examples" in capsys.readouterr().out
    assert evaluated() == (0, 1)
    assert b"Warten" not in (home("learning") / "lessons.sqlite").read_bytes()
    assert run_command(["train", "--reset", str(tmp_path / "missing.tsv")]) == 2
    assert lessons.count() == 80
    assert run_command(["train", "--reset"]) == 0
    assert evaluated() == (0, None)


def test_a_newer_personal_model_is_left_alone():
    with closing(sqlite3.connect(home("learning") / "lessons.sqlite")) as database:
        database.execute(f"PRAGMA user_version = {lessons.FORMAT + 1}")
    with pytest.raises(UserError, match="newer TMClean"):
        lessons.count()
