"""The page for dictionaries and her own words."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QListWidgetItem, QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.text.language import language_of
from tmclean_gui.ui import plain
from tmclean_gui.ui.forms import button, caption, files_to_read, row
from tmclean_gui.ui.hinted_list import HintedList
from tmclean_gui.ui.settings.draft import Draft
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace import dictionaries
from tmclean_gui.workspace.jobs import Job

_HINT = tr(
    "TMClean uses the Hunspell dictionaries on this computer, such as LibreOffice’s. To add one, choose its .dic file"
    " or a LibreOffice extension (.oxt). Changes on this page are saved at once."
)


class SpellingPage(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._found: list[dictionaries.Dictionary] = []
        self._words: dict[str, list[str]] = {}
        self.dictionaries = HintedList(tr("Spelling is checked only in languages that have a dictionary."))
        self.language, self.words = QComboBox(), HintedList(tr("Your own words are never flagged as misspelt."))
        self.words.setUniformItemSizes(True)
        self.words.setAccessibleName(tr("My words"))
        self.language.setMinimumContentsLength(14)
        self.add, self.remove = button(self, tr("&Add…"), self._choose), button(self, tr("&Remove"), self._remove)
        self.word = QLineEdit(placeholderText=tr("A new word"))
        self.word.setAccessibleName(tr("A new word"))
        self.add_word = button(self, tr("Add &word"), self._add_word)
        self.remove_word = button(self, tr("Remo&ve word"), self._remove_word)
        self._hint = plain.label(_HINT, wrap=True)
        grid = QGridLayout(self)
        grid.addWidget(self._hint, 0, 0, 1, 2)
        grid.addWidget(caption(tr("&Dictionaries:"), self.dictionaries), 1, 0)
        grid.addWidget(self.dictionaries, 2, 0)
        grid.addLayout(row(self.add, self.remove), 3, 0)
        grid.addLayout(row(caption(tr("&My words in:"), self.language), self.language), 1, 1)
        grid.addWidget(self.words, 2, 1)
        grid.addLayout(row(self.word, self.add_word, self.remove_word), 3, 1)
        grid.setHorizontalSpacing(16)
        self.dictionaries.currentRowChanged.connect(self._enable)
        self.words.currentRowChanged.connect(self._enable)
        self.word.textChanged.connect(self._enable)
        self.language.currentIndexChanged.connect(self._show_words)
        self._show()

    def add_dictionary(self, path: Path) -> None:
        result_of(Job.in_thread(lambda _: dictionaries.add_dictionary(path)), self, tr("Reading the dictionary"))
        self._show_change()

    def _show(self) -> None:
        self.dictionaries.clear()
        self._found = dictionaries.dictionaries()
        try:
            self._words = dictionaries.my_words()
        except UserError as problem:
            self._hint.setText(f"{_HINT}\n\n{problem}")
        for found in self._found:
            text = tr("{language}, added by you") if found.is_added else tr("{language}, found on this computer")
            text = text.format(language=f"{language_of(found.language).name} ({found.language})")
            QListWidgetItem(text, self.dictionaries).setToolTip(plain.tooltip(str(found.path)))
        shown = self.language.currentData()
        self.language.clear()
        for code in dict.fromkeys([*self._words, *(language_of(found.language).primary for found in self._found)]):
            self.language.addItem(language_of(code).name, code)
        self.language.setCurrentIndex(max(0, self.language.findData(shown)))
        self._show_words()

    def _show_words(self) -> None:
        self.words.clear()
        self.words.addItems(self._words.get(self.language.currentData(), []))
        self._enable()

    def _enable(self) -> None:
        number = self.dictionaries.currentRow()
        self.remove.setEnabled(0 <= number < len(self._found) and self._found[number].is_added)
        self.word.setEnabled(self.language.count() > 0)
        self.add_word.setEnabled(self.word.isEnabled() and bool(self.word.text().strip()))
        # Otherwise Enter would close the dialog and drop the word.
        self.add_word.setDefault(self.add_word.isEnabled())
        self.remove_word.setEnabled(self.words.currentRow() >= 0)

    def _show_change(self) -> None:
        self._draft.has_written_files = True
        self._show()

    def _choose(self) -> None:
        for path in files_to_read(self, tr("Add dictionary"), tr("Dictionaries") + " (*.dic *.aff *.oxt *.xpi *.zip)"):
            self.add_dictionary(path)

    def _remove(self) -> None:
        dictionaries.remove_dictionary(self._found[self.dictionaries.currentRow()])
        self._show_change()

    def _add_word(self) -> None:
        dictionaries.add_word(self.language.currentData(), self.word.text())
        self.word.clear()
        self._show_change()

    def _remove_word(self) -> None:
        dictionaries.remove_word(self.language.currentData(), self.words.currentItem().text())
        self._show_change()
