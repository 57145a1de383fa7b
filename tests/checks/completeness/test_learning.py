"""The checks that learn from the rest of the memory."""

from itertools import product

from tests.checks.running import findings_of, make_pair

NOUNS = {"valve": "Ventil", "gasket": "Dichtung", "spindle": "Spindel", "bearing": "Lager", "filter": "Filter"}
VERBS = {"Clean": "Reinigen", "Inspect": "Prüfen", "Tighten": "Spannen", "Loosen": "Lösen", "Grease": "Fetten"}
TIMES = {
    "every morning": "jeden Morgen",
    "every evening": "jeden Abend",
    "after each shift": "nach jeder Schicht",
    "before the winter": "vor dem Winter",
    "with great care": "sehr vorsichtig",
    "when it is cold": "im kalten Zustand",
    "during the break": "während der Pause",
    "as shown below": "wie unten gezeigt",
    "without any tools": "ohne jedes Werkzeug",
}
MEMORY = [
    make_pair("en-de", f"{verb} the {noun} {time}.", f"{VERBS[verb]} Sie {NOUNS[noun]} {TIMES[time]}.")
    for verb, noun, time in product(VERBS, NOUNS, TIMES)
]


def checks(source, target, memory, languages="en-de", profile="translating"):
    return {finding.check for finding in findings_of(make_pair(languages, source, target), memory, profile=profile)}


def test_a_copied_label_is_flagged_where_the_memory_translates_its_words():
    assert "untranslated" in checks("Gasket", "Gasket", MEMORY)
    assert "untranslated" not in checks("Gasket", "Gasket", [])
    assert "untranslated" not in checks("Filter", "Filter", MEMORY)


def test_the_memorys_own_ratio_is_the_measure():
    source = "Clean the valve and the gasket with great care every morning."
    long = "Reinigen Sie das Ventil und die Dichtung an jedem Morgen sehr vorsichtig, " * 2 + "danke sehr."
    wordy = [pair._replace(target=pair.target._replace(text=pair.target.text * 2)) for pair in MEMORY]
    assert "length-ratio" in checks(source, long, MEMORY)
    assert "length-ratio" not in checks(source, long, wordy)


def test_the_message_gives_the_lengths():
    pair = make_pair("en-de", "Switch off the machine, pull the plug and wait until all parts have stopped.", "Aus.")
    (finding,) = findings_of(pair)
    assert finding.message == "The source has 76 characters and the target has 4, where about 76 would be usual."


def test_an_unknown_script_gives_no_length_to_expect():
    source = "Switch off the machine, pull the plug and wait until all parts have stopped."
    assert "length-ratio" not in checks(source, "关闭机器，拔下插头，等待部件停止。", [], "en-xx")


def test_garbled_text_is_told_from_the_memorys_language():
    source, garbled = "Clean the valve after each shift.", "Sfjojhfo tjf ebt wfoujm obdi kfefs tdijdiu."
    assert "garbled" in checks(source, garbled, MEMORY, profile="mt-training")
    assert "garbled" not in checks(source, garbled, MEMORY[:20], profile="mt-training")
    sound = "Reinigen Sie während jeder Pause sehr vorsichtig wie unten gezeigt."
    assert "garbled" not in checks(source, sound, MEMORY, profile="mt-training")
