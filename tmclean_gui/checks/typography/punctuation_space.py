import re
from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction, excerpt
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.letters import LOWER, UPPER
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import SPACES, Mark, is_word_character, punctuation_of
from tmclean_gui.text.segment import TAG, TagKind

_SPACE = f"[{SPACES}]"
_FULL_WIDTH = "。，、：；？！"
_SUSPECT = lazy_pattern(rf"[,.:;?!،؛؟(){_FULL_WIDTH}](?:(?<={_SPACE}[^(])|(?<=\() |(?<=[,.;?!،])[^\W\d])")
_FRENCH_SUSPECT = lazy_pattern(rf"[:;?!«»](?:(?<=[^{SPACES}][^«])|(?<=«)\S)")

_SPACE_BEFORE = lazy_pattern(
    rf"(?P<space>{_SPACE}(?<=[^\s,.:;?!(=+*/<>|–—-].){_SPACE}?)"
    rf"(?P<mark>[,.:;?!،؛؟](?=[\"”“’»){TAG}]{{0,3}}(?:\s(?![.,])|\Z))|\)|[{_FULL_WIDTH}])"
)
_SPACE_AFTER_BRACKET = lazy_pattern(r"(?<![:;-]\()(?<=\()(?P<space> )(?=\w)")
_NO_SPACE_BEFORE = lazy_pattern(
    rf"(?<=[\w)\]”\"»%°€{TAG}])(?P<mark>[:;?!])[?!]{{0,3}}(?=[\"”»){TAG}]{{0,3}}(?:\s|\Z))"
    rf"|(?<=[\w.?!)])(?P<closing>»)(?!\w)|(?<!\w«)(?<=«)(?=\w)"
)
_NOT_CODE = r"[^\s,،=_/(`:\ufffc]"
_NO_SPACE_AFTER = lazy_pattern(
    rf"(?<![^\s(])(?:{_NOT_CODE}{{2,60}}+(?<![\d.])[,،](?=[^\W\d_]{_NOT_CODE}{{0,60}}+[,:]?(?!\S))"
    rf"|[^\W\d_]{{2,30}}+(?<=[{LOWER}]{{3}})[.?!;](?=[{UPPER}][{LOWER}]{{1,30}}+,?\s))"
)
_MARK_BEFORE_WORD = lazy_pattern(rf"[,،.?!;](?:(?<=[,،])[^\W\d_]|[{UPPER}][{LOWER}])")
_CLOSE_MARK = lazy_pattern(r"(?<=[^\s,.:;?!])[^\w\s](?!\S)|[。，、：；？！]")
_LOOSE_MARK = lazy_pattern(r"""(?<![^\s"'“„«`(\ufffc])[^\w\s]""")
_WORD_WITH_MARK = lazy_pattern(r"\b\w++[:;?!]")
_JOINED_WORDS = lazy_pattern(r"\b\w++[,.?!;](?=\w)")


class PunctuationSpace(CorrectingCheck):
    """A space too many or too few at a punctuation mark, by the rules of the target language.

    It finds a space before a comma or inside brackets (“den Deckel , und”), a missing one after a comma or between
    sentences, and in French a missing no-break space before : ; ? ! and inside « ». Canadian French needs that space
    only at a colon and guillemets.

    It leaves alone links, times, ratios, file names, smileys, whatever the source spaces the same way, and any
    spacing that is common in this memory.

    The fix is safe where the mark follows a word and the source has the same mark as plain punctuation. For French
    ; ? and ! the rest of the memory must also show the habit. It is not safe beside a tag, or after a mark.
    """

    id = "punctuation-space"
    title = "Spacing at punctuation"
    severity = Severity.MINOR

    def run(self, unit: Analysis) -> Iterable[Finding]:
        text = unit.target.text
        rules = punctuation_of(unit.target.language)
        if not (_SUSPECT.search(text) or (rules.space_required and _FRENCH_SUSPECT.search(text))):
            return ()
        corrections = [*_extra_spaces(unit), *_missing_before(unit), *_missing_after(unit)]
        return self.report(sorted(corrections, key=lambda correction: correction.edit.start))


