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
    particles: tuple[str, ...] = ()
    """What is written on to the front of a word and leaves it the same word."""
    compounds: bool = False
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
    "fi et hu": Inflection(longest_ending=8, compounds=True),
    "tr az kk ky uz tk tt eu ka hy mn ta te kn ml mr": Inflection(longest_ending=8),
    "ru uk be bg mk pl cs sk sl hr bs sr lt lv ro el sq": Inflection(longest_ending=4),
    "ar": Inflection(particles=_ARABIC),
    "he": Inflection(particles=_HEBREW),
    "id ms": Inflection(particles=_words("di ter ber me mem men meng"), changes_initial=True),
    "cy ga gd br sw zu xh": Inflection(changes_initial=True),
    "ja": Inflection(citation_ending="(?:(?<=..)する|(?<=[\u3400-\u9fff])[ぁ-ん]{0,2}[うくぐすつぬぶむるいな])$"),
    "ko": Inflection(citation_ending="(?<=..)(?:하다|되다|(?<![하되])다)$"),
    "zh": Inflection(citation_ending="(?<=..)的$"),
}


@cache
def inflection_of(language: str) -> Inflection:
    return next((facts for codes, facts in _BY_LANGUAGES.items() if language in codes.split()), Inflection())
