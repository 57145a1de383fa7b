"""Renaming, dropping and extracting languages."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations.direction import Direction, refuse_same, variants_in
from tmclean_gui.maintenance.operations.header import ANY_LANGUAGE
from tmclean_gui.maintenance.operations.memory import Memory
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.operations.unit import Unit
from tmclean_gui.text.language import language_of
from tmclean_gui.text.wording import counted

_CODE = re.compile(r"[A-Za-z]{1,8}(?:[-_][A-Za-z0-9]{1,8})*")


@dataclass(frozen=True)
class RenameLanguages(Operation):
    """`en` stands for `EN` too, but not for `en-GB`."""

    names: Mapping[str, str]

    def apply(self, run: Run) -> list[Product]:
        if wrong := [new for new in self.names.values() if not _CODE.fullmatch(new)]:
            raise UserError(f"“{wrong[0]}” is not a language code, such as de or pt-BR.")
        names, met = {_code(old): new for old, new in self.names.items()}, set[str]()
        clashing: list[int] = []

        def renamed(_: Memory, unit: Unit) -> str:
            codes = {_code(variant.language) for variant in unit.variants}
            if len({_code(names.get(code, code)) for code in codes}) < len(codes):
                clashing.append(unit.number)
            stated = [(unit.element, "srclang", unit.element.get("srclang", ""))]
            for tuv, language in unit.variants:
                met.add(_code(language))
                stated += [(tuv, "lang", tuv.get("lang", ""))]
                stated += [(tuv, "xml:lang", language)] if any(name.endswith("}lang") for name in tuv.attrib) else []
            if not (changes := [change for change in stated if change[2] and _code(change[2]) in names]):
                return unit.xml
            editor = unit.editor()
            for element, attribute, old in changes:
                editor.set_attribute(element, attribute, names[_code(old)])
            return editor.result()

        body = run.rewrite(renamed)
        _refuse_absent(run, self.names, met)
        if clashing:
            run.outcome.remark(
                f"Two languages get the same code in {counted(len(clashing), 'unit')}, first in unit {clashing[0]}."
                " A tool may import only one of the two texts."
            )
        header = run.header
        header.element.set("srclang", names.get(_code(header.source_language), header.source_language))
        for stated in header.properties:
            if stated.get("type") == "targetlang":
                stated.text = names.get(_code(stated.text or ""), stated.text)
        return [run.finish("renamed", body)]


@dataclass(frozen=True)
class DropLanguages(Operation):
    """A unit that this leaves without a translation goes too."""

    languages: Sequence[str]

    def apply(self, run: Run) -> list[Product]:
        dropped, met = set(map(_code, self.languages)), set[str]()

        def without(_: Memory, unit: Unit) -> str | None:
            variants = unit.variants
            met.update(_code(variant.language) for variant in variants)
            if not (leaving := [variant for variant in variants if _code(variant.language) in dropped]):
                return unit.xml
            if len(variants) - len(leaving) < 2:
                run.outcome.counts[Count.WITHOUT_PAIR] += 1
                return None
            editor = unit.editor()
            for variant in leaving:
                editor.remove(variant.tuv)
            if _code(unit.element.get("srclang", "")) in dropped:
                editor.set_attribute(unit.element, "srclang", ANY_LANGUAGE)
            return editor.result()

        body = run.rewrite(without)
        _refuse_absent(run, self.languages, met)
        if not body.units:
            run.refuse("no unit would be left with two languages", run.languages)
        if _code(run.header.source_language) in dropped:
            run.header.element.set("srclang", ANY_LANGUAGE)
        return [run.finish(f"without-{'-'.join(self.languages)}", body)]


@dataclass(frozen=True)
class ExtractPair(Operation):
    """Neither need be the memory's source language."""

    source: str
    target: str

    def apply(self, run: Run) -> list[Product]:
        refuse_same(self.source, self.target)
        direction = Direction()

        def pair(_: Memory, unit: Unit) -> str | None:
            variants = unit.variants
            # In en and en-GB, the looser code must not take the other's text.
            exact = [variant for variant in variants if _code(variant.language) == _code(self.target)]
            sources = variants_in(variants, self.source, beside=exact)
            if sources and (targets := variants_in(variants, self.target, beside=sources)):
                return direction.arranged(unit, sources + targets)
            run.outcome.counts[Count.WITHOUT_PAIR] += 1
            return None

        body = run.rewrite(pair)
        if not body.units:
            run.refuse(f"no unit has both {self.source} and {self.target}", run.languages)
        return [run.finish(f"{self.source}-{self.target}", body, direction.languages)]


def _code(spelled: str) -> str:
    return language_of(spelled).code


def _refuse_absent(run: Run, wanted: Iterable[str], met: set[str]) -> None:
    for code in wanted:
        if _code(code) not in met:
            run.refuse(f"no unit has the language {code}", sorted(met))
