"""Which units of a document to take, and those units with her decisions applied."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.sources import Source
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.maintenance.reports.contents import glossaries_of
from tmclean_gui.text.language import UNKNOWN, language_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.decision import Decision, as_written
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.reading import FileFacts
from tmclean_gui.workspace.store import Record, Store

_BETWEEN_REPORTS, _MOST_LISTED = 500, 6
Spelled = tuple[str, str]
"""A source and a target language, as a file spells them."""


class Kept(NamedTuple):
    record: Record
    pairs: list[Pair]
    """Several where she has split it, and none where it is rejected."""

    @property
    def number(self) -> str:
        return self.record.pair.details.label or str(self.record.unit)


class Units(NamedTuple):
    """Plain data, so that it can travel to another process. Its document must stay open."""

    folder: Path
    facts: list[FileFacts]
    paths: list[Path]
    ids: Ids
    decisions: Mapping[int, Decision]
    languages: frozenset[Spelled]

    @classmethod
    def of(cls, document: Document, ids: Ids, languages: Iterable[Spelled] = ()) -> Self:
        """In file order. Without `languages`, in all."""
        paths, decisions = [file.path for file in document.session.files], dict(document.history.decisions)
        wanted = frozenset(languages or language_pairs(document.facts))
        return cls(document.cache.path, list(document.facts), paths, np.sort(ids), decisions, wanted)

    def stream(self, activity: str, report: Report) -> Iterator[Kept]:
        with Store(self.folder) as store:
            for done, record in enumerate(store.stream(self.ids)):
                if not done % _BETWEEN_REPORTS:
                    report(activity, done / len(self.ids))
                if (record.pair.source_lang, record.pair.target_lang) in self.languages:
                    pairs = as_written(record.pair, self.decisions.get(record.id))
                    yield Kept(record, [pair for pair in pairs if pair.details.status != "rejected"])

    @property
    def at_least(self) -> int:
        """How many there must be, as far as that is known without reading them."""
        others = sum(count for pair, count in language_pairs(self.facts).items() if pair not in self.languages)
        rejected = [at for at, decision in self.decisions.items() if decision.change.rejection]
        return len(self.ids) - others - int(np.isin(self.ids, rejected).sum())


def without_problems(document: Document) -> Ids:
    ids = document.index.ids(ALL)
    return ids.compress(document.index.verdicts[ids] == Verdict.KEEP)


def files_in_use(document: Document) -> list[Input]:
    """What must never be written over. The document's first file comes first."""
    sources = [content.source for file in document.session.files for content in (file.on_disk, file.content)]
    sources += [memory.source for memory in document.settings.references]
    return [Input(source) for source in (*sources, *map(Source, glossaries_of(document)))]


def language_pairs(facts: Iterable[FileFacts]) -> dict[Spelled, int]:
    """With the count of each, the commonest first."""
    counts: dict[Spelled, int] = {}
    for file in facts:
        for pair, count in file.languages.items():
            counts[pair] = counts.get(pair, 0) + count
    return dict(sorted(counts.items(), key=lambda item: -item[1]))


def by_language(pairs: Iterable[Spelled]) -> dict[Languages, list[Spelled]]:
    """Pairs that differ only in region go together, under the codes that they have in common."""
    groups: dict[object, list[Spelled]] = {}
    for pair in pairs:
        groups.setdefault(tuple(map(_without_region, pair)), []).append(pair)
    return {Languages(*map(_common_code, zip(*group, strict=True))): group for group in groups.values()}


def sole_pair(pairs: Iterable[Spelled]) -> Languages:
    groups = list(by_language(sorted(pairs)))
    if not groups:
        raise UserError("There are no units to work on.")
    if len(groups) > 1:
        listed = ", ".join(f"{source} > {target}" for source, target in groups[:_MOST_LISTED])
        more = f" and {len(groups) - _MOST_LISTED} more" if len(groups) > _MOST_LISTED else ""
        raise UserError(
            f"This needs one language pair, and the units have several: {listed}{more}."
            " Choose one under Languages, or with --target."
        )
    if not all(groups[0]):
        raise UserError("The file does not say its languages. Name them in the file, or with --source and --target.")
    return groups[0]


def is_translated(pair: Pair) -> bool:
    return bool(pair.source.plain.strip() and pair.target.plain.strip())


def _without_region(code: str) -> tuple[str, str]:
    language = language_of(code)
    return (code, "") if language.primary == UNKNOWN else (language.primary, language.script)


def _common_code(codes: tuple[str, ...]) -> str:
    first = language_of(codes[0])
    if all(language_of(code).code == first.code for code in codes):
        return first.code
    is_usual_script = language_of(first.primary).script == first.script
    return first.primary if is_usual_script else f"{first.primary}-{first.script}"
