from collections.abc import Iterator
from dataclasses import dataclass

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.terms.finder import Hit
from tmclean_gui.checks.terms.termbase import Ban
from tmclean_gui.checks.terms.usage import TermUsage, replacing, term_usage

_LONGEST_ENDING = 4


@dataclass(frozen=True)
class ForbiddenTerm(UnitCheck):
    """The target has a term that your glossary forbids.

    A glossary can mark a term as forbidden, deprecated or superseded. With "Faktura" forbidden for "invoice",
    "Zahlen Sie die Faktura" is reported, and so are "Fakturen" and "Fakturanummer".

    A forbidden word is left alone inside a longer accepted term, a tag, a link or a placeholder, and where the glossary
    accepts it for something else that the source may mean.

    The preferred term is suggested in its place, except inside a compound. The fix is never safe, since it has the
    glossary's form, and its ending and the words around it may have to change.
    """

    id = "forbidden-term"
    title = "Forbidden term"
    severity = Severity.MAJOR
    explains = frozenset({"term-drift"})

    needs_source_term: bool = threshold(False, "Report a forbidden translation only where the source has its term.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        if not unit.references.glossaries:
            return
        usage = term_usage(unit)
        by_term: dict[str, list[Hit[Ban]]] = {}
        for hit in usage.banned:
            if not (self.needs_source_term and hit.value.entries) or usage.entries_banning(hit):
                by_term.setdefault(hit.value.term, []).append(hit)
        for hits in by_term.values():
            yield self._finding(unit, usage, hits)

    def _finding(self, unit: Analysis, usage: TermUsage, hits: list[Hit[Ban]]) -> Finding:
        ban, words = hits[0].value, usage.target.words
        places = [words.place(hit.first, hit.last) for hit in hits]
        message, fix = f"The glossary forbids “{ban.term}”.", None
        if entry := next((entry for entry in usage.entries_banning(hits[0]) or ban.entries if entry.accepted), None):
            wanted = next(iter(entry.accepted.values()))
            message += f" It translates “{entry.term}” as “{wanted}”."
            fixes = [replacing(unit.target, *place, wanted) for place in places]
            if all(fixes) and all(_is_whole(hit, words.folded) for hit in hits):
                fix = Fix(tuple(edit for each in fixes if each for edit in each.edits))
        return self.finding(message, (unit.target.span(*place) for place in places), fix)._replace(subject=ban.term)


def _is_whole(hit: Hit[Ban], words: list[str]) -> bool:
    """False where replacing the words would lose a particle or the rest of a compound."""
    written, term = "".join(words[hit.first : hit.last + 1]), "".join(hit.key)
    return written[0] == term[0] and len(written) - len(term) <= _LONGEST_ENDING
