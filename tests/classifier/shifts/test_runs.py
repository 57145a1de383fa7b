import random

import pytest

from tests.slides import MANUAL, ROTATED, SLID, SOURCES, STRAY, TARGETS, TWO_RUNS, in_order
from tmclean_gui.classifier import meaning
from tmclean_gui.classifier.shifts import find_runs


def runs_in(pairs):
    return find_runs(pairs, meaning.survey(pairs))


@pytest.mark.parametrize(
    ("pairs", "distances"),
    [
        (ROTATED, [-1]),
        (SLID, [1]),
        (in_order(4, 5, 6, 7, 8, ""), [-1]),
        (in_order(STRAY, STRAY, 3, 4, 5, 6, 7), [2]),
        (in_order(4, 5, 6, 7, 9, 10, 11, STRAY, STRAY), [-1, -2]),
        (in_order(8, 6, 3, 9, 5, 4, 7), []),
    ],
    ids=["rotated", "slid", "empty end", "by two", "drifting", "shuffled"],
)
def test_each_source_finds_the_unit_that_holds_its_translation(pairs, distances):
    (run,) = runs_in(pairs)
    held = [target for _, target in pairs]
    moved = [place for place, pair in enumerate(pairs) if pair != MANUAL[place]]
    assert run.places == moved
    assert run.givers == {place: held.index(TARGETS[place]) for place in moved if TARGETS[place] in held}
    assert run.distances == distances


def test_runs_with_sound_units_between_them_are_told_apart():
    assert [run.places for run in runs_in(TWO_RUNS)] == [[3, 4, 5], [11, 12, 13, 14]]


def test_a_memory_can_be_shifted_from_end_to_end():
    (run,) = runs_in(list(zip(SOURCES, [*TARGETS[1:], STRAY], strict=True)))
    assert run.givers == {place: place - 1 for place in range(1, len(MANUAL))}


def test_a_unit_that_looks_sound_alone_moves_with_its_run():
    twins = [
        ("Open the left door.", "Öffnen Sie die linke Tür."),
        ("Open the left doors.", "Öffnen Sie die linken Türen."),
    ]
    sources, targets = zip(*MANUAL[:7], *twins, *MANUAL[7:], strict=True)
    (run,) = runs_in(list(zip(sources, [*targets[:3], *targets[4:13], STRAY, *targets[13:]], strict=True)))
    assert run.givers == {place: place - 1 for place in range(4, 13)}


LABELS = [
    *zip(
        ["Open", "Close", "Save", "Save as", "Save all"],
        ["Öffnen", "Schließen", "Sichern", "Sichern unter", "Alle sichern"],
        strict=True,
    ),
    *zip(["Left", "Right", "Top", "OK", "On", "Off"], ["Links", "Rechts", "Oben", "OK", "Ein", "Aus"], strict=True),
]


@pytest.mark.parametrize(
    "pairs",
    [
        MANUAL,
        MANUAL[:1],
        LABELS,
        [(f"Tighten screw {number}.", f"Ziehen Sie Schraube {number} fest.") for number in range(30)],
        MANUAL[:2] * 8,
        in_order(STRAY),
        in_order(4),
        in_order(4, 5),
        in_order("", "", ""),
        [(source, " ".join(random.Random(source).sample(STRAY.split(), 6))) for source in SOURCES],
        [("", "")] * 5,
    ],
    ids=["clean", "one", "labels", "alike", "repeats", "bad unit", "neighbour's", "one move", "empty", "junk", "blank"],
)
def test_no_run_where_nothing_slid(pairs):
    assert runs_in(pairs) == []
