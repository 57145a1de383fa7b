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

_MODES = {Mode.SIMPLE: "Plain text", Mode.REGEX: "Regular expression", Mode.WILDCARDS: "Word wildcards"}
_AS_TYPED = "Finds the text as you type it. Leave it empty for any text."
_SIGNS: dict[str, dict[str, str]] = {
    Mode.REGEX: {
        ".": "any character",
        "x+": "one or more",
        "x?": "optional",
        "a|b": "either",
        "[0-9] [:letter:]": "one of",
        "< >": "word edges",
        "^ $": "segment edges",
        "\\.": "the sign itself",
        "(x)=1": "stores",
        "@1": "recalls",
    },
    Mode.WILDCARDS: {
        "*": "any text",
        "?": "at most one character",
        "x@": "one or more",
        "[a-z]": "one of",
        "[!a-z]": "none of",
        "< >": "word edges",
        "\\*": "the sign itself",
    },
}
_POWER_SEARCH = {"red car": "both", "car or bus": "either", "-car": "absent", '"red car"': "phrase or expression"}
_OPTIONS = {
    "case_sensitive": ("Match case", "Upper and lower case differ."),
    "whole_word": ("Whole words", "A match may not begin or end inside a word."),
    "power_search": ("PowerSearch", "Several terms at once, and terms that must be absent."),
    "ignores_accents": ("Ignore accents", "é counts as e, and ß as ss."),
    "any_space": ("Any space", "A tab, line break or no-break space counts as a space."),
    "keeps_edge_spaces": ("Keep edge spaces", "Spaces at the ends of the term are part of it."),
}
_OPTIONS_IN_A_ROW = 3


class TermForm(QGroupBox):
    edited = Signal()

    def __init__(self, side: Role) -> None:
        super().__init__(f"The &{side} has")
        self._side, self.term = side, Term()
        self.text, self.mode = QLineEdit(), QComboBox()
        self.text.setAccessibleName(f"Term in the {side}")
        self.mode.setAccessibleName(f"Search mode in the {side}")
        self.problem = plain.label(wrap=True, colour=tone("red").ink)
        self.reminder = plain.label(wrap=True, colour=tone("grey").ink)
        self.reminder.setTextFormat(Qt.TextFormat.RichText)
        self.reminder.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.options: dict[str, QCheckBox] = {}
        line, options, layout = QHBoxLayout(), QGridLayout(), QVBoxLayout(self)
        line.addWidget(self.text, 1)
        line.addWidget(self.mode)
        for number, (field, (text, tip)) in enumerate(_OPTIONS.items()):
            box = self.options[field] = QCheckBox(text)
            box.setToolTip(plain.tooltip(tip))
            box.toggled.connect(partial(self._set, field))
            options.addWidget(box, *divmod(number, _OPTIONS_IN_A_ROW))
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
            self.mode.addItem(_MODES[Mode(mode)] if mode in _MODES else f"Unknown: {mode[:20]}", mode)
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
    hints = (f"<b>{html.escape(sign)}</b> {meaning}".replace(" ", "&nbsp;") for sign, meaning in signs.items())
    return "&nbsp;&nbsp;&nbsp; ".join(hints)
