"""What a scan could not check for want of terms or a dictionary, which must not pass for a clean result."""

from collections.abc import Iterator

from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.references import Reference, glossary_at
from tmclean_gui.checks.terms.speller import dictionary_for, language_of_dictionary
from tmclean_gui.checks.terms.termbase import terms_for_pair
from tmclean_gui.text.language import Language, language_of
from tmclean_gui.workspace.document import Document

_Pair = tuple[Language, Language]


def glossary_notices(document: Document) -> list[str]:
    """A sentence for each glossary that does not fit the language pairs. Ask once the scan is complete."""
    pairs: dict[Reference, dict[_Pair, None]] = {}
    for pair, checker in _lanes(document):
        if not checker.profile.checks.keys().isdisjoint(("term", "forbidden-term")):
            for glossary in checker.references.glossaries:
                pairs.setdefault(glossary, {})[pair] = None
    return [notice for glossary, used in pairs.items() if (notice := _glossary_notice(glossary, list(used)))]


def languages_without_dictionary(document: Document) -> list[Language]:
    """The target languages whose spelling was to be checked and was not. Ask once the scan is complete."""
    return [language for language, dictionary in _dictionaries(document).items() if not dictionary]


def dictionary_notices(document: Document) -> list[str]:
    notices = []
    if missing := languages_without_dictionary(document):
        names = ", ".join(dict.fromkeys(language.name for language in missing))
        notices.append(f"Spelling was not checked in {names}: no Hunspell dictionary was found.")
    for language, dictionary in _dictionaries(document).items():
        used = language_of(language_of_dictionary(dictionary.path)) if dictionary else language
        if language.region and used.region and used.region != language.region:
            notices.append(f"There is no dictionary for {language.code}, so spelling was checked as {used.code}.")
    return notices


def _glossary_notice(reference: Reference, pairs: list[_Pair]) -> str:
    glossary = glossary_at(reference)
    if not glossary.languages:
        is_ambiguous = len({(source.primary, target.primary) for source, target in pairs}) > 1
        notice = f"{reference.path} does not name its languages, so it was applied to all of {_named(pairs)}."
        return f"{notice} Put codes such as “en” and “de” above its terms." if is_ambiguous else ""
    unserved = [pair for pair in pairs if not any(terms_for_pair(concept, *pair) for concept in glossary.concepts)]
    languages = ", ".join(glossary.languages)
    return f"{reference.path} has no terms for {_named(unserved)}. Its languages are {languages}." if unserved else ""


def _named(pairs: list[_Pair]) -> str:
    return ", ".join(f"{source.code} to {target.code}" for source, target in pairs)


def _dictionaries(document: Document) -> dict[Language, Reference | None]:
    spelled = ((target, checker) for (_, target), checker in _lanes(document) if "spelling" in checker.profile.checks)
    return {target: dictionary_for(checker.references.dictionaries, target) for target, checker in spelled}


def _lanes(document: Document) -> Iterator[tuple[_Pair, Checker]]:
    for number, lane in enumerate(document.store.fact("lanes") or ()):
        if checker := document.checker(number):
            yield (language_of(lane.source_lang), language_of(lane.target_lang)), checker
