"""A term replaced by a synonym, and typing slips."""

import re

from tests.benchmarks.faults.terms import typing_slip
from tests.benchmarks.trials.bench import judged
from tests.checks.checklists.checklists import rule, write_rules
from tmclean_gui.checks.references import References
from tmclean_gui.text.language import language_of
from tmclean_gui.text.segment import compose
from tmclean_gui.workspace.dictionaries import spelling_references

_SOURCE_TERMS = ("police", "government", "president")
# For each source term, the usual translation and a synonym.
_TERMS = {
    "ar": "الشرطة/الدرك الحكومة/الإدارة الرئيس/الزعيم",
    "cs": "policie/četnictvo vláda/kabinet prezident/vůdce",
    "de": "Polizei/Gendarmerie Regierung/Führung Präsident/Staatschef",
    "el": "αστυνομία/χωροφυλακή κυβέρνηση/διοίκηση πρόεδρος/ηγέτης",
    "es": "policía/gendarmería gobierno/ejecutivo presidente/mandatario",
    "fr": "police/gendarmerie gouvernement/pouvoir président/dirigeant",
    "hi": "पुलिस/सिपाही सरकार/प्रशासन राष्ट्रपति/प्रमुख",
    "it": "polizia/gendarmeria governo/esecutivo presidente/capo",
    "ja": "警察/ポリス 政府/内閣 大統領/元首",
    "ko": "경찰/공안 정부/내각 대통령/국가원수",
    "nl": "politie/marechaussee regering/overheid president/staatshoofd",
    "pl": "policja/żandarmeria rząd/gabinet prezydent/przywódca",
    "pt": "polícia/guarda governo/executivo presidente/mandatário",
    "ru": "полиция/милиция правительство/руководство президент/глава",
    "sv": "polis/ordningsmakt regering/ledning president/statschef",
    "tr": "polis/zabıta hükümet/yönetim başkan/lider",
    "uk": "поліція/міліція уряд/кабінет президент/глава",
    "zh": "警方/公安 政府/当局 总统/元首",
}
_ENDING = "[a-zà-žа-яіїє]{0,4}"
_FEWEST_USES = 10
_HABIT = 0.9


def _terms(language):
    return [(source, *both.split("/")) for source, both in zip(_SOURCE_TERMS, _TERMS[language].split(), strict=True)]


def _has(pair, source_term):
    return re.search(rf"\b{source_term}\b", pair.source.text, re.IGNORECASE)


def _synonym(pair, rng):
    """The synonym comes in its dictionary form."""
    for source, usual, synonym in _terms(pair.target_lang):
        start = "" if pair.target_lang in ("ja", "zh", "ar") else r"(?<!\w)"
        changed, count = re.subn(start + usual + _ENDING, synonym, pair.target.text, flags=re.IGNORECASE)
        if count and _has(pair, source):
            return pair._replace(target=compose([changed]))
    return None


def _consulting(make_references):
    def trial(bench, check, rng):
        return judged(bench.checker(check, make_references(bench)), check, bench.shuffled(rng), _synonym, rng)

    return trial


def _glossary(bench, rows):
    (path := bench.folder / "terms.csv").write_text("\n".join([f"en,{bench.language},Status", *rows]), encoding="utf-8")
    return References().plus([path], [])


def _required(bench):
    return _glossary(bench, [f"{source},{usual}" for source, usual, _ in _terms(bench.language)])


def _forbidden(bench):
    return _glossary(bench, [f"{source},{synonym},forbidden" for source, _, synonym in _terms(bench.language)])


def _checklist(bench):
    rules = (rule(source, synonym, name=source) for source, _, synonym in _terms(bench.language))
    return References().plus([], [write_rules(bench.folder / "terms.xbckl", *rules)])


def _drift(bench, check, rng):
    """Only for the terms that the memory translates alike nine times in ten."""
    habitual = []
    for source, usual, _ in _terms(bench.language):
        uses = [pair for pair in bench.pairs if _has(pair, source)]
        stem = usual.lower()[: max(4, len(usual) - 2)]
        if sum(stem in pair.target.text.lower() for pair in uses) >= max(_FEWEST_USES, _HABIT * len(uses)):
            habitual += [pair for pair in uses if sum(bool(_has(pair, term)) for term in _SOURCE_TERMS) == 1]
    return judged(bench.checker(check), check, rng.sample(habitual, len(habitual)), _synonym, rng)


def _spelling(bench, check, rng):
    references = spelling_references()
    languages = {language_of(dictionary.path.stem).primary for dictionary in references.dictionaries}
    pairs = bench.shuffled(rng) if bench.language in languages else []
    return judged(bench.checker(check, references), check, pairs, typing_slip, rng)


TRIALS = {
    "term": _consulting(_required),
    "forbidden-term": _consulting(_forbidden),
    "checklist": _consulting(_checklist),
    "term-drift": _drift,
    "spelling": _spelling,
}
