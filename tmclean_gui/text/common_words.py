"""The commonest words of a language, which show that a text is a sentence in it and not a name or a code."""

from functools import cache

_FUNCTION_WORDS = {
    "cs": "a aby ale by byl byla do jak jako je jsou k který které na nebo není o od po pro před při s se si u v ve "
    "z za že",
    "da": "af at blev de den der det du eller en er et for fra har hvis i ikke kan med og om på skal som til var vil",
    "de": "aber als am an auch auf aus bei bitte das dass dem den der des die du durch ein eine einem einen einer "
    "er es für haben hat ich im in ist kann können mit nach nicht noch nur oder sich sie sind so über um und "
    "von vor war was wenn werden wie wir wird wurde zu zum zur",
    "en": "a about after all also an and any are as at be because been before between but by can cannot could did "
    "do does each for from had has have he her his how i if in into is it its may more must my no not of on "
    "only or other our please she should so some than that the their them then there these they this those to "
    "was we were what when where which while who why will with would you your",
    "es": "a al como con cuando de del el en es esta está este fue ha la las lo los más me no o para pero por puede "
    "que se si sin son su sus un una y",
    "fi": "ei että hän ja jos joka kanssa kuin kun mutta myös ole oli on ovat se sen tai tämä voi",
    "fr": "a à au aux avec ce ces cette dans de des du elle en est et être il je la le les mais ne nous on ou par "
    "pas peut plus pour que qui sa se si son sont sur un une vos votre vous",
    "hu": "a az azt csak de egy és ez ha hogy is kell meg mint nem vagy van volt",
    "it": "a al alla anche che come con da dei del della di e è gli ha i il in la le ma nel nella non o per più può "
    "se si sono su un una",
    "nb": "å at av ble de den det du eller en er et for fra har hvis i ikke kan med og om på skal som til var vil",
    "nl": "aan als bij dat de deze die dit door een en er had heeft het in is je kan maar met naar niet of om ook "
    "op te u uit uw van voor was we worden wordt zijn",
    "pl": "a aby ale być czy dla do i jak jest które który lub może na nie o od oraz po przez się są to w z za że",
    "pt": "a ao as com como da das de do dos e é em está foi mais mas na não no o os ou para pode por que se seu "
    "sua são um uma",
    "ro": "a ale care ca că ce cu de din este fost în la mai nu o pe pentru sau să se sunt un și",
    "ru": "а бы был была было в вы для до его если за и из или к как который может мы на не но о он от по при с то "
    "у что это я",
    "sv": "att av de den det du eller en ett för från har i inte kan med och om på ska som till var är",
    "tr": "ama bir bu çok da daha de değil en gibi için ile olan olarak sonra ve veya",
    "uk": "а або але був в ви від він для до з за і й на не про та у це що як який якщо",
}

# Labels are too short to have function words. These English ones are translated in nearly every language.
_LABEL_WORDS = {
    "en": "accept add address again allow already apply available cancel change changes choose clear close confirm "
    "continue copy create current delete disable disabled edit empty enable enabled enter failed file files "
    "finish folder found hide insert invalid language loading missing move new next now open password paste "
    "previous print properties quit redo remove rename replace required restart retry save saved search "
    "select selected send settings show size submit try undo unknown user value view wait warning welcome "
    "window yes",
}


@cache
def function_words(language: str) -> frozenset[str]:
    """In lower case. Empty for a language without a list."""
    return frozenset(_FUNCTION_WORDS.get(language, "").split())


@cache
def telltale_words(language: str, other: str) -> frozenset[str]:
    """The common words of `language` that are not common in `other` too."""
    return (function_words(language) | frozenset(_LABEL_WORDS.get(language, "").split())) - function_words(other)
