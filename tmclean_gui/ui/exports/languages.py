"""Choosing one of a document's language pairs."""

from PySide6.QtWidgets import QComboBox

from tmclean_gui.maintenance.exports.units import Spelled, by_language, language_pairs
from tmclean_gui.text.language import language_of
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.document import Document


class LanguagePairs(QComboBox):
    def __init__(self, document: Document, offers_all: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(tr("Language pair"))
        counts = language_pairs(document.facts)
        groups = by_language(counts)
        choices = {tr("All language pairs"): list(counts)} if offers_all and len(groups) > 1 else {}
        for languages, group in groups.items():
            varieties: dict[str, list[Spelled]] = {}
            for pair in group:
                varieties.setdefault(" > ".join(language_of(code).code for code in pair), []).append(pair)
            if len(varieties) > 1:
                choices[tr("{source} > {target}, in any region").format(**languages._asdict())] = group
            choices |= varieties
        self._choices = list(choices.values())
        self.addItems([f"{name} ({sum(map(counts.__getitem__, pairs)):,})" for name, pairs in choices.items()])

    @property
    def chosen(self) -> list[Spelled]:
        return self._choices[self.currentIndex()] if self._choices else []
