"""Setting, renaming, replacing and removing fields in every unit."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from tmclean_gui.errors import UserError
from tmclean_gui.formats import markup
from tmclean_gui.formats.markup import Element
from tmclean_gui.maintenance.operations.header import Header, choices, is_picklist, set_choices
from tmclean_gui.maintenance.operations.memory import Memory
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.operations.unit import (
    ATTRIBUTE_FIELDS,
    FIELD_NAME,
    Unit,
    UnitEditor,
    field_xml,
    is_named,
    name_of,
    short_name,
)
from tmclean_gui.text.dates import parse_date, tmx_date


@dataclass(frozen=True)
class FieldEdit(ABC):
    field: str
    adds: ClassVar[bool] = False

    @property
    def attribute(self) -> str:
        """Empty where the field is a property or a note."""
        return self.field.lower() if self.field.lower() in ATTRIBUTE_FIELDS else ""

    def found_in(self, unit: Unit) -> list[Element]:
        """The field's elements, or those that have it as an attribute."""
        if attribute := self.attribute:
            return [holder for holder in unit.holders if holder.get(attribute) is not None]
        fields = (field for holder in unit.holders for field in holder.iterchildren("{*}prop", "{*}note"))
        return [field for field in fields if is_named(name_of(field), self.field)]

    def declarations(self, header: Header) -> list[Element]:
        """Trados declares a field under its own name, and memoQ gives it a default."""
        names = (self.field, f"def{self.field}")
        return [stated for stated in header.properties if any(is_named(name_of(stated), name) for name in names)]

    @abstractmethod
    def edit(self, editor: UnitEditor, found: list[Element], spelling: str) -> None:
        """`spelling` is the type that this memory gives the field."""

    @abstractmethod
    def declare(self, header: Header, spelling: str) -> None: ...

    def _put(self, editor: UnitEditor, element: Element, value: str) -> None:
        if self.attribute:
            editor.set_attribute(element, self.attribute, _fitting(self.attribute, value))
        else:
            editor.set_content(element, markup.escape(_fitting(name_of(element), value)))


@dataclass(frozen=True)
class SetField(FieldEdit):
    value: str
    adds: ClassVar[bool] = True

    def edit(self, editor: UnitEditor, found: list[Element], spelling: str) -> None:
        holders = set[Element | None]()
        for element in found or ([editor.unit] if self.attribute else []):
            if element.getparent() in holders and not self.attribute:
                editor.remove(element)
            else:
                holders.add(element.getparent())
                self._put(editor, element, self.value)
        if not holders:
            editor.add_field(field_xml(spelling, _fitting(spelling, self.value)))

    def declare(self, header: Header, spelling: str) -> None:
        declared = self.declarations(header)
        if not declared and spelling.endswith(":SingleString"):
            header.add(markup.parse(field_xml(spelling, "")))
        for picklist in filter(is_picklist, declared):
            set_choices(picklist, [*choices(picklist), self.value])


@dataclass(frozen=True)
class ReplaceValue(FieldEdit):
    old: str
    new: str

    def found_in(self, unit: Unit) -> list[Element]:
        def value(element: Element) -> str:
            return element.get(self.attribute, "") if self.attribute else markup.text_of(element)

        return [element for element in super().found_in(unit) if value(element).strip() == self.old.strip()]

    def edit(self, editor: UnitEditor, found: list[Element], spelling: str) -> None:
        for element in found:
            if not self.attribute and self._has_new_value_beside(element):
                editor.remove(element)
            else:
                self._put(editor, element, self.new)

    def _has_new_value_beside(self, element: Element) -> bool:
        others = (*element.itersiblings(), *element.itersiblings(preceding=True))
        values = {markup.text_of(other).strip() for other in others if name_of(other) == name_of(element)}
        return self.new.strip() in values - {self.old.strip()}

    def declare(self, header: Header, spelling: str) -> None:
        for stated in self.declarations(header):
            if is_picklist(stated):
                set_choices(stated, [*(choice for choice in choices(stated) if choice != self.old), self.new])
            elif stated.text == self.old:
                stated.text = self.new


