import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.completeness.translatable import may_share_sentences, words_known_in
from tmclean_gui.checks.completeness.vocabulary import LETTERS, KnownWords
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.common_words import function_words
from tmclean_gui.text.length import UNSPACED_LETTERS, word_count
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG, TagKind

_WORD = lazy_pattern(rf"{LETTERS}++(?:['’-]{LETTERS}++){{0,3}}")
_BETWEEN_WORDS = lazy_pattern(r"""[\d,.;:!?%"']{0,8}(?:\s[\d,.:%$€£–—-]{1,12})?\s{1,2}["']?""")
_UNSPACED_RUN = lazy_pattern(f"[{UNSPACED_LETTERS}][{UNSPACED_LETTERS}、，]{{5,}}")
_UNSPACED_SCRIPTS = frozenset({"Hans", "Hant", "Hani", "Jpan", "Thai", "Laoo", "Khmr", "Mymr", "Tibt"})
_CITED = lazy_pattern(
    r"""[(（\[][^()（）\[\]]{1,300}+[)）\]] | ["“„«»「『《〈”][^"“”„«»「」『』《》〈〉]{1,300}+["”“»«」』》〉]
    | (?<!\w)['‘‚][^'‘’]{1,300}+['’‘] | `[^`]{1,300}+` | \*[^*]{1,300}+\*""",
    re.VERBOSE,
)
_CODE = lazy_pattern(r"[={}]|\w\(\)|^>>>|^\$ ")
_LEAD = lazy_pattern(r"\b[a-z]{2,}[,:]? \Z")
_LONGEST_LEAD = 20
_FEWEST_KNOWN = 2
_FEWEST_AMONG_NAMES = 3
_LONGEST_SMALL_IN_TITLES = 4
_LONGEST_QUOTED = 60


@dataclass(frozen=True)
class LeftoverSource(UnitCheck):
    """A run of source-language words left in the target.

    The translator typed over the source and stopped short, or a fuzzy match was only partly edited: “Drücken Sie die
    Taste and wait for the light”. The run must also be in the source, and must read as part of a sentence.

    Names and titles with capitals are left alone. So is whatever the target cites, in quotes, in brackets or between
    a pair of tags, as with the messages of a program that has not been translated.
    """

    id = "leftover-source"
    title = "Source text left over"
    severity = Severity.MAJOR
    risk = 0.6
    explains = frozenset({"wrong-language", "garbled", "spelling", "negation", "length-ratio", "addition"})

    fewest_words: int = threshold(4, "The fewest words that make a run.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if source.language.script in _UNSPACED_SCRIPTS:
            runs = self._unspaced_runs(unit)
        else:
            runs = self._spaced_runs(unit, words_known_in(unit))
        if runs and not may_share_sentences(source.language, target.language):
            start, end = runs[0]
            quoted = target.text[start:end][:_LONGEST_QUOTED] + "…" * (end - start > _LONGEST_QUOTED)
            yield self.finding(f"“{quoted}” is left over from the source.", (target.span(*run) for run in runs))

    def _unspaced_runs(self, unit: Analysis) -> list[tuple[int, int]]:
        if unit.target.language.script in _UNSPACED_SCRIPTS or not _UNSPACED_RUN.search(unit.target.signs):
            return []
        return [
            run.span()
            for run in _UNSPACED_RUN.finditer(_uncited(unit))
            if word_count(run[0]) >= self.fewest_words and run[0] in unit.source.text
        ]

    def _spaced_runs(self, unit: Analysis, known: KnownWords) -> list[tuple[int, int]]:
        source, target = unit.sides
        if known.telltale.isdisjoint(target.tokens):
            return []
        # The inner words of a run are neighbours on both sides, which few clean pairs have.
        if set(pairwise(target.tokens)).isdisjoint(pairwise(source.tokens)) or _CODE.search(source.prose):
            return []
        source_words = _WORD.findall(source.prose.lower())
        neighbours = set(pairwise(source_words))
        text = _uncited(unit)
        runs: list[list[re.Match[str]]] = []
        for word in _WORD.finditer(text):
            last = runs[-1][-1] if runs else None
            if (
                last
                and (last[0].lower(), word[0].lower()) in neighbours
                and _BETWEEN_WORDS.fullmatch(text, last.end(), word.start())
            ):
                runs[-1].append(word)
            else:
                runs.append([word])
        grammar = function_words(source.language.primary)
        return [
            (run[0].start(), run[-1].end())
            for run in runs
            if len(run) >= self.fewest_words and _is_phrase([word[0] for word in run], known, grammar)
        ]


def _is_phrase(words: list[str], known: KnownWords, grammar: frozenset[str]) -> bool:
    """A title such as “The Lord of the Rings” has a capital on all but its smallest words."""
    small = [word for word in words if word == word.lower() and word not in known.kept]
    translated = sum(word.lower() in known.translated for word in words if word in small or word is words[0])
    if translated < _FEWEST_KNOWN:
        return False
    has_content = any(word not in grammar for word in small)
    if len(small) * 2 >= len(words) and (has_content or len(small) == len(words)):
        return True
    # Names may outnumber the words between them, which are then more, and more varied, than a title's.
    joining = known.translated.intersection(small)
    is_title_case = not has_content and all(len(word) <= _LONGEST_SMALL_IN_TITLES for word in small)
    return not is_title_case and len(joining) + has_content >= _FEWEST_AMONG_NAMES


def _uncited(unit: Analysis) -> str:
    """The target's prose with whatever it cites masked as tags."""
    source = unit.source.prose.lower()

    def masked(cited: re.Match[str]) -> str:
        # A quotation that is partly translated was meant to be translated.
        is_speech = cited[0][0] not in "(（[`*" and cited[0][1:-1].strip(" \xa0\u202f.,").lower() not in source
        # So was one that the source's own words lead up to.
        lead = _LEAD.search(cited.string, max(0, cited.start() - _LONGEST_LEAD), cited.start())
        is_led = lead is not None and cited[0][0] in "\"'“‘" and (lead[0] + cited[0][:_LONGEST_LEAD]).lower() in source
        return cited[0] if is_speech or is_led else TAG * len(cited[0])

    text = _CITED.sub(masked, unit.target.prose)
    pieces: list[str] = []
    done = 0
    opened: int | None = None
    for at, tag in unit.target.segment.placed_tags():
        # Tags around the whole segment are its formatting.
        if tag.kind is TagKind.CLOSE and opened is not None and at - opened < len(text.strip(TAG)) - 2:
            pieces += text[done:opened], TAG * (at - opened)
            done = at
        opened = at if tag.kind is TagKind.OPEN and tag.compared else None
    return "".join(pieces) + text[done:]
