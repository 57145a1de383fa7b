"""Constructions that a translation keeps, so that a negation in one cannot have gone into an opposite word.

The patterns are written as in `words`. Apart from `forbidding`, each matches with or without its negation.
"""

from typing import NamedTuple


class Frames(NamedTuple):
    forbidding: str = ""
    """The start of a warning."""
    can: str = ""
    must: str = ""
    is_the: str = ""


_DANISH_AND_NORWEGIAN = Frames(can="kan kunne", must="skal bør")

FRAMES = {
    "en": Frames(
        r"(?:^\W*|(?<=[.:!]_))(?:please_)?(?:do_not|don't|never)",
        "can(?:not|'t)? could(?:n't)?",
        "must(?:n't)? should(?:n't)? shall",
        "(?:is|are|was|were)(?:n't|_not)?_the",
    ),
    "de": Frames(
        r"^\w+n_sie_.{0,40}?(?:nicht|nie|niemals)",
        "kann(?:st)? könn(?:en|t) k[oö]nnte*",
        "muss* müss* soll* darf* dürfen",
        "(?:ist|sind|war|waren)(?:_nicht)?_(?:der|die|das)",
    ),
    "fr": Frames(
        r"^ne_(?:pas|jamais)",
        "peu[tx] peuvent pouv(?:ez|ons|ai*) pourr* pu",
        "doi[st] doivent dev(?:ez|ons|r*) faut",
        "(?:est|sont|était|étaient)(?:_pas)?_(?:l[ea]|les|l'*)",
    ),
    "es": Frames(
        r"^¡?(?:no|nunca)_(?:abra|toque|use|utilice|retire|deje|exponga|intente|conecte|desconecte)",
        "pued* pod(?:emos|ía*|r*|ido) pud*",
        "deb[eo]*",
        "(?:es|son|era|fue)_(?:el|l[ao]s?)",
    ),
    "pt": Frames("", "pode* posso podia* pôde", "dev[eo]*", "(?:é|são|era|foi)_[oa]s?"),
    "it": Frames(
        "", "può puoi poss(?:o|ono|iamo) pot(?:r|ev|ete)*", "dev[eio]* dobbiamo dov(?:r|ete)*", "è_(?:il|l[ao])"
    ),
    "nl": Frames(
        r"^niet_\w+en", "kan kun(?:t|nen)? kon(?:den)?", "moet* mag mogen", "(?:is|zijn|was)(?:_niet)?_(?:de|het)"
    ),
    "ru": Frames(
        r"^(?:нельзя|запрещ*|(?:никогда_)?не_\w+(?:йте|ть)(?:сь|ся)?)",
        "мож(?:ет*|ем|ешь|но) с?мог(?:ут?|л[аио])? смож*",
        "долж(?:ен|н[аоы]) следует",
    ),
    "uk": Frames("", "з?мож(?:е*|уть|у|на) з?міг з?могл*", "повин(?:ен|н[аоі]) слід"),
    "pl": Frames(r"^nie_(?:wolno|należy|\w+ć)", "moż(?:esz|emy|na) mog[ąęł]* mógł*", "mus[iz]* powin* należy"),
    "cs": Frames("", "(?:ne)?(?:můž*|moh[lo]*|lze)", "(?:ne)?(?:musí*|smí*)"),
    "sv": Frames(can="kan kunde", must="måste bör borde"),
    "da": _DANISH_AND_NORWEGIAN,
    "nb": _DANISH_AND_NORWEGIAN,
    "ja": Frames("ないでください", "でき(?:ま[すせし]|る|な[いか]|た)"),
    "ko": Frames("지_?마(?:십|세)"),
    "fi": Frames("^älä"),
    "id": Frames("^jangan"),
    "el": Frames("^μην"),
    "zh": Frames("[请請切]勿", "可以 (?<![可功性才智技])能(?![力源量]) [无無]法", "必[须須] [应應][该該]"),
}
