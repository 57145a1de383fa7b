import re
from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction, excerpt
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import is_word_character

_RUN = lazy_pattern(r"(?<=\S)[ \xa0]{2,}+(?=\S)")
_SOURCE_GAP = lazy_pattern(r"(?<=\S)(?:\s{2,}+|[\t\u3000])(?=\S)")
_SENTENCE_END = lazy_pattern(r"""[.?!。]["'”’»)]?\Z""")
_LAYOUT = lazy_pattern(r"[\n\t`=|{};]")


class DoubleSpace(CorrectingCheck):
    """Two or more spaces in a row inside the target.

    They are hard to see, and come back with every match: “Öffnen Sie das  Ventil.”

    It leaves alone indents, a target whose source has such gaps too, and two spaces after a sentence where the source
    or the rest of the memory is typed that way.

    The fix is safe for two ordinary spaces between words of running text. It is not safe for wider gaps or a gap
    after a colon, which may line up columns, nor beside a tag or in text that looks like code.
    """

    id = "double-space"
    title = "Double space"
    severity = Severity.MINOR

    def run(self, unit: Analysis) -> Iterable[Finding]:
        text = unit.target.text
        if "  " in text or ("\xa0" in text and (" \xa0" in text or "\xa0 " in text)):
            return self.report(_corrections(unit))
        return ()


def _corrections(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    source_gaps = [_follows_sentence(gap) for gap in _SOURCE_GAP.finditer(source.text)]
    if not all(source_gaps):
        return
    wide_sentences = bool(source_gaps) or unit.conventions.typography.two_spaces_after_sentence
    text = target.prose
    runs = [run for run in _RUN.finditer(text) if not (wide_sentences and _follows_sentence(run))]
    # Several gaps among few words are columns.
    running_text = not _LAYOUT.search(text) and (len(runs) == 1 or text.count(" ") > 4 * len(runs))
    for run in runs:
        start, end = run.span()
        before, after = text[start - 1], text[end]
        between_words = (is_word_character(before) or before in ",.?!)”»") and (after.isalnum() or after in "(„“«¿¡")
        safe = running_text and run[0] == "  " and between_words and not (before + after).isdigit()
        message = f"Target has {end - start} spaces in a row in {excerpt(target, start, end)}."
        yield Correction(message, target.edit(start, end, "\xa0" if "\xa0" in run[0] else " "), safe)


def _follows_sentence(gap: re.Match[str]) -> bool:
    return len(gap[0]) == 2 and bool(_SENTENCE_END.search(gap.string, max(gap.start() - 2, 0), gap.start()))
