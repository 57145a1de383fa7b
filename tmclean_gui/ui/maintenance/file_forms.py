"""The forms of the operations that work with several files: merge, split and fill."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox

from tmclean_gui.formats.format import Languages
from tmclean_gui.maintenance.operations.fill import Fill
from tmclean_gui.maintenance.operations.flow import Survey
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.maintenance.operations.merge import Merge
from tmclean_gui.maintenance.operations.run import Operation
from tmclean_gui.maintenance.operations.split import SplitByField, SplitByLanguage, SplitEvenly
from tmclean_gui.ui.maintenance.form import Form, offer_in, required
from tmclean_gui.ui.maintenance.input_list import InputList
from tmclean_gui.ui.translation import tr


class MergeForm(Form):
    def __init__(self) -> None:
        super().__init__(
            tr("Merge memories"),
            tr("Joins the memories into one TMX file, with the first one's header and the field definitions of all."),
        )
        self.drops_duplicates = self.add(tr("Leave out exact &duplicates"), QCheckBox())

    def operation(self) -> Operation:
        return Merge(self.drops_duplicates.isChecked())


class SplitForm(Form):
    def __init__(self) -> None:
        super().__init__(tr("Split a memory"), tr("Writes several TMX files, each with the memory's header."))
        self.way = self.add(tr("Split &by:"), QComboBox())
        self.units = self.add(tr("Units i&n a file:"), QSpinBox(minimum=1, maximum=100_000_000, value=50_000))
        self.megabytes = self.add(tr("Me&gabytes in a file:"), QSpinBox(minimum=1, maximum=20_000, value=50))
        self.field = self.add_choice(tr("&Field:"))
        ways = {tr("Number of units"): [self.units], tr("Size"): [self.megabytes]}
        self.set_ways(self.way, {**ways, tr("Field"): [self.field], tr("Language pair"): []})

    def offer(self, survey: Survey) -> None:
        offer_in(self.field, survey.fields)

    def operation(self) -> Operation:
        match self.way.currentIndex():
            case 0:
                return SplitEvenly(most_units=self.units.value())
            case 1:
                return SplitEvenly(most_bytes=self.megabytes.value() * 1_000_000)
            case 2:
                return SplitByField(required(self.field))
        return SplitByLanguage()


class FillForm(Form):
    shows_translations = True

    def __init__(self) -> None:
        super().__init__(
            tr("Fill empty targets"),
            tr(
                "Writes a copy of the bilingual file in which each empty target has the memories' exact match, marked"
                " as a match for you to confirm. Locked segments stay as they are."
            ),
        )
        hint = tr("As the file says")
        self.source = self.add(tr("&Source language:"), QLineEdit(placeholderText=hint))
        self.target = self.add(tr("&Target language:"), QLineEdit(placeholderText=hint))

    def input_lists(self, open_files: Sequence[Input]) -> list[InputList]:
        bilingual = [given for given in open_files if given.decided and given.decided.facts.working_file]
        return [
            InputList(tr("&Bilingual file:"), bilingual[:1], takes_one=True),
            InputList(tr("&Memories:"), [] if bilingual else open_files),
        ]

    def operation(self) -> Operation:
        return Fill(Languages(self.source.text().strip(), self.target.text().strip()))
