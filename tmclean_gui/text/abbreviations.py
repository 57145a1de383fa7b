"""Tells the dot of an abbreviation or an ordinal from a full stop."""

from tmclean_gui.text.language import Language
from tmclean_gui.text.patterns import lazy_pattern

# Only those that often end a segment, and are not also ordinary words.
_EVERYWHERE = "etc inc ltd corp co jr sr bros vs max min approx tel fig vol nr st dr ca al"
_BY_LANGUAGE = {
    "cs": "atd apod tzv např kč mil tis hod str sb",
    "da": "osv mv kr mio mia stk",
    "de": "usw bzw ggf inkl exkl zzgl evtl mio mrd std sek stk abs abb ff chr jh str vgl tsd",
    "en": "no qty dept ave blvd rd mr mrs ms esq ft lb lbs oz pp hrs mins secs misc est ext govt incl excl avg amt "
    "jan feb apr aug sep sept oct nov dec calif fla ed eds",
    "es": "ud uds pág núm dcha izq aprox ee uu máx mín cía",
    "et": "jne jt vms lk",
    "fi": "jne ym yms tms ns mm",
    "fr": "cie env av apr réf art éd",
    "hr": "itd sl npr tzv god",
    "hu": "stb kft zrt pl ún",
    "it": "ecc pag sig art",
    "lt": "kt pan mln proc val",
    "lv": "utt utml",
    "nb": "osv mv kr",
    "nl": "enz bijv blz incl excl",
    "pl": "itd itp tys godz ul proc im",
    "pt": "pág ltda máx mín aprox",
    "ru": "др пр гг вв руб долл коп тыс млн млрд шт стр мин сек ч см им ул чел кв макс мл рис",
    "sk": "atď pod tzv napr mil hod str",
    "sl": "itd ipd npr",
    "sv": "osv mm kr kl",
    "tr": "vb vd bkz",
    "uk": "ін рр грн дол тис млн млрд шт хв ст",
}
_ORDINALS_WITH_DOT = frozenset("bs cs da de et eu fi fo hr hu is lb lv nb nn no pl sk sl sr tr".split())  # noqa: SIM905
_LAST_WORD = lazy_pattern(r"(?<![\w'’])\w++\Z")
_LONGEST_LABEL = 3


def ends_in_abbreviation(text: str, language: Language) -> bool:
    """Whether a dot after `text` could belong to its last word."""
    last = _LAST_WORD.search(text, max(len(text) - 12, 0))
    if not last:
        return False
    word = last[0].lower()
    if word.isdigit():
        return language.primary in _ORDINALS_WITH_DOT and (len(word) < 3 or text.count(".") > 1)
    if word == word.upper():
        return False
    if len(word) == 1 or (len(word) < 3 and text[last.start() - 1 : last.start()] == "."):
        return True
    if f" {word} " in f" {_EVERYWHERE} {_BY_LANGUAGE.get(language.primary, '')} ":
        return True
    # Labels are cut short freely: "Temp.", "Anz. Pos."
    words = text.split(maxsplit=_LONGEST_LABEL)
    return len(words) <= _LONGEST_LABEL and ("." in text or (len(words) == 1 and len(word) <= 4))
