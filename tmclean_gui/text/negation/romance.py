"""Negation in Romance languages."""

from tmclean_gui.text.negation.words import Words

WORDS = {
    "fr": Words(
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
        strong=r"interdit* impossible*",
    ),
    "es": Words(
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
        strong=r"prohibid* imposible*",
    ),
    "pt": Words(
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
        strong=r"proibid* impossíve*",
    ),
    "it": Words(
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
        strong=r"vietat* impossibil*",
    ),
    "ro": Words(
        plain=r"nu(?=[\s-]\w) niciodată",
        idioms=r"nu_(?:doar|numai|uita*|ezita*|mai_puțin|în_ultimul) sau_nu nu-i_așa nu_.{0,60}?_(?:decât|până|fără)",
        implied=r"""
            nu n nici* nimic* nimeni fără ne\w{4,} in[^tfs\W]\w{3,} im[mpo]* il[ei]* ir[ae]* de[zs](?!pre|chi)* lips*
            e[șş]u* refuz* resping* neg* evit* împiedic* interzi* înce[t]* opr* abia rar* pu[țţ]in* doar numai decât
            afară except* exclu* loc prea ignor* uit* pierd* gol greu dificil* îndoi* rămâ* încă înainte până gre[șş]*
            ero*
        """,
        strong=r"interzis* imposibil*",
    ),
}