def _extra_spaces(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    rules = punctuation_of(target.language)
    allowed = rules.space_allowed + unit.conventions.typography.often_spaced
    text = target.prose
    gaps = [gap for gap in _SPACE_BEFORE.finditer(text) if gap["mark"] not in allowed]
    if gaps:
        loose, close = _marks_of_source(unit)
    for gap in gaps:
        start, end = gap.span("space")
        mark = rules.mark_of(gap["mark"]) or gap["mark"]
        is_ratio = mark is Mark.COLON and text[start - 1].isdigit() and text[end + 2 : end + 3].isdigit()
        # Chinese and Japanese often set Latin words and tags off with spaces on both sides.
        sets_off = gap["mark"] in _FULL_WIDTH + ")" and not rules.spaces_words and text[start - 1] in TAG + "”"
        if mark in loose or is_ratio or sets_off:
            continue
        safe = rules.known and mark in close and is_word_character(text[start - 1]) and gap["mark"] != ")"
        message = f"Target has a space before “{gap['mark']}” in {excerpt(target, start, end)}."
        yield Correction(message, target.edit(start, end), safe)
    if "( " in text and "( " not in source.text:
        for gap in _SPACE_AFTER_BRACKET.finditer(text):
            message = f"Target has a space after “(” in {excerpt(target, *gap.span())}."
            yield Correction(message, target.edit(*gap.span()))


def _marks_of_source(unit: Analysis) -> tuple[set[str], set[str]]:
    """The marks that stand apart in the source, as in "Press ? for help", and those that just punctuate it."""
    source = unit.source
    rules = punctuation_of(source.language)
    loose, close = (set(pattern.findall(source.text)) for pattern in (_LOOSE_MARK, _CLOSE_MARK))
    # A space that the source's own language asks for is no oddity, and must not be copied.
    regular = loose & set(rules.space_allowed) if rules.space_required else set()
    if not re.search(r"\s\)", source.text):
        loose.discard(")")
    if not re.search(r"""[\s"'“`(]\.""", source.text):
        loose.discard(".")
    return {rules.mark_of(m) or m for m in loose - regular}, {rules.mark_of(m) or m for m in close | regular}


def _missing_before(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    habits = unit.conventions.typography
    required = habits.spaced_marks(punctuation_of(target.language))
    if not required:
        return
    text = target.prose
    places = [place for place in _NO_SPACE_BEFORE.finditer(text) if (place["mark"] or "»") in required]
    if not places:
        return
    copied = set(_WORD_WITH_MARK.findall(source.text))
    tags = dict(target.segment.placed_tags())
    punctuating = _marks_of_source(unit)[1]
    for place in places:
        at, mark = place.start(), place["mark"]
        word = _WORD_WITH_MARK.search(text[max(at - 30, 0) : at + 1].rpartition(" ")[2])
        is_copied = word is not None and word[0] in copied
        # "C:", "mailto:" and "Yahoo!" are names; "Options:" is a label that happens to be the same.
        if word and is_copied and (word[0].islower() or len(word[0]) == 2 or mark != ":" or " " in text[:at]):
            continue
        # The space may stand before a formatting tag, and a tag straight after a word may be the space.
        if at - 1 in tags and (tags[at - 1].kind is TagKind.STANDALONE) != text[at - 2 : at - 1].isspace():
            continue
        if mark == ";" and "&" in text[max(at - 10, 0) : at]:
            continue
        settled = mark == ":" or (bool(mark) and mark in habits.always_spaced)
        after_word = text[at - 1].isalpha() or text[at - 1] in ")»"
        safe = settled and after_word and not is_copied and punctuation_of(target.language).mark_of(mark) in punctuating
        where = f"before “{mark or place['closing']}”" if place[0] else "after “«”"
        message = f"Target has no space {where} in {excerpt(target, at, at)}."
        yield Correction(message, target.edit(at, at, habits.no_break_space), safe)


def _missing_after(unit: Analysis) -> Iterator[Correction]:
    source, target = unit.sides
    rules = punctuation_of(target.language)
    if not (rules.spaces_words and rules.known and _MARK_BEFORE_WORD.search(target.prose)):
        return
    places = list(_NO_SPACE_AFTER.finditer(target.prose))
    if not places:
        return
    joined_in_source = {word[-1] for word in _JOINED_WORDS.findall(source.prose) if word[-2].isalpha()}
    for place in places:
        at, mark = place.end(), place[0][-1]
        # "Yandex.Translate" is a name; a sentence has more than one word.
        is_name = mark == "." and not place.start()
        if mark not in joined_in_source and not is_name:
            message = f"Target has no space after “{mark}” in {excerpt(target, at, at)}."
            yield Correction(message, target.edit(at, at, " "))
