"""Tells text that needs translating from names, codes and addresses."""

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.completeness.vocabulary import LETTERS, KnownWords, known_words
from tmclean_gui.text.common_words import function_words
from tmclean_gui.text.language import Language
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG

# A word that stands free, and is not part of a path, an option or an identifier.
PLAIN_WORD = lazy_pattern(
    rf"""(?<![^\s(“"„«‘'¿¡{TAG}]){LETTERS}++(?:['’-]{LETTERS}++){{0,3}}(?=[.,;:!?…)"”“»’']{{0,4}}(?:[\s{TAG}]|$))"""
)
_CODE = lazy_pattern(r"[=_{}|\\]|\w[(\[](?!s\))|::|->|^\s?(?:[$>#]|\.\. )|(?<!\S)(?:--?[a-z]|\.{0,2}/[a-z])")
_SENTENCE_END = lazy_pattern(rf"(?:[?!]|(?:\w{{4}}|^[^.]*)\.)[\s\"”»{TAG}]{{0,5}}$")
_CLITIC = lazy_pattern("n['’]t|['’]")
_HAN = lazy_pattern("[\u3400-\u9fff]")
_KANA_OR_HANGUL = lazy_pattern("[\u3041-\u30ff\uac00-\ud7a3]")
_NOT_LATIN = lazy_pattern(r"[^\W\d_\x00-\u02ff\u1e00-\u1eff]")
_WITH_HAN = frozenset({"Hans", "Hant", "Hani", "Jpan"})
_LONGEST_HAN_NAME = 9
_LONGEST_WITHOUT_GRAMMAR = 4

# Between these, whole sentences can rightly be the same.
_CLOSE_LANGUAGES = (
    {"bs", "hr", "sr", "sh", "cnr"},
    {"no", "nb", "nn", "da"},
    {"id", "ms"},
    {"fa", "prs"},
    {"zh", "yue", "cmn"},
    {"fil", "tl"},
    {"es", "gl", "ast"},
    {"pt", "gl"},
    {"ar", "arb"},
)


def may_share_sentences(source: Language, target: Language) -> bool:
    codes = {source.primary, target.primary}
    return source.code == target.code or (
        "und" not in codes and (len(codes) == 1 or any(codes <= close for close in _CLOSE_LANGUAGES))
    )


def words_known_in(unit: Analysis) -> KnownWords:
    return known_words(unit.conventions.vocabulary, unit.source.language.primary, unit.target.language.primary)


def needs_translating(unit: Analysis) -> bool:
    """Whether the source could not stand as its own translation."""
    text = unit.source.prose
    scripts = unit.source.language.script, unit.target.language.script
    foreign_letters = len(_NOT_LATIN.findall(text))
    if set(scripts) <= _WITH_HAN and foreign_letters:
        # Chinese and Japanese share many names and terms.
        return bool(_KANA_OR_HANGUL.search(text)) or len(_HAN.findall(text)) > _LONGEST_HAN_NAME
    if scripts[0] not in ("Latn", "", scripts[1]):
        # Even names are transcribed out of such a script, and what is in Latin letters was foreign to begin with.
        return foreign_letters >= (2 if scripts[0] in _WITH_HAN or scripts[0] == "Kore" else 4)
    if foreign_letters and not any(map(str.isupper, text)) and text == text.upper():
        return len(text.split()) >= 4 and foreign_letters >= 10
    return _reads_as_prose(text, words_known_in(unit), function_words(unit.source.language.primary))


def _reads_as_prose(text: str, known: KnownWords, grammar: frozenset[str]) -> bool:
    written = PLAIN_WORD.findall(text)
    tokens = text.replace(TAG, " ").split()
    if not written or len(written) * 2 < len(tokens):
        return False
    words = {_stem(word) for word in written}
    translated, grammatical = len(words & known.translated), len(words & grammar)
    if _CODE.search(text):
        return len(written) >= max(6, 0.75 * len(tokens)) and grammatical >= 2 and translated >= 3
    if grammar and len(words) > _LONGEST_WITHOUT_GRAMMAR and not translated and not grammatical:
        return False  # a motto or a citation in another language
    if len(words) == 1:
        # A lone word in lower case or in capitals is often a keyword.
        return translated == len(tokens) and written[0].istitle() and len(written[0]) > 3
    is_sentence = not written[0].islower() and bool(_SENTENCE_END.search(text))
    ordinary = {_stem(word) for word in written[1:] if word.islower()} - grammar - known.kept
    if not ordinary:
        # A heading or a name. “Bank of America” is a name because its other words are not known to be translated.
        return translated == len(words) or translated >= 4 or (is_sentence and translated >= 2)
    if written[0].islower() and not grammatical:
        return translated == len(words) > 2  # or else a command line, or a list of keywords
    return is_sentence or 2 * translated + len(ordinary - known.translated) >= 4


def _stem(word: str) -> str:
    """In lower case, and without what an apostrophe adds: “they” for “They're”."""
    return _CLITIC.split(word.lower())[0]