@dataclass(frozen=True)
class RenameField(FieldEdit):
    name: str

    def edit(self, editor: UnitEditor, found: list[Element], spelling: str) -> None:
        if self.attribute or self.name.lower() in ATTRIBUTE_FIELDS or not self.name.strip():
            raise UserError(
                f"“{self.field}” cannot be renamed “{self.name}”: only properties and notes can, to a name."
            )
        name = "note" if _is_note(self.name) else self.name
        for element in found:
            if markup.local_name(element) == "prop" and not _is_note(self.name):
                editor.set_attribute(element, "type", self._spelled(name_of(element)))
            else:
                editor.replace(element, field_xml(name, markup.text_of(element)))

    def declare(self, header: Header, spelling: str) -> None:
        own = [stated for stated in header.properties if is_named(name_of(stated), self.field)]
        taken = [stated for stated in header.properties if is_named(name_of(stated), self.name) and stated not in own]
        for stated in own:
            spelled = self._spelled(name_of(stated))
            if not (taken or _is_note(self.name)):
                stated.set("type", spelled)
                continue
            if taken and name_of(taken[0]) != spelled:
                raise UserError(f"The header has {name_of(taken[0])}, so it cannot have {spelled} too.")
            if taken and is_picklist(stated):
                set_choices(taken[0], [*choices(taken[0]), *choices(stated)])
            header.element.remove(stated)

    def _spelled(self, old: str) -> str:
        """With what the tool put around the old name, unless the new one brings its own."""
        parts = FIELD_NAME.fullmatch(old)
        is_bare = ":" not in self.name and not self.name.startswith("x-")
        return f"{parts['before']}{self.name}{parts['after']}" if parts and is_bare else self.name


@dataclass(frozen=True)
class RemoveField(FieldEdit):
    def edit(self, editor: UnitEditor, found: list[Element], spelling: str) -> None:
        for element in found:
            if self.attribute:
                editor.set_attribute(element, self.attribute, None)
            else:
                editor.remove(element)

    def declare(self, header: Header, spelling: str) -> None:
        for stated in self.declarations(header):
            header.element.remove(stated)
        if self.attribute in list(header.element.attrib):
            del header.element.attrib[self.attribute]


@dataclass(frozen=True)
class EditFields(Operation):
    edits: Sequence[FieldEdit]
    """Each sees what those before it did."""

    def apply(self, run: Run) -> list[Product]:
        for edit in self.edits:
            if not edit.field.strip():
                raise UserError("Name the field.")
            if any(map(markup.FORBIDDEN_IN_XML.search, vars(edit).values())):
                raise UserError("A name or a value has a control character, which TMX cannot hold.")
        spellings, idle = {}, list(self.edits)
        for edit in self.edits:
            spellings[edit] = _spelling(run, edit)
            edit.declare(run.header, spellings[edit])

        def edited(_: Memory, unit: Unit) -> str:
            xml = unit.xml
            for edit in self.edits:
                unit = unit if xml == unit.xml else unit.rewritten(xml)
                if (found := edit.found_in(unit)) or edit.adds:
                    edit.edit(editor := unit.editor(), found, spellings[edit])
                    xml = editor.result()
                    if edit in idle:
                        idle.remove(edit)
            return xml

        body = run.rewrite(edited)
        for edit in idle:
            if isinstance(edit, ReplaceValue):
                fields = (field for memory in run.memories for unit in memory.first_units for field in unit.fields())
                values = (value for name, value in fields if is_named(name, edit.field))
                run.refuse(f"no unit has “{edit.old}” in the field “{edit.field}”", values)
            elif not any(edit.declarations(memory.header) for memory in run.memories) and not edit.adds:
                run.refuse(f"no unit has the field “{edit.field}”", run.field_names)
        return [run.finish("fields", body)]


def _spelling(run: Run, edit: FieldEdit) -> str:
    used = (name for memory in run.memories for unit in memory.first_units for name, _ in unit.fields())
    for name in (*map(name_of, run.header.properties), *used):
        if is_named(name, edit.field):
            return name
    if _is_note(edit.field):
        return "note"
    if edit.attribute or ":" in edit.field or edit.field.startswith("x-"):
        return edit.field
    if _is_from_trados(run.memories[0].header):
        return f"x-{edit.field}:SingleString"
    return f"Txt::{edit.field}" if run.header.element.get("o-tmf", "").startswith("TW4Win") else edit.field


def _is_from_trados(header: Header) -> bool:
    return header.element.get("creationtool", "").startswith("SDL") or any(
        name_of(stated).endswith(("String", "Picklist")) for stated in header.properties
    )


def _is_note(name: str) -> bool:
    return name.lower() == "note"


def _fitting(name: str, value: str) -> str:
    """The value as the attribute or the property's type wants it."""
    if name in ATTRIBUTE_FIELDS and name.endswith("date"):
        if (moment := parse_date(value)) is None:
            raise UserError(f"“{value}” is not a date, such as 2024-01-31.")
        return tmx_date(moment)
    digits = value.removeprefix("-") if name.endswith(":Integer") else value
    if (name == "usagecount" or name.endswith(":Integer")) and not (digits.isascii() and digits.isdecimal()):
        raise UserError(f"“{value}” is not a whole number, which {short_name(name)} must be.")
    return value
