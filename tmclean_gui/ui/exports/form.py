"""Which units to export, and as what."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtWidgets import QComboBox, QSpinBox

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.exports.corpus import Split, TextExport
from tmclean_gui.maintenance.exports.export import Export
from tmclean_gui.maintenance.exports.kinds import KINDS
from tmclean_gui.maintenance.exports.units import Units, without_problems
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.ui import plain
from tmclean_gui.ui.exports.languages import LanguagePairs
from tmclean_gui.ui.maintenance.form import Form
from tmclean_gui.ui.maintenance.input_list import InputList
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.actions import stamp_now
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.index import ALL

_LARGEST = 1_000_000_000


class ExportForm(Form):
    shows_translations = True

    def __init__(self, document: Document, view: Ids, selection: Ids) -> None:
        super().__init__(
            tr("Export"), tr("Writes a new file with your decisions applied. Rejected units are left out.")
        )
        self._document = document
        everything = document.index.ids(ALL)
        self._scopes = {
            "all": (tr("All units ({n:,})"), everything),
            "view": (tr("The current view ({n:,})"), view),
            "selection": (tr("The selection ({n:,})"), selection),
            "good": (tr("Units without open problems ({n:,})"), without_problems(document)),
            "changed": (tr("Changed units, dated now ({n:,})"), document.index.edited_among(everything)),
        }
        self.scope = self.add(tr("&Units:"), QComboBox())
        is_kept = document.index.her_verdicts() >= 0
        for name, (text, ids) in self._scopes.items():
            self.scope.addItem(text.format(n=np.count_nonzero(is_kept[ids])), name)
        self.languages = LanguagePairs(document, offers_all=True)
        self.add(tr("&Languages:"), self.languages)
        self.kind = self.add(tr("&Format:"), QComboBox())
        self.dev, self.test, self.seed = (
            self.add(label, QSpinBox(maximum=_LARGEST))
            for label in (tr("Units for &development:"), tr("Units for &testing:"), tr("&Seed:"))
        )
        self.seed.setValue(Split().seed)
        names = ["TMX", "XLIFF", tr("Excel"), tr("Tab-separated text"), tr("Line-aligned text for MT training")]
        self.set_ways(self.kind, {name: [] for name in names} | {names[-1]: [self.dev, self.test, self.seed]})
        self.hint = plain.label(wrap=True)
        self._rows.addRow(self.hint)
        self.changed.connect(self._explain)
        self._explain()

    def input_lists(self, open_files: Sequence[Input]) -> list[InputList]:
        return [InputList("", open_files)]

    def operation(self) -> Export:
        scope, kind = self.scope.currentData(), list(KINDS.values())[self.kind.currentIndex()]
        if scope == "good" and (not self._document.is_checked or self._document.is_rechecking):
            raise UserError(tr("The check has not finished, so it is not known yet which units have problems."))
        if not len(ids := self._scopes[scope][1]):
            raise UserError(tr("There are no such units."))
        units, dated = Units.of(self._document, ids, self.languages.chosen), stamp_now() if scope == "changed" else None
        if kind is TextExport:
            return TextExport(units, dated, Split(self.dev.value(), self.test.value(), self.seed.value()))
        return kind(units, dated)

    def _explain(self) -> None:
        hints = [
            tr("For a CAT tool. Units from a memory keep their tags, fields and dates."),
            tr("To work on the units as a bilingual file. Tags stay, and fields become notes."),
            tr("A row for each unit, with its key and fields. Tags are removed."),
            tr("Two columns of text, for other programs. Tags are removed."),
            tr("A file for each language, without tags or line breaks. No source sentence is in two parts."),
        ]
        lines = [hints[self.kind.currentIndex()]]
        if self.scope.currentData() == "changed":
            lines.append(tr("Import the file into your memory, and let it overwrite the units that are there."))
        self.hint.setText("\n\n".join(lines))
