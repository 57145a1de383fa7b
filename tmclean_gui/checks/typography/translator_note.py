import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import threshold
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.text.notes import NOTE_IN_BRACKETS, TODO_IS_A_WORD
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG

_OPENING = lazy_pattern(r"[(\[（【]")
_QUESTION_MARKS = lazy_pattern("[?？]{3}")
_BARE_NOTE = lazy_pattern(r"(?<![\w.])(?:TODO|FIXME|TBD)\b(?::[^\n\ufffc.]{0,200}+\.?)?|[?？]{3,}+")
_NOTE_IN_SOURCE = lazy_pattern(r"(?i)\b(?:to[ -]?do|fixme|tb[dc]|sic|to be de\w+)\b|[?？]{2}|ママ|原文")
_SPACE_BEFORE_TEXT = lazy_pattern(r" (?!TODO|FIXME|TBD)[\w¿¡\"“„«]")
_ASIDE = lazy_pattern(r"[(（]([^()（）\ufffc]{2,120}+)[)）]")
_ACRONYM = lazy_pattern(r"\b[A-Z]{2,6}\b")
_ACRONYM_BEFORE = lazy_pattern(r"(?<![A-Za-z])([A-Z]{2,6}) ?\Z")


@dataclass(frozen=True)
class TranslatorNote(CorrectingCheck):
    """A remark by the translator that was left in the target: “[TODO: prüfen]”, “[sic]”, “???”, “(N.d.T.)”.

    It belonged to one job, and would reach the next client with the match. For MT training the check also finds an
    acronym that only the target spells out in brackets, which would teach a model to invent such additions.

    It leaves alone a remark that the source has too, and the Spanish word “TODO”.

    The fix removes the remark, and is never applied unattended.
    """

    id = "translator-note"
    title = "Translator's note"
    severity = Severity.MINOR
    explains = frozenset(
        {"end-punctuation", "repeated-punctuation", "punctuation-space", "all-caps", "spelling"}
        | {"addition", "length-ratio", "sentence-count"}
    )

    expanded_acronyms: bool = threshold(False, "Also report an acronym that only the target spells out in brackets.")

    def run(self, unit: Analysis) -> Iterable[Finding]:
        if not (_OPENING.search(unit.target.signs) or _may_have_bare_note(unit.target)):
            return ()
        return self.report(_notes(unit)) or (self.report(_expansions(unit)) if self.expanded_acronyms else ())


def _may_have_bare_note(side: Side) -> bool:
    text = side.text
    return "TODO" in text or "FIXME" in text or "TBD" in text or bool(_QUESTION_MARKS.search(side.signs))


def _notes(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    notes = list(NOTE_IN_BRACKETS.finditer(target.prose))
    if _may_have_bare_note(target):
        outside_brackets = NOTE_IN_BRACKETS.sub(lambda note: TAG * len(note[0]), target.prose)
        notes = sorted([*notes, *_bare_notes(unit, outside_brackets)], key=re.Match.start)
    if not notes or NOTE_IN_BRACKETS.search(source.text) or _NOTE_IN_SOURCE.search(source.text):
        return
    for note in notes:
        yield _removal(target, note, f"Target has the note “{note[0][:60]}”, source has none.")


def _bare_notes(unit: Analysis, text: str) -> Iterator[re.Match[str]]:
    source, target = unit.sides
    for note in _BARE_NOTE.finditer(text):
        if note[0] == "TODO" and (target.language.primary in TODO_IS_A_WORD or not _is_outside_sentence(note)):
            continue
        # After a question, "???" is only emphasis.
        if note[0][0] not in "?？" or not ("?" in source.text or "？" in source.text) or _stands_alone(note):
            yield note


def _is_outside_sentence(note: re.Match[str]) -> bool:
    """Inside one, "TODO" may be a name."""
    return not note.start() or note.end() == len(note.string) or note.string[note.start() - 2] in ".?!"


def _stands_alone(note: re.Match[str]) -> bool:
    return not note.string[note.start() - 1 : note.start()].isalnum()


def _expansions(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    acronyms = set(_ACRONYM.findall(source.text))
    if not acronyms or _ASIDE.search(source.text):
        return
    for aside in _ASIDE.finditer(target.prose):
        before = _ACRONYM_BEFORE.search(target.text, max(aside.start() - 8, 0), aside.start())
        if before and before[1] in acronyms and not aside[1].isupper() and not any(map(str.isdigit, aside[1])):
            yield _removal(target, aside, f"Only the target spells out {before[1]}: “{aside[1]}”.")
        elif aside[1] in acronyms:
            yield _removal(target, aside, f"Only the target spells out {aside[1]}.")


def _removal(target: Side, note: re.Match[str], message: str) -> Correction:
    start, end = note.span()
    # One space goes with the note. Only a word after it shows that no other note will claim that space.
    if target.text[start - 1 : start] == " ":
        start -= 1
    elif not start and _SPACE_BEFORE_TEXT.match(target.text, end):
        end += 1
    return Correction(message, target.edit(start, end))
