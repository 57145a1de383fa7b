"""The forms of the operations on languages."""

from PySide6.QtWidgets import QLineEdit

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations.bridge import Bridge
from tmclean_gui.maintenance.operations.flow import Survey
from tmclean_gui.maintenance.operations.languages import DropLanguages, ExtractPair, RenameLanguages
from tmclean_gui.maintenance.operations.reverse import Reverse
from tmclean_gui.maintenance.operations.run import Operation
from tmclean_gui.ui.maintenance.form import Form, offer_in, required
from tmclean_gui.ui.translation import tr


class ReverseForm(Form):
    def __init__(self) -> None:
        super().__init__(tr("Reverse the direction"), tr("Makes a target language the memory's source language."))
        self.source = self.add_choice(tr("New &source language:"))

    def offer(self, survey: Survey) -> None:
        offer_in(self.source, survey.languages, default=1)

    def operation(self) -> Operation:
        return Reverse(self.source.currentText().strip())


class RenameLanguageForm(Form):
    def __init__(self) -> None:
        super().__init__(
            tr("Rename a language"), tr("Changes a language's code, for example from de to de-DE. No text changes.")
        )
        self.old = self.add_choice(tr("&Language:"))
        self.new = self.add(tr("&New code:"), QLineEdit())

    def offer(self, survey: Survey) -> None:
        offer_in(self.old, survey.languages)

    def operation(self) -> Operation:
        return RenameLanguages({required(self.old): required(self.new)})


class DropLanguagesForm(Form):
    def __init__(self) -> None:
        super().__init__(
            tr("Drop languages"),
            tr("Takes languages out of every unit; put commas between several. A unit left with one language goes."),
        )
        self.languages = self.add_choice(tr("&Languages:"))

    def offer(self, survey: Survey) -> None:
        offer_in(self.languages, survey.languages, default=None)

    def operation(self) -> Operation:
        return DropLanguages(required(self.languages).replace(",", " ").split())


class ExtractForm(Form):
    def __init__(self) -> None:
        super().__init__(
            tr("Extract a language pair"),
            tr("Writes a bilingual memory from the units that have both languages. Neither need be the source now."),
        )
        self.source, self.target = self.add_choice(tr("&Source language:")), self.add_choice(tr("&Target language:"))

    def offer(self, survey: Survey) -> None:
        offer_in(self.source, survey.languages)
        offer_in(self.target, survey.languages, default=1)

    def operation(self) -> Operation:
        return ExtractPair(required(self.source), required(self.target))


class BridgeForm(Form):
    def __init__(self) -> None:
        super().__init__(
            tr("Pair two memories"),
            tr(
                "Makes a new language pair from two memories that share a language, such as German–French from"
                " English–German and English–French. Units are paired where the shared text is the same."
            ),
        )
        self._has_two = False
        self.via = self.add_choice(tr("S&hared language:"))
        self.source, self.target = self.add_choice(tr("&Source language:")), self.add_choice(tr("&Target language:"))

    def offer(self, survey: Survey) -> None:
        others = [code for code in survey.languages if code not in survey.shared_languages]
        offer_in(self.via, survey.shared_languages)
        offer_in(self.source, others)
        offer_in(self.target, others, default=1)

        self._has_two = bool(others)

    def operation(self) -> Operation:
        if not self._has_two:
            raise UserError(tr("Choose two memories that have one language in common, and differ in another."))
        return Bridge(required(self.source), required(self.target), required(self.via))
