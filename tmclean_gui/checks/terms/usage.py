"""Which glossary terms a pair uses. The checks on terms share one reading of it."""

from functools import cached_property
from itertools import islice

from tmclean_gui.checks.analysis import Analysis, shared
from tmclean_gui.checks.finding import Fix
from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.finder import Hit, longest_hits, stands_as_term
from tmclean_gui.checks.terms.presence import Presence
from tmclean_gui.checks.terms.termbase import Ban, Entry, termbase_of
from tmclean_gui.checks.terms.words import Words
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG

# Each takes a pass over the unit, so one as long as a book must not have them all examined.
_MOST_EXAMINED = 100
_CODE = lazy_pattern(r"[A-Za-z0-9][_./\\=][A-Za-z0-9_]|\w\(\)|`|^--?\w")
_BEFORE, _AFTER = lazy_pattern(r"[!-~]{0,40}$"), lazy_pattern(r"[!-~]{0,40}")
_NAME_BEFORE, _NAME_AFTER = lazy_pattern(r"[A-Z]\w{1,30} $"), lazy_pattern(r" [A-Z]\w+")


class TermUsage:
    def __init__(self, unit: Analysis) -> None:
        self.termbase = termbase_of(unit.references.glossaries, unit.source.language, unit.target.language)
        self.source, self._target_text = Words(unit.source.prose), unit.target.prose
        self._candidates = self.termbase.entries.hits(self.source)

    @cached_property
    def target(self) -> Presence:
        return Presence(Words(self._target_text), self.termbase.target_forms)

    @cached_property
    def hits(self) -> list[Hit[Entry]]:
        """The terms in the source."""
        standing = [
            hit
            for hit in self._candidates
            if stands_as_term(
                hit.value.term, hit, self.source, hit.value.is_untranslatable or hit.key in hit.value.accepted
            )
        ]
        return longest_hits(standing)

    def unmet(self) -> list[Hit[Entry]]:
        """The source's terms for which the target has no accepted translation."""
        # Most pairs have every term as the glossary spells it, and then no place needs a closer look.
        if all(any(map(self.target.has_exactly, hit.value.accepted)) for hit in self._candidates):
            return []
        entries = {hit.key: hit.value.accepted for hit in self.hits if hit.value.accepted}
        inexact = (key for key, accepted in entries.items() if not any(map(self.target.has_exactly, accepted)))
        missing = {key for key in islice(inexact, _MOST_EXAMINED) if not any(map(self.target.has, entries[key]))}
        settled = {hit.first for hit in self.hits if hit.key not in missing}
        return [hit for hit in self.hits if hit.first not in settled]

    @cached_property
    def banned(self) -> list[Hit[Ban]]:
        """The forbidden terms in the target."""
        if not self.termbase.has_bans:
            return []
        words = self.target.words
        hits = self.termbase.bans.hits(words)
        if not any(hit.value for hit in hits):
            return []
        hits = longest_hits([hit for hit in hits if not hit.value or stands_as_term(hit.value.term, hit, words)])
        accepted_at = {hit.first for hit in hits if not hit.value}
        bans = [Hit(hit.first, hit.last, hit.key, hit.value) for hit in hits if hit.value][:_MOST_EXAMINED]
        return [hit for hit in bans if hit.first not in accepted_at and not self._is_wanted(hit)]

    def entries_banning(self, hit: Hit[Ban]) -> list[Entry]:
        """Those of the source's terms for which it is forbidden."""
        return [found.value for found in self.hits if hit.key in found.value.banned]

    def _is_wanted(self, hit: Hit[Ban]) -> bool:
        """A word that is forbidden for one thing may be the term for another."""
        if is_kept_literally(self.target.words, hit.first, hit.last, self.source.text):
            return True
        written = tuple(self.target.words.folded[hit.first : hit.last + 1])
        if any(hit.key in found.value.accepted or written in found.value.accepted for found in self.hits):
            return True
        is_elsewhere_accepted = hit.key in self.termbase.accepted_somewhere and bool(hit.value.entries)
        return is_elsewhere_accepted and not self.entries_banning(hit)


@shared
def term_usage(unit: Analysis) -> TermUsage:
    return TermUsage(unit)


def is_kept_literally(words: Words, first: int, last: int, other_side: str) -> bool:
    """Whether the words are part of a file name, some code or a longer name that both sides have."""
    text, (start, end) = words.text, words.place(first, last)
    lead = text[max(0, start - 40) : start]
    before, after = _BEFORE.search(lead), _AFTER.match(text, end)
    assert before and after
    chunk = (before[0] + text[start:end] + after[0]).strip(".,;:!?\"'").lstrip("(")
    if _CODE.search(chunk) and chunk in other_side:
        return True
    if not text[start].isupper():
        return False
    left, right = _NAME_BEFORE.search(lead), _NAME_AFTER.match(text, end)
    return bool(left and left[0] + text[start:end] in other_side) or bool(
        right and text[start : right.end()] in other_side
    )


def replacing(target: Side, start: int, end: int, term: str) -> Fix | None:
    """None where the words have a tag among them."""
    written = target.text[start:end]
    if TAG in written:
        return None
    if written.isupper() and len(written) > 4:
        term = term.upper()
    elif written[0].isupper() and term.islower():
        term = term[0].upper() + term[1:]
    return Fix((target.edit(start, end, term),))
