"""The dialog in which she sets a filter."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.text.edit import Role
from tmclean_gui.text.language import language_of
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.forms import caption, ok_and_cancel, row
from tmclean_gui.ui.search.conditions import decision_names, verdict_names
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.fields import added_up
from tmclean_gui.workspace.search.filters import Filter, day_from

Value = TypeVar("Value")
_LONGEST, _MOST_AUTHORS = 1_000_000, 500


class Choice(QComboBox, Generic[Value]):
    """One of some values, or any."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(16)
        self._values: list[Value] = []

    def offer(self, names: Mapping[Value, str], chosen: Sequence[Value]) -> None:
        # A saved filter may name what this document lacks.
        names = {**names, **{value: str(value) for value in chosen if value not in names}}
        self._values = list(names)
        self.clear()
        self.addItems([tr("Any"), *names.values()])
        self.setCurrentIndex(self._values.index(chosen[0]) + 1 if chosen else 0)

    @property
    def chosen(self) -> tuple[Value, ...]:
        return (self._values[self.currentIndex() - 1],) if self.currentIndex() > 0 else ()


class FilterDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, wanted: Filter, authors: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Filter"))
        self.wanted = wanted
        self._fields = added_up(*(facts.fields for facts in document.facts))
        self.verdicts = {verdict: QCheckBox(name) for verdict, name in verdict_names().items()}
        for verdict, box in self.verdicts.items():
            box.setChecked(verdict in wanted.verdicts)
        titles = {check.id: check.title for check in sorted(CHECKS.values(), key=lambda check: check.title)}
        self.check = _choice(tr("Check"), titles, wanted.checks)
        self.decision = _choice(tr("Decision"), decision_names(), wanted.decisions)
        self.since, self.until = _date(tr("From date"), wanted.since), _date(tr("To date"), wanted.until)
        self.undated = QCheckBox(tr("No date"))
        self.undated.setChecked(wanted.undated)
        names = {name: name or tr("No author") for name in sorted(authors[:_MOST_AUTHORS], key=str.casefold)}
        self.author = _choice(tr("Author"), names, wanted.authors)
        self.field = _choice(tr("Field"), {name: name for name in self._fields}, [name for name, _ in wanted.fields])
        self.value: Choice[str] = Choice(tr("Value of the field"))
        self._offer_values([value for _, value in wanted.fields if value is not None])
        self.field.currentIndexChanged.connect(lambda: self._offer_values(()))
        self.file = _choice(tr("File"), {str(one.path): one.path.name for one in document.session.files}, wanted.files)
        codes = sorted(
            {language_of(code).code for facts in document.facts for pair in facts.languages for code in pair}
        )
        self.language = _choice(tr("Language"), {code: code for code in codes if code}, wanted.languages)
        self.measured = QComboBox()
        self.measured.setAccessibleName(tr("Side that is measured"))
        self.measured.addItems([tr("Source"), tr("Target")])
        self.measured.setCurrentIndex(list(Role).index(wanted.measured))
        self.shortest = _length(tr("Fewest characters"), wanted.shortest)
        self.longest = _length(tr("Most characters"), wanted.longest)
        self._lay_out()

    def accept(self) -> None:
        if attempt(self, self._read):
            super().accept()

    def _lay_out(self) -> None:
        form = QFormLayout(self)
        lines: dict[str, Sequence[QWidget]] = {
            tr("&Verdict:"): list(self.verdicts.values()),
            tr("&Check:"): [self.check],
            tr("&Decision:"): [self.decision],
            tr("C&hanged:"): [self.since, plain.label("–"), self.until, self.undated],
            tr("&Author:"): [self.author],
            tr("&Field:"): [self.field, self.value],
            tr("F&ile:"): [self.file],
            tr("&Language:"): [self.language],
            tr("Cha&racters:"): [self.measured, self.shortest, plain.label("–"), self.longest],
        }
        for title, parts in lines.items():
            line = row(*parts)
            for place, part in enumerate(parts):
                line.setStretch(place, isinstance(part, Choice))
            form.addRow(caption(title, parts[0]), line)
        form.addRow(ok_and_cancel(self))

    def _offer_values(self, chosen: Sequence[str]) -> None:
        values = sorted((v for name in self.field.chosen for v in self._fields.get(name, ()) if v), key=str.casefold)
        self.value.offer({"": tr("Not set"), **{value: value for value in values}}, chosen)
        self.value.setEnabled(bool(self.field.chosen))

    def _read(self) -> None:
        shortest, longest = (box.value() if box.value() >= 0 else None for box in (self.shortest, self.longest))
        self.wanted = Filter(
            verdicts=tuple(verdict for verdict, box in self.verdicts.items() if box.isChecked()),
            checks=self.check.chosen,
            decisions=self.decision.chosen,
            since=day_from(self.since.text(), is_end=False),
            until=day_from(self.until.text(), is_end=True),
            undated=self.undated.isChecked(),
            authors=self.author.chosen,
            fields=tuple((name, next(iter(self.value.chosen), None)) for name in self.field.chosen),
            files=self.file.chosen,
            languages=self.language.chosen,
        )
        if (shortest, longest) != (None, None):
            measured = list(Role)[self.measured.currentIndex()]
            self.wanted = self.wanted._replace(shortest=shortest, longest=longest, measured=measured)


def _choice(name: str, names: Mapping[Value, str], chosen: Sequence[Value]) -> Choice[Value]:
    made: Choice[Value] = Choice(name)
    made.offer(names, chosen)
    return made


def _date(name: str, day: object) -> QLineEdit:
    made = QLineEdit(str(day or ""), placeholderText=tr("2019 or 2019-03-21"))
    made.setMinimumWidth(made.fontMetrics().horizontalAdvance(f"{made.placeholderText()}MM"))
    made.setAccessibleName(name)
    return made


def _length(name: str, characters: int | None) -> QSpinBox:
    made = QSpinBox(minimum=-1, maximum=_LONGEST)
    made.setSpecialValueText(tr("Any"))
    made.setValue(-1 if characters is None else characters)
    made.setAccessibleName(name)
    return made
