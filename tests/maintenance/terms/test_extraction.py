import pytest

from tests.maintenance.terms.memories import TERMS, with_terms
from tests.memories import opened, unit
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.glossaries.reading import read_glossary
from tmclean_gui.maintenance.exports.units import Units, files_in_use
from tmclean_gui.maintenance.operations.flow import Task
from tmclean_gui.maintenance.terms import extraction
from tmclean_gui.maintenance.terms.extraction import TermPair, extract_terms, good_units
from tmclean_gui.maintenance.terms.glossary import glossary_for
from tmclean_gui.maintenance.terms.phrases import phrases_in
from tmclean_gui.workspace.progress import unreported


def extracted(path, most=50):
    with opened(path) as document:
        return extract_terms(Units.of(document, good_units(document)), most, unreported)


@pytest.mark.parametrize("language", TERMS)
def test_whole_terms_come_first_with_counts_and_examples(tmp_path, language):
    terms = extracted(with_terms(tmp_path / "a.tmx", language), 3).terms
    assert {term.source: term.target for term in terms} == TERMS[language]
    assert all(term.units == 4 and term.source in term.example[0] and term.target in term.example[1] for term in terms)


def test_bad_and_repeated_units_teach_nothing(tmp_path):
    wrong = [unit(f"The {kind} valve has 36 holes.", "Das Fenster hat 38 Löcher.") for kind in ("red", "big", "old")]
    repeated = [unit(f"Open gate {n}.", f"Tor {n} öffnen.") for n in range(5)]
    found = extracted(with_terms(tmp_path / "a.tmx", "de", *wrong, *repeated))
    assert found.units_read == 13
    assert not [term for term in found.terms if "valve" in term.source or "gate" in term.source]


def test_a_large_memory_is_sampled(tmp_path, monkeypatch):
    monkeypatch.setattr(extraction, "MOST_UNITS", 2)
    assert extracted(with_terms(tmp_path / "a.tmx"))[1:] == ([], 2, True)


def test_phrases_stop_at_punctuation_code_and_function_words():
    text = "Vérifiez l'huile de frein, puis os.path et %s."
    found = [text[phrase.start : phrase.end] for phrase in phrases_in("fr").of(text)]
    assert {"huile", "huile de frein"} <= set(found)
    assert not [one for one in found if "," in one or "path" in one or one.endswith(" de") or one.startswith("l'")]


@pytest.mark.parametrize("name", ["out.tbx", "out.xlsx", "out.tsv", "out.csv"])
def test_the_glossary_reads_back(tmp_path, name):
    terms = [
        TermPair("R&D <unit>", "F&E-Stelle", 3, ("Forbidden: R&D", "Verboten")),
        TermPair("lid", "蓋", 4, ("", "")),
    ]
    with opened(with_terms(tmp_path / "a.tmx")) as document:
        writer = glossary_for(out := tmp_path / name, terms, Languages("en-US", "de"))
        Task(writer, files_in_use(document), out).perform(unreported)
    read = [
        [(term.language, term.text, term.usage.name) for term in concept] for concept in read_glossary(out).concepts
    ]
    assert read == [[("en-US", term.source, "ADMITTED"), ("de", term.target, "ADMITTED")] for term in terms]
