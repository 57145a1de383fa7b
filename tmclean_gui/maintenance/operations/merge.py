"""Several memories as one."""

from dataclasses import dataclass

from tmclean_gui.formats import markup
from tmclean_gui.formats.markup import Element
from tmclean_gui.formats.tmx_details import details_of, properties_in
from tmclean_gui.maintenance.operations.header import ANY_LANGUAGE
from tmclean_gui.maintenance.operations.lookup import Lookup
from tmclean_gui.maintenance.operations.memory import Memory
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.operations.unit import ATTRIBUTE_FIELDS, Unit, short_name
from tmclean_gui.text.language import language_of

_NOT_COMPARED = {*ATTRIBUTE_FIELDS, "srclang", "lang", "creationtool", "creationtoolversion", "o-tmf", "o-encoding"}
_NOT_COMPARED.add(f"{{{markup.XML_NAMESPACE}}}lang")


@dataclass(frozen=True)
class Merge(Operation):
    drops_duplicates: bool = False

    def apply(self, run: Run) -> list[Product]:
        seen = Lookup(run)

        def unless_seen(memory: Memory, unit: Unit) -> str | None:
            if seen.is_new(_identity(memory, unit)):
                return unit.xml
            run.outcome.counts[Count.DUPLICATES] += 1
            return None

        if self.drops_duplicates:
            run.outcome.counts[Count.DUPLICATES] = 0
        body = run.rewrite(unless_seen if self.drops_duplicates else lambda _, unit: unit.xml)
        del run.outcome.counts[Count.CHANGED]
        _mention_differences(run)
        return [run.finish("merged", body)]


def _identity(memory: Memory, unit: Unit) -> str:
    """Texts, tags, direction, key, contexts and fields. Dates, authors and usage do not tell units apart."""
    variants = unit.variants
    source = memory.source_of(unit, variants)
    sides = sorted(
        (language_of(variant.language).code, variant is source, _contents(variant.tuv)) for variant in variants
    )
    key = details_of(unit.element, None, None, "", "").key if unit.element.get("tuid") else ""
    return repr((key, _contents(unit.element), sides))


def _contents(holder: Element) -> list[tuple[str, str]]:
    parts = [(name, value) for name, value in holder.items() if name not in _NOT_COMPARED]
    has_properties = False
    for child in holder:
        name = markup.local_name(child)
        if name in ("prop", "note"):
            has_properties = True
        elif name != "tuv":
            parts.append((name, markup.serialize(child) if len(child) else markup.escape(child.text or "")))
    if has_properties:
        parts += [(name, value) for kind, name, value, _ in properties_in(holder) if kind != "bookkeeping"]
    return sorted(parts)


def _mention_differences(run: Run) -> None:
    stated = (memory.header.source_language for memory in run.memories)
    if len(sources := dict.fromkeys(language_of(code).code for code in stated if code != ANY_LANGUAGE)) > 1:
        run.outcome.remark(
            f"The memories have different source languages ({', '.join(sources)}). Each unit keeps its own,"
            " and a tool may import only some. Reverse or rename languages first to make them agree."
        )
    types: dict[str, str] = {}
    for written in (stated.get("type", "") for stated in run.header.properties):
        if ":" in written and (first := types.setdefault(short_name(written).casefold(), written)) != written:
            run.outcome.remark(f"One field is declared as both {first} and {written}. Rename one before you import.")
