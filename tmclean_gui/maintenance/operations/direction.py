"""Choosing the languages of a unit, and keeping the new file's header true to them."""

from collections.abc import Sequence

from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.maintenance.operations.unit import Unit, UnitEditor, Variant
from tmclean_gui.text.language import is_variety_of, language_of


class Direction:
    """The header gets the first unit's languages. A unit with another source language says so itself."""

    def __init__(self, languages: Languages | None = None) -> None:
        self.languages = languages

    def arranged(self, unit: Unit, kept: Sequence[Variant]) -> str:
        """The unit with only these languages, in this order. The first is its source."""
        if not kept:
            return unit.xml
        label = self._label(unit, kept[0].language, kept[-1].language)
        is_in_order = list(kept) == unit.variants
        if is_in_order and label == unit.element.get("srclang"):
            return unit.xml
        editor = unit.editor()
        editor.set_attribute(unit.element, "srclang", label)
        if not is_in_order:
            editor.set_variants([editor.written(variant.tuv) for variant in kept])
        return editor.result()

    def mark(self, unit: Unit, editor: UnitEditor, source: str, target: str) -> None:
        editor.set_attribute(unit.element, "srclang", self._label(unit, source, target))

    def _label(self, unit: Unit, source: str, target: str) -> str | None:
        if self.languages is None and source:
            self.languages = Languages(source, "" if target == source else target)
        is_stated = self.languages is None or source != self.languages.source or unit.element.get("srclang")
        return source if source and is_stated else None


def variants_in(variants: Sequence[Variant], wanted: str, beside: Sequence[Variant] = ()) -> list[Variant]:
    """Those in that very language, or else in one variety of it. A language may repeat within a unit."""
    free = [variant for variant in variants if variant not in beside]
    codes = [variant.language for variant in free if is_variety_of(variant.language, wanted)]
    chosen = (
        language_of(wanted) if language_of(wanted) in map(language_of, codes) or not codes else language_of(codes[0])
    )
    return [variant for variant in free if language_of(variant.language) == chosen]


def refuse_same(source: str, target: str) -> None:
    if not (source.strip() and target.strip()) or language_of(source) == language_of(target):
        raise UserError("Name two different languages.")
