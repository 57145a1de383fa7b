"""The forms of the operations on what units hold: tags, fields and personal data."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from tmclean_gui.maintenance.operations.anonymize import Anonymize
from tmclean_gui.maintenance.operations.fields import EditFields, RemoveField, RenameField, ReplaceValue, SetField
from tmclean_gui.maintenance.operations.flow import Survey
from tmclean_gui.maintenance.operations.run import Operation
from tmclean_gui.maintenance.operations.strip_tags import StripTags
from tmclean_gui.ui.maintenance.form import Form, offer_in, required
from tmclean_gui.ui.translation import tr


class StripTagsForm(Form):
    def __init__(self) -> None:
        super().__init__(tr("Strip tags"), tr("Removes the inline tags from every segment, and keeps its words."))
        self.in_text = self.add(tr("Also &tags written as text, such as <b>"), QCheckBox())

    def operation(self) -> Operation:
        return StripTags(self.in_text.isChecked())


class FieldsForm(Form):
    def __init__(self) -> None:
        super().__init__(
            tr("Edit fields"), tr("Changes a field, such as the client, in every unit and in the header's definitions.")
        )
        self._values: dict[str, list[str]] = {}
        self.field = self.add_choice(tr("&Field:"))
        self.way = self.add(tr("&Change:"), QComboBox())
        self.old = self.add_choice(tr("&Old value:"))
        self.value = self.add(tr("&New value:"), QLineEdit())
        self.name = self.add(tr("&New name:"), QLineEdit())
        self.set_ways(
            self.way,
            {
                tr("Set it in every unit"): [self.value],
                tr("Replace one value"): [self.old, self.value],
                tr("Rename it"): [self.name],
                tr("Remove it"): [],
            },
        )
        self.field.currentTextChanged.connect(self._offer_values)

    def offer(self, survey: Survey) -> None:
        self._values = survey.fields
        offer_in(self.field, survey.fields)
        self._offer_values()

    def operation(self) -> Operation:
        field = required(self.field)
        match self.way.currentIndex():
            case 0:
                return EditFields([SetField(field, required(self.value))])
            case 1:
                return EditFields([ReplaceValue(field, required(self.old), required(self.value))])
            case 2:
                return EditFields([RenameField(field, required(self.name))])
        return EditFields([RemoveField(field)])

    def _offer_values(self) -> None:
        offer_in(self.old, self._values.get(self.field.currentText(), ()))


class AnonymizeForm(Form):
    def __init__(self) -> None:
        super().__init__(
            tr("Anonymize"),
            tr(
                "Puts stand-ins for personal data in the header, fields, notes, tags and segments. People who are"
                " named only in the text are not found: list them under Further names."
            ),
        )
        self.users = self.add(tr("Use&r names"), QCheckBox())
        self.emails = self.add(tr("&E-mail addresses"), QCheckBox())
        self.phones = self.add(tr("&Phone numbers"), QCheckBox())
        for box in (self.users, self.emails, self.phones):
            box.setChecked(True)
        self.names = self.add(tr("Further &names:"), QLineEdit(placeholderText=tr("With commas between them")))
        self.words = self.add(tr("&Ordinary words:"), QLineEdit(placeholderText=tr("Names to keep in the text")))

    def operation(self) -> Operation:
        names, words = (
            [part.strip() for part in typed.text().split(",") if part.strip()] for typed in (self.names, self.words)
        )
        return Anonymize(self.users.isChecked(), self.emails.isChecked(), self.phones.isChecked(), names, words)
