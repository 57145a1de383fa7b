from collections.abc import Iterable, Iterator

from rapidfuzz.distance import Postfix, Prefix

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction, excerpt
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.text.misreading import looks_misread, reread
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG

_BETWEEN_TAGS = lazy_pattern(f"[^{TAG}]+")
_LONE_RUN = lazy_pattern(r"(?<![^\s\"'(`\ufffc])[^\x00-\x7f]++(?![A-Za-z])")
_LOST = lazy_pattern(r"\ufffd+")


class Mojibake(CorrectingCheck):
    """Text that was read in the wrong encoding, such as “GrÃ¶ÃŸe” for “Größe”.

    Such a unit never matches again, and spoils every translation that it is pasted into. The check looks at both
    sides. It also finds “�”, which stands where a character was lost for good, and Cyrillic, Greek, Chinese and
    other scripts that an old tool stored as Western letters.

    It leaves alone real letters that only look suspicious, as in the Portuguese “NÃO”.

    The fix is safe where reading the same bytes again gives plausible text with nothing guessed. It is not safe where
    bytes are missing, or where both sides show the same sequence on its own, as a text about encodings would.
    """

    id = "mojibake"
    title = "Wrong encoding"
    severity = Severity.MINOR
    # Misread bytes look like symbols, digits, quotes and spaces. Mending those first would destroy the evidence.
    explains = frozenset(
        {"wrong-language", "mixed-script", "garbled", "spelling", "length-ratio", "number", "unit", "alphanumeric"}
        | {"invisible", "normalization", "edge-space", "double-space", "punctuation-space", "end-punctuation"}
        | {"repeated-punctuation", "quote", "quote-style", "capitalization", "glued-words", "repeated-characters"}
    )

    def run(self, unit: Analysis) -> Iterable[Finding]:
        source, target = unit.sides
        if not (looks_misread(target.text, target.language) or looks_misread(source.text, source.language)):
            return ()
        # Each side has its own finding, since a working file's source may not be fixed.
        return [*self._findings(target, source), *self._findings(source, target)]

    def _findings(self, side: Side, other: Side) -> list[Finding]:
        if not looks_misread(side.text, side.language):
            return []
        findings = self.report(_corrections(side, other))
        if lost := [side.span(*run.span()) for run in _LOST.finditer(side.text)]:
            place = excerpt(side, lost[0].start, lost[0].end)
            findings.append(self.finding(f"{side.role.capitalize()} has lost a character in {place}.", lost))
        return findings


def _corrections(side: Side, other: Side) -> Iterator[Correction]:
    shown_as_example = bool(set(_LONE_RUN.findall(side.text)) & set(_LONE_RUN.findall(other.text)))
    for run in _BETWEEN_TAGS.finditer(side.text):
        mended, certain = reread(run[0], side.language)
        if mended == run[0] or TAG in mended:
            continue
        head = Prefix.similarity(run[0], mended)
        tail = Postfix.similarity(run[0][head:], mended[head:])
        start, end = run.start() + head, run.end() - tail
        meant = mended[:head].rpartition(" ")[2][-16:] + mended[head:].partition(" ")[0][:24]
        message = f"{side.role.capitalize()} has {excerpt(side, start, start + 1)} for “{meant}”."
        yield Correction(
            message, side.edit(start, end, mended[head : len(mended) - tail]), certain and not shown_as_example
        )
