"""What looks like a typing slip in one language and is correct in another."""

from functools import cache

from babel import Locale, UnknownLocaleError

CAPITALIZES_NOUNS = {"de", "lb", "gsw", "nds"}
# Georgian has capitals in Unicode, but does not start sentences with them.
SCRIPTS_WITH_CAPITALS = {"Latn", "Cyrl", "Grek", "Armn"}
# A name keeps its capital behind a prefix: Irish "bhFrainc", Zulu "isiZulu", Shona "muHarare".
PREFIXES_NAMES = {
    "ga",
    "gd",
    "zu",
    "xh",
    "ss",
    "nd",
    "nr",
    "sn",
    "st",
    "tn",
    "nso",
    "ve",
    "ts",
    "bem",
    "ny",
    "rw",
    "lg",
}

ONE_LETTER_WORDS_ABOUND = {"mi", "sm", "to", "ty", "haw", "fj", "tn", "st", "nso", "ve", "yo", "ig", "wo", "ff", "shi"}

# Only languages that do not double words freely are listed; Indonesian, Hindi, Turkish and many others do.
DOUBLED_WORDS = {
    language: frozenset(words.split())
    for language, words in {
        "be": "",
        "bg": "се си го",
        "bs": "je da",
        "ca": "es que",
        "cs": "se je to tak",
        "da": "det der de for om i så en",
        "de": "sie ihr ist sein essen",
        "el": "το του της τους τα σιγά ίσα κάτω πάνω πρώτα",
        "en": "had that is do her so very no",
        "es": "para como sobre",
        "et": "on see",
        "fi": "se on sitä",
        "fr": "nous vous faire très en",
        "gl": "a para como",
        "hr": "je da",
        "hu": "az is",
        "is": "á að það við",
        "it": "piano pian passo via poco così man quasi appena molto sei",
        "lt": "",
        "lv": "",
        "mk": "се си",
        "nb": "det de for om i så en",
        "nl": "dat die je het zijn ze was is we in op aan voor over meer",
        "nn": "det dei for om i så",
        "no": "det de for om i så en",
        "pl": "to nie",
        "pt": "se para como",
        "ro": "mai a ai care de",
        "ru": "",
        "sk": "sa je to si tak",
        "sl": "je da",
        "sr": "je da је да",
        "sv": "det de för om i så på var en till med",
        "uk": "",
    }.items()
}
# "Der Mann, der der Frau half": a relative pronoun meets the same word as an article.
DOUBLED_AFTER_COMMA = {"de": frozenset({"der", "die", "das", "den", "dem"})}

# Compounds and endings bring three of a letter together: Schifffahrt, copiii, jäääär.
TRIPLED_LETTERS = {
    "de": "eflmnprst",
    "lb": "eflmnprst",
    "et": "aeiouäöüõ",
    "is": "lnst",
    "ro": "i",
    "ru": "е",
    **dict.fromkeys(("tt", "ba", "kk"), "лст"),
    **dict.fromkeys(("fil", "tl", "ty", "sm", "to", "mi", "fj", "ee", "wo"), "aeiou"),
}


@cache
def always_capitalized(language: str) -> frozenset[str]:
    """Days, months and languages, as this language writes them. Others may write them in lower case."""
    try:
        locale = Locale.parse(language)
    except (UnknownLocaleError, ValueError):
        return frozenset()
    calendars = (names["format"][width] for names in (locale.days, locale.months) for width in ("wide", "abbreviated"))
    return frozenset(name for names in (*calendars, locale.languages) for name in names.values())
