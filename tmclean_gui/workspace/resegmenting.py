"""Splitting a unit of a memory, and joining it with the next. The wording stays, so no unit is stamped."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from more_itertools import chunked, last

from tmclean_gui.checks.completeness.sentences import pairs_up, sentence_cuts
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Joined
from tmclean_gui.text.cuts import Cut, highest_tag_number, joined, renumbered, sound_cuts
from tmclean_gui.text.language import language_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.actions import joined_after
from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.store import Record, Store

_NOT_IN_WORKING_FILES = "The segments of a bilingual file cannot be split or joined: its tool would not take it back."
_BETWEEN_REPORTS = 500


def cuts_of(entry: Entry) -> tuple[Cut, ...]:
    return entry.decision.change.cuts if entry.decision and not entry.rejection else ()


def split(document: Document, entry: Entry, cuts: Iterable[Cut]) -> Step:
    """The unit's other languages go along where their sentences pair up at the same places in the source."""
    _refuse_if_unfit(document, entry)
    if not (sound := sound_cuts(entry.pair, cuts)):
        raise UserError("Each part needs some text in the source and in the target. Choose other places.")
    by_pair = {entry.id: (entry, sound)}
    for other in document.entries(document.store.ids_in_unit(entry.record)):
        if other.id != entry.id and not (other.rejection or cuts_of(other)):
            by_source = {cut.source: cut for cut in sentence_cuts(other.pair)}
            own = tuple(by_source[cut.source] for cut in sound if cut.source in by_source)
            if len(own) == len(sound) and pairs_up(other.pair, own):
                by_pair[other.id] = other, own
    decisions = {at: _cutting(one.decision, own) for at, (one, own) in by_pair.items()}
    return Step(f"Split unit {entry.number}", decisions, shown_at=entry.id)


def join(document: Document, entry: Entry) -> Step:
    """The first unit keeps its metadata. The second is taken out, and kept whole among the rejected units."""
    _refuse_if_unfit(document, entry)
    firsts = list(document.entries(document.store.ids_in_unit(entry.record)))
    seconds = _next_unit(document, firsts[-1])
    _refuse_if_unlike(document, firsts, seconds)
    shift = highest_tag_number(side for one in firsts for side in (one.pair.source, one.pair.target)) + 1
    reason = f"Joined with unit {entry.number}, which now holds its text."
    decisions: dict[int, Decision | None] = {}
    for first, second in zip(sorted(firsts, key=_languages), sorted(seconds, key=_languages), strict=True):
        source = joined(first.pair.source, renumbered(second.pair.source, shift))
        target = joined(first.pair.target, renumbered(second.pair.target, shift))
        whole = first.pair._replace(source=source, target=target)
        start = Cut(len(source.text) - len(second.pair.source.text), len(target.text) - len(second.pair.target.text))
        cuts = *cuts_of(first), *(Cut(start.source + a, start.target + b) for a, b in cuts_of(second))
        taking = (first.decision or Decision()).leading_to(first.record.pair, whole, is_cosmetic=False)
        taken = (second.decision or Decision()).rejecting(reason)
        decisions[first.id] = taking._replace(change=taking.change._replace(cuts=cuts, joined=Joined.FIRST))
        decisions[second.id] = taken._replace(change=taken.change._replace(joined=Joined.LATER))
    return Step(f"Join units {entry.number} and {seconds[0].number}", decisions, shown_at=entry.id)


def resegment_work(document: Document) -> Work[Step]:
    """Splits every undamaged unit whose sentences pair up, in all its languages alike."""
    if all(facts.working_file for facts in document.facts):
        raise UserError(_NOT_IN_WORKING_FILES)
    files = [facts.ids for facts in document.facts if not facts.working_file]
    return partial(_resegment, document.cache.path, files, dict(document.history.decisions))


def _resegment(folder: Path, files: Sequence[range], decided: dict[int, Decision], report: Report) -> Step:
    decisions: dict[int, Decision] = {}
    units, done, total = 0, 0, sum(map(len, files))
    with Store(folder) as store:
        by_unit = groupby(store.stream(at for ids in files for at in ids), key=lambda one: (one.file, one.unit))
        for batch in chunked((list(records) for _, records in by_unit), _BETWEEN_REPORTS):
            report("Finding sentences", done / total)
            for records in batch:
                done += len(records)
                if cutting := _plain_split(records, decided):
                    decisions |= cutting
                    units += 1
    return Step(f"Split {counted(units, 'unit')}", decisions)


def _plain_split(records: Sequence[Record], decided: dict[int, Decision]) -> dict[int, Decision]:
    cutting: dict[int, Decision] = {}
    for record in records:
        decision = decided.get(record.id)
        if decision and (decision.change.rejection or decision.change.cuts or decision.change.joined):
            return {}
        pair: Pair = decision.applied_to(record.pair) if decision else record.pair
        if pair.details.damage or not pairs_up(pair, cuts := sentence_cuts(pair)):
            return {}
        cutting[record.id] = _cutting(decision, cuts)
    return cutting


def _cutting(decision: Decision | None, cuts: tuple[Cut, ...]) -> Decision:
    decision = decision or Decision()
    return decision._replace(change=decision.change._replace(cuts=cuts))


def _next_unit(document: Document, entry: Entry) -> list[Entry]:
    file = entry.record.file
    next_id = last(joined_after(document, entry.id + 1, file), entry).id + 1
    if not document.facts[file].is_read:
        raise UserError("The file has not been read to its end yet.")
    if next_id not in document.facts[file].ids:
        raise UserError(f"Unit {entry.number} is the last of its file, so there is none to join it with.")
    return list(document.entries(document.store.ids_in_unit(document.entry(next_id).record)))


def _refuse_if_unfit(document: Document, entry: Entry) -> None:
    if document.facts[entry.record.file].working_file:
        raise UserError(_NOT_IN_WORKING_FILES)
    if entry.rejection:
        raise UserError(f"Unit {entry.number} has been taken out. Restore it first.")


def _refuse_if_unlike(document: Document, firsts: Sequence[Entry], seconds: Sequence[Entry]) -> None:
    both = f"Units {firsts[0].number} and {seconds[0].number}"
    for unit in (firsts, seconds):
        for entry in unit:
            _refuse_if_unfit(document, entry)
        if unit[0].pair.details.others and (len(unit) == 1 or document.settings.languages.target):
            raise UserError(f"{both} cannot be joined: unit {unit[0].number} has text that is not open here.")
    if sorted(map(_languages, firsts)) != sorted(map(_languages, seconds)):
        raise UserError(f"{both} cannot be joined, because they do not have the same languages.")
    if firsts[0].pair.details.client.lower() != seconds[0].pair.details.client.lower():
        raise UserError(f"{both} cannot be joined, because they belong to different clients.")


def _languages(entry: Entry) -> tuple[str, str]:
    return language_of(entry.pair.source_lang).code, language_of(entry.pair.target_lang).code
