"""Negation in Germanic languages."""

from tmclean_gui.text.negation.words import Words

_SCANDINAVIAN = r"""
    ej icke ing[ea]* int?et nej nei ikkje u[b-df-hj-t]\w{3,} o[b-df-hj-t]\w{4,} *l[øö]s* *fri* mis* ut[ae]n uden
    hverken varken verken kun bare bara endast först først s[aä]kn* savn* mangl* f[ae][ijl]l?* forb[uy]d* förbj*
    [nv]e[gk]t* nægt* vägr* neka* un[dn]g* undv* hind* *hindr* slut* stop* knap* s[jä]+[eæl]+[dl]* mindre tom*
    f[oö]r[et]s* stadig
"""

WORDS = {
    "en": Words(
        plain=r"n(?:ot|ever|obody|othing) no(?=_[a-z]) cannot [acdhimnsw][a-z]{1,5}n't",
        idioms=r"""
            (?:n't|not)_(?:only|least|to_mention|until|wait|mind|matter|worry|hesitate|(?:less|more|\w+er)_than)
            (?:can|could)(?:n't|'t|_?not)_help or_not? if_not why_not than_not cannot_but for_nothing never_mind
            no_(?:doubt|matter|wonder|problem|stranger|better|sooner|(?:less|more|\w+er)_than)
            nothing_(?:but|short|more|less) could(?:n't|_not)_(?:be_(?:more|\w+er)|agree)
        """,
        rephrased=r"""
            no_\w+ (?:n't|not)_(?:the_only|help|forget|stop|like|care|stand|bear|believe)
            (?:n't|not)_(?:too|very|so|as|out|that|half|always|necessarily|quite|afraid|fail*|afford|exceed*)
            could(?:n't|_not)_have never_more
            wish*_.{0,30}?(?:n't|not) let's_not
            not_(?:just|long|far|bad|un*|in\w{4,}|at_all|to_worry)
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
        strong=r"prohibit* forbidden unable impossible",
    ),
    "de": Words(
        plain=r"nicht nie niemals kein(?:e[mnrs]?)? niemand nichts",
        idioms=r"nicht_(?:nur|zuletzt|wahr|mehr|selten|un*|allein|umhin) oder_nicht nichts_(?:als|anderes)",
        implied=r"""
            nicht* kein* nie[mn]* nein nirgend* weder ohne un(?!ter|ser)\w{4,} *un(?!ter|[dgs]|kt)\w{4,} umsonst ander*
            bescheid* mindest* höchst* spätest* in(?:ak|ko|di|ef|of|st?ab|tol)* il+e* irr* mis* deak* desin* *los *lose*
            *frei* fehl* *fehler* mang* scheiter* gescheitert *weiger* *lehn* *meid* *mied* *hinder* verbot* verbiet*
            untersag* *streit* bestritt* leugn* kaum selten wenig* nur erst bloß lediglich noch außer* ausge* statt
            anstatt anders egal falsch* schlecht* schwer* leer* weg aus ab auf(?:ge|zu)?hör* hör* ignor* vergess*
            vergiss verlor* zweif* bezweif* bleib* blieb* weiterhin immer bevor lass* zu_\w+\W*$
        """,
        strong=r"verboten untersagt unmöglich weder",
    ),
    "nl": Words(
        plain=r"niet nooit geen niemand niets",
        idioms=r"niet_(?:de_enige|erg|zo|alleen|meer|waar|on*) of_niet al_dan_niet niets_(?:dan|anders)",
        implied=r"""
            niet* niemand* niks nee nergens noch zonder on(?!der|s\b|ze\b)\w{3,} in[aceo]* il+e* mis* wan*
            *lo(?:os|ze) *vrij* *gebrek* *fout* fa[al]+* *weiger* *m[ie]j?e?d[et]* voork[ow]* *hinder* verb[oi]*
            *stop* nauwelijks amper zelden weinig minder alleen slechts pas maar nog behalve buiten uit* plaats anders
            verkeerd* slecht* moeilijk* leeg lege weg af* *negeer* neger* verg[ea]* bl[ie][je][fv]* altijd
            voordat hekel
        """,
        strong=r"verboden onmogelijk",
    ),
    "sv": Words(
        plain=r"inte aldrig",
        idioms=r"inte_(?:bara|minst|endast|sant|alls) eller_inte inte_.{0,60}?förrän",
        implied=_SCANDINAVIAN,
    ),
    "da": Words(
        plain=r"ikke aldrig",
        idioms=r"ikke_(?:kun|bare|blot|mindst|desto|sandt) eller_ikke",
        implied=_SCANDINAVIAN,
    ),
    "nb": Words(
        plain=r"ikke aldri",
        idioms=r"ikke_(?:kun|bare|minst|desto|sant) eller_ikke",
        implied=_SCANDINAVIAN,
    ),
}
