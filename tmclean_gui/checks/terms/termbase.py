"""The terms of her glossaries for one language pair, indexed once in each process."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from tmclean_gui.checks.references import Reference, glossary_at
from tmclean_gui.checks.terms.finder import Finder, Key
from tmclean_gui.checks.terms.forms import forms_of
from tmclean_gui.checks.terms.varieties import closeness
from tmclean_gui.formats.glossaries.glossary import ANY_SOURCE, ANY_TARGET, Concept, Term, Usage
from tmclean_gui.text.language import Language, language_of
from tmclean_gui.text.patterns import lazy_pattern

_REMARK = lazy_pattern(r"\s*[(（\[][^()（）\[\]]*[)）\]]")
_BETWEEN_ALTERNATIVES = lazy_pattern(r", | ?/ ?|、")
_SIGN_OF_READINGS = lazy_pattern(r"[(（\[,/、]")
# Anything longer is a sentence, and would only slow the search.
_MOST_WORDS = 40
_ROOT = 5


@dataclass(slots=True)
class Entry:
    """A source term, with the translations from every concept that has it."""

    term: str
    accepted: dict[Key, str] = field(default_factory=dict)
    """The preferred one comes first."""
    banned: frozenset[Key] = frozenset()
    is_untranslatable: bool = False


@dataclass(slots=True)
class Ban:
    term: str
    entries: list[Entry] = field(default_factory=list)


class Termbase:
    def __init__(self, concepts: Iterable[Concept], source: Language, target: Language) -> None:
        self.source_forms, self.target_forms = forms_of(source.primary), forms_of(target.primary)
        self._entries: dict[Key, Entry] = {}
        self._bans: dict[Key, Ban] = {}
        for concept in concepts:
            if found := terms_for_pair(concept, source, target):
                self._add(*found)
        for key, ban in self._bans.items():
            for entry in ban.entries:
                entry.accepted.pop(key, None)
        self.entries = Finder(self._entries, self.source_forms)
        self.has_bans = bool(self._bans)
        # An accepted term hides a forbidden one within it, and is not taken for a form of one.
        banned_words = {word[:_ROOT] for key in self._bans for word in key}
        accepted = (key for entry in self._entries.values() for key in entry.accepted) if self._bans else ()
        self.accepted_somewhere = {key for key in accepted if any(word[:_ROOT] in banned_words for word in key)}
        covering: dict[Key, Ban | None] = {**dict.fromkeys(self.accepted_somewhere), **self._bans}
        self.bans = Finder(covering, self.target_forms)

    def _add(self, sources: Sequence[Term], targets: Sequence[Term]) -> None:
        entries = []
        for source in sources:
            text = _without_remarks(source.text)
            if 0 < len(key := self.source_forms.words_of(text)) <= _MOST_WORDS:
                entries.append(entry := self._entries.get(key) or self._entries.setdefault(key, Entry(text)))
                if source.usage is Usage.UNTRANSLATABLE:
                    entry.is_untranslatable = True
                    entry.accepted.setdefault(self.target_forms.words_of(text) or key, text)
        for target in targets:
            if target.usage is not Usage.FORBIDDEN:
                for text in _readings(target.text):
                    for entry in entries if (key := self.target_forms.words_of(text)) else ():
                        entry.accepted.setdefault(key, text)
            elif 0 < len(key := self.target_forms.words_of(text := _without_remarks(target.text))) <= _MOST_WORDS:
                self._bans.setdefault(key, Ban(text)).entries += entries
                for entry in entries:
                    entry.banned |= {key}


@lru_cache(maxsize=32)
def termbase_of(glossaries: tuple[Reference, ...], source: Language, target: Language) -> Termbase:
    return Termbase((concept for each in glossaries for concept in glossary_at(each).concepts), source, target)


def terms_for_pair(concept: Concept, source: Language, target: Language) -> tuple[list[Term], list[Term]] | None:
    """None where the concept asks nothing of this language pair."""
    sources, targets = _closest(concept, source, ANY_SOURCE), _closest(concept, target, ANY_TARGET)
    if any(term.usage is Usage.UNTRANSLATABLE for term in sources):
        return sources, targets
    if source.is_like(target) and sources == targets:
        sources = []
    has_ban = any(term.usage is Usage.FORBIDDEN for term in targets)
    return (sources, targets) if has_ban or (sources and targets) else None


def _closest(concept: Concept, language: Language, role: str) -> list[Term]:
    """The terms of the nearest variety that has any to use, and what still nearer ones forbid."""
    ranked = [(rank, term) for term in concept if (rank := _rank(term.language, language, role))]
    if len(ranked) < 2:
        return [term for _, term in ranked]
    best = max((rank for rank, term in ranked if term.usage is not Usage.FORBIDDEN), default=0)
    return sorted((term for rank, term in ranked if rank >= best), key=lambda term: term.usage)


@lru_cache(maxsize=1024)
def _rank(code: str, language: Language, role: str) -> int:
    return int(code == role) if code in (ANY_SOURCE, ANY_TARGET) else closeness(language_of(code), language)


def _without_remarks(text: str) -> str:
    return _REMARK.sub("", text).strip() or text


def _readings(text: str) -> Iterator[str]:
    """People type "Konto (n.)" and "Ordner / Mappe" into one cell."""
    if not _SIGN_OF_READINGS.search(text):
        yield text
        return
    yield (plain := _without_remarks(text))
    yield from (part for part in _BETWEEN_ALTERNATIVES.split(plain) if len(part) > 1)
