from collections.abc import Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.terms.finder import Hit
from tmclean_gui.checks.terms.termbase import Entry
from tmclean_gui.checks.terms.usage import TermUsage, is_kept_literally, replacing, term_usage

_MOST_SHOWN = 4
_LEAST_LIKENESS = 0.8


class TermMissing(UnitCheck):
    """The source has a term from your glossary, and the target has none of its translations.

    Clients expect their own terms. With "invoice = Rechnung" in the glossary, "Pay the invoice" translated as
    "Zahlen Sie den Betrag" is reported. A term marked as not to be translated must appear in the target as it is.

    Any synonym will do, in any inflected form or inside a compound. Where terms overlap, only the longest counts.
    Terms inside tags, links, placeholders, file names and names that the target keeps are left alone. The check runs
    only when you have added a glossary.

    The term is suggested where the target has the source's word or a misspelling in its place. The fix is never safe,
    since the words around it may have to change too.
    """

    id = "term"
    title = "Glossary term not used"
    severity = Severity.MAJOR
    explains = frozenset({"term-drift"})

    def run(self, unit: Analysis) -> Iterator[Finding]:
        if not unit.references.glossaries:
            return
        usage = term_usage(unit)
        by_term: dict[str, list[Hit[Entry]]] = {}
        for hit in usage.unmet():
            # A forbidden term in its place is the same fault, and has a check of its own.
            is_replaced = any(banned.key in hit.value.banned for banned in usage.banned)
            if not is_replaced and not is_kept_literally(usage.source, hit.first, hit.last, unit.target.text):
                by_term.setdefault(hit.value.term, []).append(hit)
        for hits in by_term.values():
            yield self._finding(unit, usage, hits)

    def _finding(self, unit: Analysis, usage: TermUsage, hits: list[Hit[Entry]]) -> Finding:
        entry = hits[0].value
        spans = [unit.source.span(*usage.source.place(hit.first, hit.last)) for hit in hits]
        wanted = list(entry.accepted.values())
        if entry.is_untranslatable:
            message = f"“{entry.term}” is not to be translated, but the target does not have it."
        else:
            shown = " or ".join(f"“{term}”" for term in wanted[:_MOST_SHOWN])
            message = f"The glossary translates “{entry.term}” as {shown}, which the target does not have."
        fix = None
        if place := _place_in_target(usage, hits[0]):
            spans.append(unit.target.span(*place))
            fix = replacing(unit.target, *place, wanted[0])
        return self.finding(message, spans, fix)._replace(subject=entry.term)


def _place_in_target(usage: TermUsage, hit: Hit[Entry]) -> tuple[int, int] | None:
    """Where the target has the source's own words, or nearly the term."""
    words = usage.target.words
    copied = tuple(usage.source.folded[hit.first : hit.last + 1])
    for sought, likeness in ((copied, 1.0), (next(iter(hit.value.accepted)), _LEAST_LIKENESS)):
        spelled, length = " ".join(sought), len(sought)
        runs = map(" ".join, zip(*(words.folded[at:] for at in range(length)), strict=False))
        if found := process.extractOne(spelled, runs, scorer=OSA.normalized_similarity, score_cutoff=likeness):
            return words.place(found[2], found[2] + length - 1)
    return None
