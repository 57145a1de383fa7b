import unicodedata
from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction, excerpt
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import punctuation_of

_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_JOINERS = "\u200c\u200d"
_ZERO_WIDTH_SPACE = "\u200b"
# U+0080 to U+009F are left to the mojibake check, since they are nearly always misread bytes.
_CLASS = f"[\x00-\x09\x0b\x0c\x0e-\x1f\x7f\xad{_ZERO_WIDTH_SPACE}\u2060\ufeff{_JOINERS}{_DIRECTION_MARKS}]"
_RUN = lazy_pattern(f"{_CLASS}{_CLASS}*")
# What word processors mean by these controls.
_STANDS_FOR = {"\t": " ", "\x0b": " ", "\x0c": " ", "\x1e": "-"}
_NEVER_MEANT = {_ZERO_WIDTH_SPACE, "\ufeff", "\u200e"}
# Latin, Greek and Cyrillic with their punctuation: scripts in which nothing joins and no break needs a hint.
_ALPHABETIC = lazy_pattern("[ -\u052f\u1e00-\u1fff\u2010-\u2027\u202f\ufffc]*")
_RIGHT_TO_LEFT = lazy_pattern("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_RIGHT_TO_LEFT_SCRIPTS = {"Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"}
_BREAKS_BY_HINT = {"Thai", "Laoo", "Khmr", "Mymr", "Tibt"}


class Invisible(CorrectingCheck):
    """A character in the target that cannot be seen: a zero-width space, a byte order mark, a control character.

    They come with text pasted from the web or a PDF. A word with one inside looks right, but no search, glossary or
    spelling checker finds it.

    It leaves alone the joiners that Persian, the Indic scripts and emoji need, direction marks around right-to-left
    text, the zero-width spaces that separate words in Thai or Khmer, and whatever the source has too.

    The fix is safe for a zero-width space, byte order mark or left-to-right mark in Latin, Greek or Cyrillic words.
    It is not safe for what may have been put there on purpose: soft hyphens, joiners, tabs, other controls, and a
    zero-width space that lets a long path break.
    """

    id = "invisible"
    title = "Invisible character"
    severity = Severity.MINOR
    explains = frozenset({"spelling"})

    def run(self, unit: Analysis) -> Iterable[Finding]:
        return self.report(_corrections(unit)) if _RUN.search(unit.target.signs) else ()


def _corrections(unit: Analysis) -> Iterator[Correction]:
    target = unit.target
    text = target.text
    if not _RUN.sub("", text).strip():
        return
    expected = _expected(unit)
    for run in _RUN.finditer(text):
        start, end = run.span()
        before, after = text[start - 1 : start], text[end : end + 1]
        alphabetic = bool(_ALPHABETIC.fullmatch(before + after))
        kept = expected if alphabetic or not _STANDS_FOR.keys().isdisjoint(run[0]) else expected | set(_JOINERS)
        stray = [character for character in run[0] if character not in kept]
        if not stray:
            continue
        new = "".join(character for character in run[0] if character in kept)
        if before.strip() and after.strip():
            new += _STANDS_FOR.get(stray[0], "")
        # After a slash or an underscore, a zero-width space is a place to break the line.
        may_be_hint = bool(before.strip() and after.strip()) and not (before + after).isalpha()
        pasted = (
            (alphabetic or " " in before + after)
            and _NEVER_MEANT.issuperset(run[0])
            and not (may_be_hint and _ZERO_WIDTH_SPACE in run[0])
        )
        safe = pasted or (not start and run[0] == "\ufeff")
        name = unicodedata.name(stray[0], "tab" if stray[0] == "\t" else "control character").lower()
        place = _RUN.sub("", excerpt(target, start, end))
        message = f"Target has U+{ord(stray[0]):04X} ({name}) at {place}."
        yield Correction(message, target.edit(start, end, new), safe)


def _expected(unit: Analysis) -> set[str]:
    """The invisible characters that have a reason to be in this target."""
    source, target = unit.sides
    expected = set("".join(_RUN.findall(source.text))) | set(unit.conventions.typography.break_hints)
    if target.language.script in _RIGHT_TO_LEFT_SCRIPTS or _RIGHT_TO_LEFT.search(target.text):
        expected |= set(_DIRECTION_MARKS)
    if target.language.script in _BREAKS_BY_HINT or not punctuation_of(target.language).known:
        expected |= {_ZERO_WIDTH_SPACE, "\u2060"}
    return expected
