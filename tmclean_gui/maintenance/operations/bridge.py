"""A new language pair from two memories that share a third language."""

from dataclasses import dataclass

from tmclean_gui.errors import UserError
from tmclean_gui.formats import markup
from tmclean_gui.formats.inline import write_segment
from tmclean_gui.formats.tmx_details import properties_in
from tmclean_gui.maintenance.operations.direction import Direction, refuse_same, variants_in
from tmclean_gui.maintenance.operations.matches import Matches, wording
from tmclean_gui.maintenance.operations.memory import Memory
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.operations.unit import Unit, Variant, field_xml
from tmclean_gui.text.language import is_variety_of, language_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment

VIA_PROPERTY = "x-tmclean-via"


@dataclass(frozen=True)
class Bridge(Operation):
    """Each unit of the memory that has `source` gets the other's `target` for the same text in `via`."""

    source: str
    target: str
    via: str

    def apply(self, run: Run) -> list[Product]:
        for one, other in ((self.source, self.target), (self.source, self.via), (self.target, self.via)):
            refuse_same(one, other)
        if len(run.inputs) != 2:
            raise UserError("Pairing through a shared language takes exactly two memories.")
        first, second = run.memories
        if not (_has(first, self.source) and _has(second, self.target)) and _has(second, self.source):
            first, second = second, first
        matches, direction, body = Matches(run), Direction(), run.body()
        for _, unit in run.units([second], (0, 0.5), is_counted=False):
            if sides := self._sides(unit, self.target):
                matches.add(wording(sides[0].segment), unit, *sides, _carried(unit, sides[1]))
        for _, unit in run.units([first], (0.5, 1)):
            if xml := self._joined(run, unit, matches, direction):
                run.outcome.show(unit, xml)
                run.put(body, xml)
        if not body.units:
            run.refuse(f"no text in {self.via} has both {self.source} and {self.target}", run.languages)
        return [run.finish(f"{self.source}-{self.target}", body, direction.languages)]

    def _sides(self, unit: Unit, wanted: str) -> tuple[Variant, Variant] | None:
        variants = unit.variants
        own = variants_in(variants, wanted)
        # The text must be the same anyway, so its region does not matter.
        shared = variants_in(variants, self.via, own) or variants_in(variants, language_of(self.via).primary, own)
        return (shared[0], own[0]) if shared and own and wording(shared[0].segment) else None

    def _joined(self, run: Run, unit: Unit, matches: Matches, direction: Direction) -> str | None:
        if not (sides := self._sides(unit, self.source)):
            run.outcome.counts[Count.WITHOUT_PAIR] += 1
            return None
        shared, source = sides
        if not (found := matches.translate(wording(shared.segment), Pair(shared.segment, Segment(), "", ""))):
            return None
        target, (pair, (opening, *fields)) = found
        editor, own = unit.editor(), {markup.serialize(element) for *_, element in properties_in(unit.element)}
        for xml in (*(field for field in fields if field not in own), field_xml(VIA_PROPERTY, shared.language)):
            editor.add_field(xml)
        editor.set_variants([editor.written(source.tuv), f"{opening}<seg>{write_segment(target)}</seg></tuv>"])
        direction.mark(unit, editor, source.language, pair.target_lang)
        return editor.result()


def _has(memory: Memory, language: str) -> bool:
    return any(is_variety_of(code, language) for code in memory.languages)


def _carried(unit: Unit, target: Variant) -> list[str]:
    """The target's `tuv` up to its text, then the unit's fields."""
    stated = {
        name: value
        for name in ("creationdate", "creationid", "changedate", "changeid")
        if (value := unit.element.get(name))
    }
    stated |= {name: value for name, value in target.tuv.items() if name != "lang" and not name.startswith("{")}
    own = "".join(field_xml(name, value) for _, name, value, _ in properties_in(target.tuv))
    fields = (field_xml(name, value) for kind, name, value, _ in properties_in(unit.element) if kind == "field")
    return [f"<tuv{markup.attributes([('xml:lang', target.language), *stated.items()])}>{own}", *fields]
