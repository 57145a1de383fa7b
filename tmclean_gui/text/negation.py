"""How languages say no.

Each language has three lists of patterns, separated by spaces, for text in lower case. `plain` words surely negate.
`idioms` hold such a word but deny nothing. `implied` is whatever could stand for a negation in a translation: prefixes,
and words such as "fail", "only" and "until". That list is generous, since a match only keeps a check quiet.
In a pattern, `*` is the rest of a word and `_` is a space.
"""

import re
from functools import cache
from typing import NamedTuple

from tmclean_gui.text.negation_frames import FRAMES


class _Words(NamedTuple):
    plain: str
    idioms: str
    implied: str


class NegationWords(NamedTuple):
    plain: re.Pattern[str]
    idioms: re.Pattern[str]
    possible: re.Pattern[str]
    """Matches both plain and implied negation."""
    frames: tuple[re.Pattern[str], ...]


_SCANDINAVIAN = r"""
    ej icke ing[ea]* int?et nej nei ikkje u[b-df-hj-t]\w{3,} o[b-df-hj-t]\w{4,} *l[øö]s* *fri* mis* ut[ae]n uden
    hverken varken verken kun bare bara endast först først s[aä]kn* savn* mangl* f[ae][ijl]l?* forb[uy]d* förbj*
    [nv]e[gk]t* nægt* vägr* neka* un[dn]g* undv* hind* *hindr* slut* stop* knap* s[jä]+[eæl]+[dl]* mindre tom*
    f[oö]r[et]s* stadig
"""

