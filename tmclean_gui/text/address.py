"""The words that show whether a text addresses its reader formally or familiarly.

Only words with one reading are listed: German "Sie" at the start of a sentence may mean "she", and French "ton" is
also a noun.
"""

import re
from functools import cache

_INSIDE_SENTENCE = r"(?<=[\w,] )"
_CLAUSE_END = r"(?=[。！？]|\Z)"
_FORMAL_AND_FAMILIAR = {
    "cs": (
        r"(?i:vy|vás|vám|vámi|váš|vaš\w{1,3}|jste|\w{2,}(?:ete|íte|áte|ejte|ujte|něte)|vyberte|zvolte)",
        r"(?i:tebe|tobě|tebou|tvůj|tvoj[eií]|tv[áéý]\w{0,2}|jsi|můžeš|chceš|máš|musíš"
        r"|budeš|\w+uješ|vyber|zadej|klikni)",
    ),
    "de": (
        rf"{_INSIDE_SENTENCE}(?:Sie|Ihnen|Ihr(?:e[mnrs]?)?)",
        r"(?i:du|dich|dir|dein(?:e[mnrs]?)?)|Wähle|Klicke|Gib|Öffne|Drücke",
    ),
    "el": (
        r"(?i:εσείς|εσάς|σας|μπορείτε|θέλετε|έχετε|επιλέξτε|πατήστε)",
        r"(?i:εσύ|εσένα|σου|μπορείς|θέλεις|έχεις|πάτησε)",
    ),
    "es": (
        r"(?i:usted)|Seleccione|Haga|Pulse|Introduzca|Elija|Escriba|(?<=¿)Desea",
        r"(?i:tú|tus?|t[ei]|haz|deseas|contigo|puedes|tienes|quieres|debes|eres)",
    ),
    "fr": (
        r"(?i:(?<!rendez-)vous|votre|vos|veuillez|cliquez|sélectionnez|choisissez|saisissez|appuyez)",
        r"(?i:tu|toi|te|tes|ta|(?<![\w-])t(?=['’]\w))",
    ),
    "it": (
        rf"{_INSIDE_SENTENCE}(?:Lei|Su[oae]|Suoi)(?! [A-Z])"
        r"|Selezioni(?= (?:il|l[aoe]|un))|Clicchi|Scelga|Inserisca|Prema",
        r"(?i:tu|ti|tu[oae]|tuoi|puoi|vuoi|devi|hai)",
    ),
    "nl": (r"(?i:(?<![\d.] )u(?!\.\w|-)|uw)", r"(?i:je|jij|jouw?)"),
    "ro": (r"(?i:dumneavoastră|dvs|vă)", r"(?i:tu|tău|tale|tăi|îți|ție)"),
    "ru": (
        r"(?i:вы|вас|вам|вами|ваш\w{0,3}|можете|хотите|выберите|нажмите|введите|укажите)",
        r"(?i:\w{2,}(?<!бр)[её]шь|выбери|нажми|введи|укажи|ты|теб[яе]|тобой|тво[йяеёию]\w{0,2})",
    ),
    "sk": (r"(?i:vy|vás|vám|vami|váš|vaš\w{1,3}|ste)", r"(?i:ty|teba|tebe|tebou|tvoj\w{0,3})"),
    "uk": (
        r"(?i:ви|вас|вам|вами|ваш\w{0,3}|можете|хочете|виберіть|натисніть|введіть)",
        r"(?i:можеш|хочеш|\w+єш|вибери|натисни|введи|ти|тебе|тобі|тобою|твій|тво[яєїю]\w{0,2})",
    ),
}
_WITHOUT_WORD_EDGES = {
    "ja": (
        rf"(?:です|ます|ました|ません|でした|ください|ましょう|でしょう)か?{_CLAUSE_END}",
        r"(?:である|[ぁ-ん一-鿿]?[るだ]|った|ない|(?<![まで])した|せよ)(?=。)|るか(?=[。？])",
    ),
    "ko": (r"(?:니다|니까|십시오|세요)(?=[.?!]|\Z)", r"(?:[가-힣](?<!니)다|[하해]라)(?=\.)"),
    "zh": ("您", "(?<!迷)你(?![们們])"),
}


@cache
def address_pattern(language: str) -> re.Pattern[str] | None:
    """A match's `lastgroup` is `formal` or `familiar`."""
    forms = _FORMAL_AND_FAMILIAR.get(language) or _WITHOUT_WORD_EDGES.get(language)
    edge = r"\b" if language in _FORMAL_AND_FAMILIAR else ""
    return re.compile(f"{edge}(?:(?P<formal>{forms[0]})|(?P<familiar>{forms[1]})){edge}") if forms else None
