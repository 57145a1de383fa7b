"""Negation in Slavic languages."""

from tmclean_gui.text.negation.words import Words

WORDS = {
    "ru": Words(
        plain=r"не нельзя",
        dependent=r"ни(?:когда|кто|кого|кому|чего|что|как*|где|куда)",
        idioms=r"""
            не_(?:исключ*|перест*|прекра*|перв*|последн*|единствен*|сомнева*|очень|совсем|просто|получ[иа]*|\w+_ли)
            не_(?:меньше|больше|хуже|только|менее|более|раз|позднее|позже|ранее|раньше|так|за_что|против)
            не_(?:стесня*|забуд*|забыва*|прав*|хвата*|волну*|беспоко*|нрав*|люб*|удал[оа]*|терпится|за_горами)
            (?:чуть|едва)_(?:ли_|было_)?не пока_.{0,60}?не (?:а|если)_не не_.{0,80}?_(?:без|пока|кроме|до|а)
            как_нельзя
        """,
        implied=r"""
            не* ни* бе[зс]* отсутств* утра* разн* отказ* отриц* отверг* отклон* опроверг* избе[гж]* запре* предотвра*
            *меша* перест* прекра* хватит едва вряд редк* мал* мен[ье]* только лишь кроме вне исключ* вместо слишком
            игнор* забы* *теря* пуст* трудн* сложн* сомн* оста* ещ[её] всегда до пока ошиб* сбо* плох* ложн* лиш*
            против* равно откл* выкл* пропус* друг* ин[оаы]* мимо далек* *молч*
        """,
        strong=r"отсутств* запрещ* невозмож*",
    ),
    "uk": Words(
        plain=r"не немає",
        dependent=r"ні(?:коли|хто|кого|кому|чого|що|як*|де|куди) жод*",
        idioms=r"""
            не_(?:просто|сумнів*|дуже|зовсім|виключ*|переста*|лише|тільки|менш*|більш*|раз|пізніше|раніше|так|проти|забу*|вистача*|хвилю*|подоба*|люб*|вдал*)
            (?:ледь|мало|ледве|чи)_не (?:поки|доки)_.{0,60}?не (?:а|якщо)_не не_.{0,80}?_(?:без|поки|доки|крім|до|а)
        """,
        implied=r"""
            не* ні* без* жод* відсутн* відмов* запереч* відхил* відки* уник* заборон* запобіг* завад* переста* припин*
            ледь ледве навряд рідк* мал* менш* лише тільки о?крім поза винят* замість на?д+то занадто ігнор* забу*
            втра* порожн* важк* складн* сумнів* залиш* ще досі завжди до поки помил* поган* брак* позбав* проти* вимк*
            інш* байдуж*
        """,
        strong=r"відсутн* заборон* неможлив*",
    ),
    "pl": Words(
        plain=r"nie(?=_\w)",
        dependent=r"nigdy nigdzie nikt niko* nic niczego żad*",
        idioms=r"""
            nie_(?:dość|tylko|mniej|więcej|później|raz|tak|zapomn*|martw*|lubi*|udało|ma_za_co|mog\w+_się_doczekać)
            (?:dla|na|przez|o|w|za|a|jeśli|omal|mało|czy)_nie dopóki_.{0,60}?nie
            nie_.{0,80}?_(?:bez|dopóki|aż|oprócz|poza|do)
        """,
        implied=r"""
            nie* ni[cgk]* ani bez* żad* brak* *braknie odm[oaó]* *przecz* odrzuc* unik* zak[a]z* zabr[oa]* zapobie*
            uniemoż* przesta* ledw* rzadk* mał* mniej tylko jedynie dopiero wyłącz* oprócz poza wyjąt* zamiast zbyt
            *ignor* zapomn* *trac* pust* trudn* wątp* *zosta[jw]* jeszcze wciąż nadal zawsze zanim bł[ąę]d* źle
            zł[yaeo]* myl* pozbaw* inn*
        """,
        strong=r"brak zabronion* zabrania niemożliw*",
    ),
    "cs": Words(
        plain=r"není nejsou nelze nikdy nemá nebyl[aoiy]? nebude nemůže*",
        idioms=r"než_nikdy dokud",
        implied=r"""
            ne(?!bo\b)* ni* ani bez* žád* chyb* odmít* pop[ří]* vyh[nýy]* z[aá]k[aá]z* *brán* *braň* přest* sotva
            stěží zřídka mál* méně jen* pouze teprve až kromě mimo místo příliš ignor* zapom* ztra* prázdn* těžk*
            pochyb* zůst* ještě stále vždy špatn* selh* postrád* jin* jedno
        """,
    ),
}
