"""One memory as several files."""

from dataclasses import dataclass
from typing import ClassVar

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations.direction import Direction
from tmclean_gui.maintenance.operations.run import Body, Operation, Product, Run, line_of
from tmclean_gui.maintenance.operations.unit import is_named
from tmclean_gui.text.language import language_of

MOST_FILES = 2000
_FOR_LAST_COMMENTS = 100


class _Split(Operation):
    writes_many: ClassVar[bool] = True


@dataclass(frozen=True)
class SplitEvenly(_Split):
    """In file order. A limit of 0 is none."""

    most_units: int = 0
    most_bytes: int = 0

    def apply(self, run: Run) -> list[Product]:
        if max(self.most_units, self.most_bytes) < 1 or self.most_units < 0:
            raise UserError("A part must have room for at least one unit.")
        room = self._room(run) - _FOR_LAST_COMMENTS
        bodies = [run.body()]
        for _, unit in run.units():
            body = bodies[-1]
            size = len(line_of(unit.xml, unit.comments)) if self.most_bytes else 0
            if body.units and (body.units == self.most_units or (size and body.size + size > room)):
                bodies.append(body := _another(run, len(bodies)))
            run.put(body, unit.xml, unit.comments)
        if self.most_bytes and max(body.size for body in bodies) > self._room(run):
            run.outcome.remark("Some files are over the size, since the header leaves too little room for their units.")
        digits = len(str(len(bodies)))
        return [run.finish(f"{number:0{digits}}", body) for number, body in enumerate(bodies, start=1)]

    def _room(self, run: Run) -> int:
        return self.most_bytes - len("".join(run.header.around_units()).encode())


@dataclass(frozen=True)
class SplitByField(_Split):
    """A unit with several values goes to a file named for them all, so that no unit is there twice."""

    field: str

    def apply(self, run: Run) -> list[Product]:
        parts: dict[tuple[str, ...], tuple[str, Body]] = {}
        for _, unit in run.units():
            values = {value.casefold(): value for name, value in unit.fields() if value and is_named(name, self.field)}
            if (key := tuple(sorted(values))) not in parts:
                parts[key] = " + ".join(map(values.__getitem__, key)) or f"no {self.field}", _another(run, len(parts))
            run.put(parts[key][1], unit.xml, unit.comments)
        if not any(parts):
            run.refuse(f"no unit has the field “{self.field}”", run.field_names)
        return [run.finish(label, body) for label, body in parts.values()]


@dataclass(frozen=True)
class SplitByLanguage(_Split):
    """A file for each language pair. A unit with only one language goes to a file for that language."""

    def apply(self, run: Run) -> list[Product]:
        parts: dict[tuple[str, ...], tuple[Direction, Body]] = {}
        for memory, unit in run.units():
            variants = unit.variants
            source = memory.source_of(unit, variants) or next(iter(variants), None)
            codes = [language_of(variant.language).code for variant in variants]
            own = [language_of(source.language).code] if source else []
            for key in [(*own, code) for code in dict.fromkeys(codes) if code not in own] or [tuple(own)]:
                if key not in parts:
                    parts[key] = Direction(), _another(run, len(parts))
                direction, body = parts[key]
                kept = [
                    variant for wanted in key for variant, code in zip(variants, codes, strict=True) if code == wanted
                ]
                xml = direction.arranged(unit, kept)
                if len(kept) < len(variants):
                    run.outcome.show(unit, xml)
                run.put(body, xml, unit.comments)
        return [
            run.finish("-".join(key) or "no language", body, direction.languages)
            for key, (direction, body) in parts.items()
        ]


def _another(run: Run, so_far: int) -> Body:
    if so_far == MOST_FILES:
        raise UserError(f"This would make more than {MOST_FILES:,} files. Choose larger parts, or another field.")
    return run.body()
