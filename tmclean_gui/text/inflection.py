"""How the words of a language change their form, as far as matching terms needs to know."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple


class Inflection(NamedTuple):
    longest_ending: int = 3
    endings: frozenset[str] = frozenset()
    """All of them, where they are few enough to list."""
    irregular: Mapping[str, str] = {}
    """Each form with its base form."""
    stem_changes: tuple[tuple[str, str], ...] = ()
    """The end of a base form, with what it becomes before an ending."""
    particles: tuple[str, ...] = ()
    """What is written on to the front of a word and leaves it the same word."""
    compounds: bool = False
    after_compound: str = ""
    """Where compounds are written with spaces, a pattern for words, beside function words, that continue none."""
    derivations: tuple[str, ...] = ()
    """Prefixes that make another word, and not a compound."""
    infixes: tuple[str, ...] = ()
    """What comes between a verb and its separable prefix."""
    changes_initial: bool = False
    citation_ending: str = ""
    """A pattern for what a glossary's form of a word has and running text often lacks."""
    capitalizes_nouns: bool = False


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_ENGLISH_IRREGULAR = (
    "children:child men:man women:woman people:person mice:mouse feet:foot teeth:tooth indices:index matrices:matrix "
    "vertices:vertex appendices:appendix criteria:criterion analyses:analysis diagnoses:diagnosis shelves:shelf "
    "knives:knife halves:half sent:send built:build paid:pay bought:buy sold:sell wrote:write written:write ran:run "
    "chose:choose chosen:choose hid:hide hidden:hide shown:show"
)
_ARABIC = _words("ال و ب ل ك ف لل وال بال كال فال وب ول ولل وبال")
_HEBREW = _words("ה ו ב ל מ ש כ וה וב ול ומ מה שה שב של כש")

_BY_LANGUAGES = {
    "en": Inflection(
        after_compound=r"\w+(?:ed|ly)|now|today|later|again|here|first|using|via|within|without|through|under|over|"
        "during|until|below|above|out|up|down|off|too|might|shall|contains",
        endings=frozenset(_words("s es d ed ing")),
        irregular=dict(pair.split(":") for pair in _words(_ENGLISH_IRREGULAR)),
    ),
    "de lb": Inflection(
        compounds=True,
        derivations=_words("ab an be er ent ver um un zu zer"),
        infixes=("ge", "zu"),
        capitalizes_nouns=True,
    ),
    "nl af": Inflection(compounds=True, derivations=_words("af be her on ont ver"), infixes=("ge",)),
    "da no nb nn sv is fo": Inflection(longest_ending=5, compounds=True, derivations=_words("be an av af")),
    "fi": Inflection(longest_ending=8, compounds=True, stem_changes=(("nen", "se"), ("si", "de"), ("si", "te"))),
    "uk": Inflection(longest_ending=4, stem_changes=(("день", "ня"), ("ік", "оку"), ("іл", "олу"), ("іб", "обу"))),
    "et hu": Inflection(longest_ending=8, compounds=True),
    "tr az kk ky uz tk tt eu ka hy mn ta te kn ml mr": Inflection(longest_ending=8),
    "ru be bg mk pl cs sk sl hr bs sr lt lv ro el sq": Inflection(longest_ending=4),
    "ar": Inflection(particles=_ARABIC),
    "he": Inflection(particles=_HEBREW),
    "id ms": Inflection(particles=_words("di ter ber me mem men meng"), changes_initial=True),
    "cy ga gd br sw zu xh": Inflection(changes_initial=True),
    "ja": Inflection(citation_ending="(?:(?<=..)する|(?<=[\u3400-\u9fff])[ぁ-ん]{0,2}[うくぐすつぬぶむるいな])$"),
    "ko": Inflection(citation_ending="(?<=..)(?:하다|되다|(?<![하되])다)$"),
    "zh": Inflection(citation_ending="(?<=..)的$"),
}


_DETERMINERS = {
    "en": "a an the this these those each every any its their your our his her my",
    "de": "der die das dem den des ein eine einem einen einer eines dieser diese dieses ihr ihre ihren",
    "fr": "le la les l un une des du au aux ce cet cette ces votre vos son sa ses",
    "es": "el la los las un una del al este esta estos estas su sus",
    "it": "il lo la i gli le l un una uno del della dei al alla nel nella questo questa",
    "pt": "o a os as um uma do da dos das no na ao este esta seu sua",
    "nl": "de het een deze dit uw",
}


@cache
def determiners(language: str) -> frozenset[str]:
    """The words that announce a noun. Empty for a language without a list."""
    return frozenset(_DETERMINERS.get(language, "").split())


@cache
def inflection_of(language: str) -> Inflection:
    return next((facts for codes, facts in _BY_LANGUAGES.items() if language in codes.split()), Inflection())