_WORDS = {
    "en": _Words(
        plain=r"n(?:ot|ever|obody|othing) cannot [acdhimnsw][a-z]{1,5}n't",
        idioms=r"""
            (?:n't|not)_(?:the_only|(?:less|more|later|earlier|fewer|\w+er)_than)
            (?:n't|not)_(?:too|very|so|as|out|that|half|always|necessarily|quite|afraid|fail*|afford|exceed*) than_not
            cannot_but could(?:n't|_not)_(?:have|be_(?:more|\w+er)|agree) for_nothing never_more
            wish*_.{0,30}?(?:n't|not) let's_not
            not_(?:only|just|least|to_mention|until|long|far|bad|un*|in\w{4,}|at_all|to_worry) or_not
            if_not why_not
            (?:n't|not)_(?:wait|help|mind|matter|worry|forget|hesitate|stop|like|care|stand|bear|believe) never_mind
            nothing_(?:but|short|more|less)
            (?:n't|not)_.{0,80}?_(?:until|unless|without|except|but|any_?more|till|yet)
        """,
        implied=r"""
            no+ down challeng* limit* stranger absolute* clean clear final* lonel* unique* non* none nor neither
            nowhere nope cant dont wont n/a without un(?!der|it|iver|ion)\w{3,}
            in(?:a[bcdnp]|c[ao][mnprh]|de[cfp]|di[frs]|e[flqvx]|f(?:in|re)|hu)*
            in(?:noc|s[aeiou][nctfg]|t[ao][cln]|v[aio][lsr]|op)*
            im(?:p[aeor][bcfloprst]|m[aou])* il+[ei]* irr* dis* mis* mal* de(?:act|sel)* anti* *less* *free fail*
            lack* absen* refus* den[iy]* reject* declin* avoid* prevent* prohibit* forb[iao]* ban banned bar+ed stop*
            ceas* quit* hardly barely scarce* rare* seldom few* little only just until till yet still but except*
            exclu* instead rather than too off out away ignor* omit* skip* wrong* false* bad* poor* hate* doubt* hard
            difficult* trouble* struggl* forg[eo]t* los[ets]* empty blank zero void alone far beyond against
            regardless despite whatever anyway any any[owtb]* ever always keep* kept remain* stay* same differ* other*
            else worr* fine okay ok all_right safe* eas[iy]* silent* quiet* resist* refrain*
            oppos* neglect* overlook* optional* hid* negativ* short* gone over leave left wish* sorry afraid before
            first last soon recent* error* block* asympt* *n''t
        """,
    ),
    "de": _Words(
        plain=r"nicht nie niemals kein(?:e[mnrs]?)? niemand nichts",
        idioms=r"nicht_(?:nur|zuletzt|wahr|mehr|selten|un*|allein|umhin) oder_nicht nichts_(?:als|anderes)",
        implied=r"""
            nicht* kein* nie[mn]* nein nirgend* weder ohne un(?!ter|ser)\w{4,} *un(?!ter|[dgs])\w{4,} umsonst ander*
            bescheid* mindest* höchst* spätest* in(?:ak|ko|di|ef|of|st?ab|tol)* il+e* irr* mis* de[sa]* *los *lose*
            *frei* fehl* *fehler* mang* scheiter* gescheitert *weiger* *lehn* *meid* *mied* *hinder* verbot* verbiet*
            untersag* *streit* bestritt* leugn* kaum selten wenig* nur erst bloß lediglich noch außer* ausge* statt
            anstatt anders egal falsch* schlecht* schwer* leer* weg aus ab auf(?:ge|zu)?hör* hör* ignor* vergess*
            vergiss verlor* zweif* bezweif* bleib* blieb* weiterhin immer bevor lass* zu_\w+\W*$
        """,
    ),
    "fr": _Words(
        plain=r"(?:ne_|n')(?:\S+_){1,3}(?:pas|jamais|rien|aucune?)",
        idioms=r"""
            pas_(?:l[ea]_seule?|seulement|que|mal|moins|loin|du_tout|encore|uniquement|sans|grave|in*|im*)
            n'(?:hésit|oubli|arrêt|aim|inquiét)* ne_(?:\S+_)?(?:cess|manqu|tard|inquièt|inquiét|t'inqui)* n'est-ce
            ou_pas
        """,
        implied=r"""
            minim* maxim* tard ne n'* pas non* ni jamais rien aucun* nul* personne guère sans in[^tfs\W]\w{3,}
            in(?:t[aor]|f[aiér]|s[aeiou]|stab)* im[mp]* il+[éei]* irr* dés* dé[cfp]* mé[cfp]* mal* mauvais* faux
            fausse* manqu* absen* éch[eo]* refus* rejet* ni[eé]* dément* évit* empêch* interdi* cess* arrêt* peine
            rare* peu moins seul* uniquement sauf hors exclu* lieu plutôt trop ignor* oubli* perd* vide* difficil*
            dout* rest* toujours encore avant jusqu* tort contrair* égal erreur* exempt* dépourvu* gratuit* libre*
            loin hâte diff[eé]r* laiss*
        """,
    ),
    "es": _Words(
        plain=r"no(?=_\w) nunca nadie jamás tampoco",
        idioms=r"""
            no_(?:s[oó]lo|solamente|obstante|dude*|olvid*|importa|más|hay_de_qué|(?:te|se)_preocup*|(?:\w+_)?gust*)
            o_no (?:si|que_nunca|como_nunca)_no (?:que|como)_nunca no_.{0,80}?_(?:hasta|sino|más|menos|sin)
        """,
        implied=r"""
            no ni nada ning* sin sino in[^tfs\W]\w{3,} in(?:t[aor]|f[aier]|s[aeiou])* im[mp]* il[eí]* irr*
            des(?!de|pu)* dis* mal* fals* falt* fall* fracas* carec* ausen* neg* nieg* rechaz* evit* impid* imped*
            prohib* dej* ces[aeó]* apenas rar* poc[oa]* menos s[oó]l[oa]* únic* salvo excep* exclu* fuera lugar vez
            demasiado ignor* olvid* p[ei]e?rd* vací* difícil* cuesta dud* sig[ou]* segu* qued* siempre aún todavía
            antes hasta igual error* err[oó]* equivoc* libre* nul[oa]* lejos diferen* distint* omit*
        """,
    ),
    "pt": _Words(
        plain=r"não(?=_\w) nunca ninguém jamais",
        idioms=r"""
            não_(?:\w+_deixar|só|apenas|somente|obstante|hesite*|importa|(?:se_|te_)?(?:esque|preocup)*|gost*|vejo_a_hora)
            ou_não (?:que|como)_nunca não_.{0,80}?_(?:até|senão|mais|menos|sem)
        """,
        implied=r"""
            não nao nem nada nenhum* sem senão tampouco in[^tfs\W]\w{3,} in(?:t[aor]|f[aier]|s[aeiou])* im[mpóoe]*
            il[eíi]* irr* des(?!de|t[ea])* dis* ma[lu]* má ruim fals* falt* falh* fracass* carec* ausen* neg* recus*
            rejeit* evit* impe[dç]* proib* deix* par(?:e|ou|ar|em|ei) apenas rar* pouc* menos só somente únic* salvo
            exce* exclu* fora vez invés demais ignor* esque[cç]* perd* vazi* difícil* d[uú]vid* continu* fi[cq]*
            sempre ainda antes até err* engan* livre* nul[oa]* longe diferen* omit*
        """,
    ),
    "it": _Words(
        plain=r"non nessun[oa]?",
        idioms=r"""
            non_(?:solo|soltanto|appena|esit*|importa|vedo_l'ora|dimentic*|(?:\w+_)?(?:piac|preoccup)*) se_non
            (?:finché|meno_che|prima_che|fino_a|quanto|più_di)_.{0,60}?non non_.{0,80}?_(?:che|fino|più|senza|prima)
        """,
        implied=r"""
            no né mai niente nulla nessun* neanche nemmeno neppure mica senza in[^tfs\W]\w{3,}
            in(?:t[aor]|f[aeior]|s[aeiou])* im[mp]* il+[ei]\w+ irr* dis* s[cfgb][aoir]* mal* cattiv* fals* manc* fall*
            assen* priv[oaie] neg* rifiut* evit* imped* viet* divieto proib* sme[ts]* appena rar* poc[oah]* meno
            sol[oa] soltanto unic* tranne eccet* esclu* fuori invece anziché troppo ignor* dimentic* per[ds]* vuot*
            diffici* dub* rest* riman* sempre ancora prima fino err* liber* divers* lasci*
        """,
    ),
    "nl": _Words(
        plain=r"niet nooit geen niemand niets",
        idioms=r"niet_(?:de_enige|erg|zo|alleen|meer|waar|on*) of_niet al_dan_niet niets_(?:dan|anders)",
        implied=r"""
            niet* niemand* niks nee nergens noch zonder on(?!der|s\b|ze\b)\w{3,} in[aceo]* il+e* mis* wan*
            *lo(?:os|ze) *vrij* *gebrek* *fout* fa[al]+* *weiger* *m[ie]j?e?d[et]* voork[ow]* *hinder* verb[oi]*
            *stop* nauwelijks amper zelden weinig minder alleen slechts pas maar nog behalve buiten uit* plaats anders
            verkeerd* slecht* moeilijk* leeg lege weg af* *negeer* neger* verg[ea]* bl[ie][je][fv]* altijd
            voordat hekel
        """,
    ),
    "ru": _Words(
        plain=r"не нельзя",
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
    ),
    "uk": _Words(
        plain=r"не немає",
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
    ),
    "pl": _Words(
        plain=r"nie(?=_\w)",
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
    ),
    "cs": _Words(
        plain=r"není nejsou nelze nikdy nemá nebyl[aoiy]? nebude nemůže*",
        idioms=r"než_nikdy dokud",
        implied=r"""
            ne(?!bo\b)* ni* ani bez* žád* chyb* odmít* pop[ří]* vyh[nýy]* z[aá]k[aá]z* *brán* *braň* přest* sotva
            stěží zřídka mál* méně jen* pouze teprve až kromě mimo místo příliš ignor* zapom* ztra* prázdn* těžk*
            pochyb* zůst* ještě stále vždy špatn* selh* postrád* jin* jedno
        """,
    ),
    "sv": _Words(
        plain=r"inte aldrig",
        idioms=r"inte_(?:bara|minst|endast|sant|alls) eller_inte inte_.{0,60}?förrän",
        implied=_SCANDINAVIAN,
    ),
    "da": _Words(
        plain=r"ikke aldrig",
        idioms=r"ikke_(?:kun|bare|blot|mindst|desto|sandt) eller_ikke",
        implied=_SCANDINAVIAN,
    ),
    "nb": _Words(
        plain=r"ikke aldri",
        idioms=r"ikke_(?:kun|bare|minst|desto|sant) eller_ikke",
        implied=_SCANDINAVIAN,
    ),
    "ja": _Words(
        plain=r"""
            ません(?:でした)?(?=[。.]|$) ないでください
            (?:では|じゃ|でき|して?い?|され|られ)な(?:い|かった)(?:です)?(?=[。.]|$)
        """,
        idioms=r"""
            (?:なければ|なくては|なきゃ|ないと|ねば) 変わりません
            (?:かも|すみ|すい|申し訳|構い|かまい|違い|間違い|仕方|しか)
            (?:過ぎ|すぎ|得|欠か|限り|だけ|ばかり|たまり|まで)
        """,
        implied=r"""
            な[いかくけきしさ] ません ず ぬ まい [ねん]ば 無 不 非 未 否 禁 欠 失 拒 断 避 防 止 難 嫌 違 誤 外 除 忘
            黙 空 少 以 だめ ダメ 駄目 にく づら かね いいえ いや やめ だけ のみ まだ まま 苦手 下手 困 控 逃 反 別 悪
            初 結構 遠慮 がた 苦 大丈夫 平気 ゼロ オフ エラー [るうくすむつ]な ねえ ん[。よだ]
        """,
    ),
    "zh": _Words(
        plain=r"不(?:[是会會能要可应應]|支持|允许|允許) [没沒]有 [无無]法 [请請]勿 [从從][未不]",
        idioms=r"""
            不(?:[仅僅但只得过過管论論]|是.{0,30}(?:而是|就是)|能不|可[思或避]|要[紧緊忘])
            [是会會能要可]不[是会會能要可] 有[没沒]有 [无無]法不 除 才 [吗嗎呢吧]
        """,
        implied=r"""
            不 [没沒] [无無] 未 非 否 [别別] 勿 莫 毋 甭 缺 失 拒 禁 避 免 防 止 停 [难難] [错錯] [误誤] 除 忘 忽 空
            少 只 [仅僅] 才 [还還] 仍 [讨討][厌厭] 反 差 零 [阴陰]性 首 以[外前] 之前 沉默
        """,
    ),
}
NEGATIVE_WORD = re.compile(
    r"n|н|な[いかく]|ません|[ず不没沒无無未非]"
    r"|kein|aucun|geen|ingen|inte|ikke|żad|žád|жод|sans$|sin$|sem$|senza|ohne|without|без|bez"
)
"""Tells, among the matches of `possible`, the negative words from those that only hint at a negation."""
# Common words that only seem to start with a negative prefix.
_NO_PREFIX = (
    r"(?!im(?:port|pr(?:es|im)|pl[eéi][mcq]|pact|puest|m[eé]diat|m[ia]g)"
    r"|in(?:clu|di[cq]|dustr|i[ctz]i|vest|vit|cid|cend)|dis(?:cu[st]|tri|pon|pos|play|cover|curs|cours|k\b)"
    r"|missi(?:on|le)|des(?:[ck]r|ign|tin|arroll|envolv)"
    r"|не(?:ст[иь]|дел|фт|мец|скольк|котор|(?:го|[её]|й|му?)\b)|ни(?:х|ми?|же)\b|nie(?:któr|mieck|dziel|uw))"
)
_UNSPACED = frozenset({"ja", "zh"})
_ALIASES = {"no": "nb", "cmn": "zh"}


@cache
def negation_of(language: str) -> NegationWords | None:
    """None for a language without lists."""
    language = _ALIASES.get(language, language)
    if (words := _WORDS.get(language)) is None:
        return None
    start, end = ("", "") if language in _UNSPACED else (r"\b", r"\b")
    return NegationWords(
        _compiled(words.plain, start, end),
        # An idiom may begin inside a word, as at the n't of "can't wait".
        _compiled(words.idioms, f"(?:{start}|(?=n't))", end),
        _compiled(f"{words.plain} {words.implied}", start + _NO_PREFIX, end),
        tuple(_compiled(frame or "(?!)", start, end) for frame in FRAMES[language]),
    )


def _compiled(patterns: str, start: str, end: str) -> re.Pattern[str]:
    spelled = re.sub(r"(?<!\\W)\*", r"\\w{0,30}", "|".join(patterns.split())).replace("_", r"\s")
    return re.compile(f"{start}(?:{spelled}){end}")
