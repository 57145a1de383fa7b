import re
from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.spelling_habits import DOUBLED_AFTER_COMMA, DOUBLED_WORDS, SCRIPTS_WITH_CAPITALS

_SUSPECT = lazy_pattern(r" ([^ ]++) \1(?!\w)")
_REPEAT = lazy_pattern(r"(?<![^\s(“„«\"¿¡\ufffc])([^\W\d_]++)(?: \1(?![\w'’/&-]|\.\w))++", re.IGNORECASE)
_REPEAT_IN_SOURCE = lazy_pattern(r"\b([^\W\d]++)\W{1,3}\1\b", re.IGNORECASE)
_CLAUSE_START = lazy_pattern(r"[,(–] ?(?:\w+ )?\Z|\b(?:und|oder) \Z")


class RepeatedWord(CorrectingCheck):
    """The same word twice in a row in the target: “Pulse el el botón rojo.”

    The eye skips such a slip, so it survives proofreading.

    It leaves alone the doubles that a language has, such as French “nous nous” or German “, die die”, names such as
    “Bora Bora”, and units whose source repeats a word too. It does not run for languages that double words freely,
    such as Indonesian, Hindi or Turkish.

    The fix drops the second word, and is never applied unattended.
    """

    id = "repeated-word"
    title = "Repeated word"
    severity = Severity.MINOR

    def run(self, unit: Analysis) -> Iterable[Finding]:
        target = unit.target
        if target.language.primary not in DOUBLED_WORDS:
            return ()
        text = f" {target.text.lower()}".replace("\xa0", " ")
        return self.report(_corrections(unit)) if _SUSPECT.search(text) else ()


def _corrections(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    language = target.language.primary
    if _REPEAT_IN_SOURCE.search(source.prose):
        return
    for repeat in _REPEAT.finditer(target.prose):
        first, second = repeat[0].split(" ")[:2]
        start = repeat.start()
        # A source with capitals would repeat a name too.
        may_be_name = not second.islower() and (len(second) == 1 or source.language.script not in SCRIPTS_WITH_CAPITALS)
        if (
            first.lower() in DOUBLED_WORDS[language]
            or may_be_name
            or (first != second and (start or not second.islower()))
        ):
            continue
        after_comma = _CLAUSE_START.search(target.text, max(start - 20, 0), start) or (not start and first != second)
        if after_comma and second in DOUBLED_AFTER_COMMA.get(language, ()):
            continue
        yield Correction(f"Target repeats “{second}”.", target.edit(start, repeat.end(), first))
