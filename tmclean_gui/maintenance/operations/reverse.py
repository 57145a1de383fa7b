"""The target language becomes the source."""

from dataclasses import dataclass

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations.direction import Direction, variants_in
from tmclean_gui.maintenance.operations.memory import Memory
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.operations.unit import Unit
from tmclean_gui.text.language import language_of


@dataclass(frozen=True)
class Reverse(Operation):
    new_source: str = ""
    """Needed where units have several targets. Units that lack it keep their direction."""

    def apply(self, run: Run) -> list[Product]:
        direction = Direction()

        def turned(memory: Memory, unit: Unit) -> str:
            variants = unit.variants
            source = memory.source_of(unit, variants)
            if self.new_source:
                first = variants_in(variants, self.new_source)
            else:
                old = source and language_of(source.language)
                first = [variant for variant in variants if language_of(variant.language) != old]
                if len(targets := dict.fromkeys(language_of(variant.language).code for variant in first)) > 1:
                    raise UserError(
                        f"{memory.path}: unit {unit.number} has several targets ({', '.join(targets)})."
                        " Name the new source language."
                    )
            if first:
                return direction.arranged(unit, first + [variant for variant in variants if variant not in first])
            if source is None or len(variants) < 2:
                return unit.xml
            editor = unit.editor()
            editor.set_attribute(unit.element, "srclang", source.language)
            return editor.result()

        body = run.rewrite(turned)
        if direction.languages is None:
            run.refuse(f"no unit has {self.new_source or 'a second language'}", run.languages)
        return [run.finish("reversed", body, direction.languages)]
