"""Exports as TMX and XLIFF. A unit that comes from a TMX goes into one with its own markup."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from more_itertools import chunked, consume

from tmclean_gui.formats import exporting
from tmclean_gui.formats.format import Change, Languages
from tmclean_gui.formats.rewriting import units_for
from tmclean_gui.formats.xml_file import ParsedUnit, XmlFile
from tmclean_gui.maintenance.exports.export import Export, remark_on_update, write_text
from tmclean_gui.maintenance.exports.units import Kept, Spelled, by_language
from tmclean_gui.maintenance.operations.direction import Direction
from tmclean_gui.maintenance.operations.header import ANY_LANGUAGE, Header
from tmclean_gui.maintenance.operations.inputs import READ_AT_ONCE
from tmclean_gui.maintenance.operations.memory import Memory
from tmclean_gui.maintenance.operations.run import Product, Run
from tmclean_gui.maintenance.operations.unit import Unit
from tmclean_gui.text.language import language_of
from tmclean_gui.workspace.store import Store


class TmxExport(Export):
    extensions = (".tmx",)

    def place_of(self, kept: Kept) -> object:
        record = kept.record
        return record.id if self.units.facts[record.file].working_file else (record.file, record.unit)

    def products(self, run: Run, counting: Iterator[Kept], languages: set[Spelled]) -> list[Product]:
        files = sorted({kept.record.file for kept in counting})
        if self.dated:
            changes = [decision.change for at, decision in self.units.decisions.items() if at > 0]
            new_sources = sum(bool(one.source or one.cuts) for one in changes if not one.rejection)
            remark_on_update(run, sum(bool(one.rejection) for one in changes), new_sources)
        return self.one_file(run, lambda write: write_text(self._document(run, files, languages), write))

    def _document(self, run: Run, files: Sequence[int], languages: set[Spelled]) -> Iterator[str]:
        facts, paths = self.units.facts, self.units.paths
        memories = {at: Memory(paths[at], facts[at].snapshot.xml) for at in files if not facts[at].working_file}
        is_source_chosen = any(facts[at].snapshot.xml.format.languages.source for at in memories)
        header = _header_of(list(memories.values()), languages, is_source_chosen)
        before, after = header.around_units()
        yield before
        for file, kept in groupby(self.again(run), key=lambda one: one.record.file):
            if file in memories:
                yield from self._own_units(memories[file], facts[file].snapshot.xml, kept, header)
            else:
                units = (exporting.Unit.of(pair) for one in kept for pair in one.pairs)
                yield from (exporting.tmx_unit(unit, header.source_language) for unit in units)
        yield after

    def _own_units(self, memory: Memory, xml: XmlFile, kept: Iterator[Kept], header: Header) -> Iterator[str]:
        language, namespaces = header.source_language, header.root.nsmap
        units = (list(same) for _, same in groupby(kept, key=lambda one: one.record.extent.start))
        for batch in chunked(units, READ_AT_ONCE):
            extents = [unit[0].record.extent for unit in batch]
            for unit, extent, parsed in zip(batch, extents, xml.parse(extents), strict=True):
                for text in self._changed(xml, parsed, unit):
                    fitted = memory.fitted(parsed._replace(xml=text), extent, language, namespaces)
                    source = unit[0].record.pair.source_lang
                    stated = parsed.element.get("srclang") or parsed.scope.get("srclang", "")
                    if xml.format.languages.source and language_of(source) != language_of(stated):
                        fitted = _led_by(source, header, Unit(parsed.xml, parsed.element, 0).rewritten(fitted))
                    yield fitted + "\n"

    def _changed(self, xml: XmlFile, parsed: ParsedUnit, unit: Sequence[Kept]) -> list[str]:
        """The unit with her decisions, and without the languages that are not exported."""
        changes = {one.record.slot: self._change(one) for one in unit}
        has_others = sum(1 for _ in parsed.element.iterchildren("{*}tuv")) > len(unit) + 1
        if has_others:
            slots = (slot for slot, _ in xml.format.read(parsed.element, parsed.scope).pairs)
            changes = dict.fromkeys(slots, Change(rejection="Not exported")) | changes
        elif not any(map(any, changes.values())):
            return [parsed.xml]
        texts = units_for(xml, parsed, changes)
        if has_others and xml.format.languages.target:
            # Languages that were not read have no slots.
            wanted = {code for one in unit for code in (one.record.pair.source_lang, one.record.pair.target_lang)}
            texts = [_only_in(wanted, Unit(parsed.xml, parsed.element, 0).rewritten(text)) for text in texts]
        return texts

    def _change(self, kept: Kept) -> Change:
        decision = self.units.decisions.get(kept.record.id)
        change = decision.change if decision else Change()
        if stamp := self.stamp_for(kept.pairs[0]):
            return change._replace(target=change.target or kept.record.pair.target, stamp=stamp)
        return change


class XliffExport(Export):
    extensions = (".xlf", ".xliff")

    def takes(self, *_: object) -> bool:
        return True

    def products(self, run: Run, counting: Iterator[Kept], languages: set[Spelled]) -> list[Product]:
        consume(counting)
        return self.one_file(run, lambda write: write_text(self._document(run, len(languages) > 1), write))

    def _document(self, run: Run, has_several_pairs: bool) -> Iterator[str]:
        units = self.units
        if has_several_pairs:
            with Store(units.folder) as store:
                ids = np.array(store.ids_by_lane(range(1, int(units.ids[-1]) + 1)), np.int32)
            units = units._replace(ids=ids[np.isin(ids, units.ids)])
        pairs = (pair for kept in self.again(run, units) for pair in kept.pairs)
        return exporting.xliff_document(pairs, units.paths[0].name)


def _header_of(memories: Sequence[Memory], languages: set[Spelled], is_source_chosen: bool) -> Header:
    """The first memory's, with the field definitions of all."""
    header = memories[0].header.copy() if memories else Header('<tmx version="1.4"><header/><body>')
    for memory in memories[1:]:
        header.take_in(memory.header)
    if is_source_chosen or not memories:
        sources = {language_of(source).code for source, _ in languages}
        header.set_languages((sources.pop() if len(sources) == 1 else "") or ANY_LANGUAGE, "")
    if memories and len(by_language(languages)) == len(languages) == 1:
        header.set_languages(header.source_language, next(iter(languages))[1])
    return header


def _led_by(source: str, header: Header, unit: Unit) -> str:
    direction = Direction(Languages(header.source_language))
    return direction.arranged(unit, sorted(unit.variants, key=lambda variant: variant.language != source))


def _only_in(languages: set[str], unit: Unit) -> str:
    editor = unit.editor()
    for variant in unit.variants:
        if variant.language not in languages:
            editor.remove(variant.tuv)
    return editor.result()
