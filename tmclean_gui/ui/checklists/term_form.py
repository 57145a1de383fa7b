"""The condition on one side: its text, how it is read, and what is wrong with it."""

import html
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QGroupBox, QHBoxLayout, QLineEdit, QVBoxLayout

from tmclean_gui.checks.checklists.condition import Condition, is_condition
from tmclean_gui.errors import UserError
from tmclean_gui.formats.xbckl import Mode, Term
from tmclean_gui.text.edit import Role
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.translation import tr

_MODES = {Mode.SIMPLE: tr("Plain text"), Mode.REGEX: tr("Regular expression"), Mode.WILDCARDS: tr("Word wildcards")}
_NAMES = {
    Role.SOURCE: (tr("The &source has"), tr("Term in the source"), tr("Search mode in the source")),
    Role.TARGET: (tr("The &target has"), tr("Term in the target"), tr("Search mode in the target")),
}
_AS_TYPED = tr("Finds the text as you type it. Leave it empty for any text.")
_SIGNS: dict[str, dict[str, str]] = {
    Mode.REGEX: {
        ".": tr("any character"),
        "x+": tr("one or more"),
        "x?": tr("optional"),
        "a|b": tr("either"),
        "[0-9] [:letter:]": tr("one of"),
        "< >": tr("word edges"),
        "^ $": tr("segment edges"),
        "\\.": tr("the sign itself"),
        "(x)=1": tr("stores"),
        "@1": tr("recalls"),
    },
    Mode.WILDCARDS: {
        "*": tr("any text"),
        "?": tr("at most one character"),
        "x@": tr("one or more"),
        "[a-z]": tr("one of"),
        "[!a-z]": tr("none of"),
        "< >": tr("word edges"),
        "\\*": tr("the sign itself"),
    },
}
_POWER_SEARCH = {  # Not translated: “or” is part of the syntax.
    "red car": tr("both"),
    "car or bus": tr("either"),
    "-car": tr("absent"),
    '"red car"': tr("phrase or expression"),
}
_OPTIONS = {
    "case_sensitive": (tr("Match case"), tr("Upper and lower case differ.")),
    "whole_word": (tr("Whole words"), tr("A match may not begin or end inside a word.")),
    "power_search": (tr("PowerSearch"), tr("Several terms at once, and terms that must be absent.")),
    "ignores_accents": (tr("Ignore accents"), tr("é counts as e, and ß as ss.")),
    "any_space": (tr("Any space"), tr("A tab, line break or no-break space counts as a space.")),
    "keeps_edge_spaces": (tr("Keep edge spaces"), tr("Spaces at the ends of the term are part of it.")),
}
_LINES_FOR_THREE_OPTIONS = 56
"""How wide the screen must be, in heights of a line, for three options in a row on each side."""


class TermForm(QGroupBox):
    edited = Signal()

    def __init__(self, side: Role) -> None:
        title, term_name, mode_name = _NAMES[side]
        super().__init__(title)
        self._side, self.term = side, Term()
        self.text, self.mode = QLineEdit(), QComboBox()
        self.text.setAccessibleName(term_name)
        self.mode.setAccessibleName(mode_name)
        self.problem = plain.label(wrap=True, colour=tone("red").ink)
        self.reminder = plain.label(wrap=True, colour=tone("grey").ink)
        self.reminder.setTextFormat(Qt.TextFormat.RichText)
        self.reminder.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.options: dict[str, QCheckBox] = {}
        line, options, layout = QHBoxLayout(), QGridLayout(), QVBoxLayout(self)
        line.addWidget(self.text, 1)
        line.addWidget(self.mode)
        has_room = self.screen().availableSize().width() >= _LINES_FOR_THREE_OPTIONS * self.fontMetrics().height()
        for number, (field, (text, tip)) in enumerate(_OPTIONS.items()):
            box = self.options[field] = QCheckBox(text)
            box.setAccessibleDescription(tip)
            box.setToolTip(plain.tooltip(tip))
            box.toggled.connect(partial(self._set, field))
            options.addWidget(box, *divmod(number, 3 if has_room else 2))
        layout.setSpacing(4)
        layout.addLayout(line)
        layout.addWidget(self.problem)
        layout.addLayout(options)
        layout.addWidget(self.reminder, 1)
        self.mode.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.text.textEdited.connect(partial(self._set, "text"))
        self.mode.activated.connect(lambda _: self._set("mode", self.mode.currentData()))

    def show_term(self, term: Term) -> None:
        self.term = term
        self.text.setText(term.text)
        self.mode.clear()
        for mode in dict.fromkeys(map(str, [*_MODES, term.mode])):
            self.mode.addItem(
                _MODES[Mode(mode)] if mode in _MODES else tr("Unknown: {mode}").format(mode=mode[:20]), mode
            )
        self.mode.setCurrentIndex(self.mode.findData(str(term.mode)))
        for field, box in self.options.items():
            box.setChecked(getattr(term, field))
        self._explain()

    def _set(self, field: str, value: object) -> None:
        if getattr(self.term, field) != value:
            self.term = Term._make((self.term._asdict() | {field: value}).values())
            self._explain()
            self.edited.emit()

    def _explain(self) -> None:
        term, problem = self.term, ""
        try:
            if is_condition(term):
                Condition(self._side, term)
        except UserError as error:
            problem = str(error)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        tables = filter(None, [_SIGNS.get(term.mode), _POWER_SEARCH if term.power_search else None])
        self.reminder.setText("<br>".join(map(_as_html, tables)) or _AS_TYPED)


def _as_html(signs: dict[str, str]) -> str:
    """A line breaks only between two hints."""
    hints = (f"<b>{html.escape(sign)}</b> {html.escape(meaning)}" for sign, meaning in signs.items())
    return "&nbsp;&nbsp;&nbsp; ".join(hint.replace(" ", "&nbsp;").replace("|", "|\N{WORD JOINER}") for hint in hints)
