"""Negation in languages that are not Germanic, Romance or Slavic."""

from tmclean_gui.text.negation.words import Words

WORDS = {
    "el": Words(
        plain=r"δεν μην",
        idioms=r"(?:δεν?|μην)_(?:\w+_μόνο|ξεχ*|διστ*|ανησυχ*|πειράζει|αποκλείεται) δεν?_.{0,60}?_(?:παρά|μέχρι|χωρίς)",
        implied=r"""
            δε μη όχι ούτε χωρίς δίχως ποτέ καν[εέ]* καμ[ίι]* τίποτ* καθόλου αδ[υύ]ν* αν[έεαάίιύυ]\w{4,} ά\w{4,}
            απ[αοέ]\w{4,} α[βγδθκμπστφχ]\w{5,} δυσ* δύσκολ* αρν* έλλειψ* λείπ* εμπόδι* εμποδί* σταμ[αά]* μόνο μόλις
            ελάχιστ* λίγ* λιγότερ* σπάνι* εκτός αντί* ακόμ[αη] πριν μέχρι λάθ* σφάλμ* παραμ[εέ]*
        """,
    ),
    "fi": Words(
        plain=r"ei eivät en et emme ette älä älkää",
        idioms=r"ei_(?:\w+_)?(?:vain|ainoastaan|pelkästään) vai_ei (?:älä|älkää)_(?:unohda|unohtako|epäröi|huoli)",
        implied=r"""
            ei* en(?:kä|hän|pä) e[tm]*kä älä* älkä* ettei* ette[nt] ette[mt]* ellei* ellen ellet jollei* miksei* ilman
            epä* *t[oö]n *tt[oö]m* *[aeiouyäö]tt[aä] tieten* puut* kiel* est[äoy]* vält* lope* lak* tuskin harv* väh*
            vain vasta ainoa* paitsi sijaan liian unoh* tyhj* vaike* yhä vielä ennen vä[ä]r* virhe* huono* pois
        """,
        strong=r"ei* (?:ett|ell|joll|vaikk|miks|jott)e(?:i*|n|t|mme|tte) e(?:n|t|mme|tte)(?:kä|hän|pä)",
    ),
    "id": Words(
        plain=r"tidak bukan jangan",
        idioms=r"""
            (?:tidak|bukan)_(?:hanya|saja|sah|akan_lama|lama|sabar|adil|mungkin) atau_tidak
            jangan_(?:lupa|ragu|khawatir)
        """,
        implied=r"""
            tak tiada belum* tidak* bukan* jangan* tanpa ketidak* non* nir* [ne]*ggak gagal *larang* *tolak menolak
            *hindar* *cegah *henti* *bantah menyangkal kurang* *kurangan jarang sedikit hanya baru kecuali selain
            terlalu *abai* lupa *hilang* kosong sulit sukar ragu masih tetap sebelum salah *salahan mustahil enggan
            bebas
        """,
    ),
    "tr": Words(
        plain=r"""
            değil* \w{2,30}m[ıiuü]yor* \w{2,30}m[ae](?:y[ae]c[ae]k|d[ıi](?!ğ))* \w{2,30}m[ae]y[ıi]n(?:[ıi]z)?
        """,
        idioms=r"(?:sadece|yalnızca|yalnız)_.{0,60}?değil* değil_mi kalm[aı]* unutma* \w{2,30}r_\w{2,30}m[ae]z",
        implied=r"""
            yok* hiç* asla hayır ne \w{1,30}m[ae](?:[dmyz]|s[ıiae]|ks)* \w{2,30}m[ae] \w{2,30}s[ıiuü]z* gayri* yasak*
            red* engel* önle* kaçın* eksik* ancak sadece yalnız* az nadir* zor* hariç dış* yerine henüz h[aâ]l[aâ]
            önce yanlış* hata* boş*
        """,
        strong=r"\w{1,30}m[ae](?:[dyz]|m[ıi]ş|m[ae])*",
    ),
    "hi": Words(
        plain=r"नहीं",
        idioms=r"(?:ही|या|क्यों|तो)_नहीं नहीं_(?:तो|बल्कि) (?:तक|केवल|सिर्फ़?)_.{0,60}?नहीं",
        implied=r"""
            न ना नही मत बिना बगैर (?:अ[नसवयमप]|ना|नि[रष]|गैर|ग़ैर|बे)\S{2,20}
            (?:विफल|रोक|मना|कम|बच|बंद|गलत|ग़लत)\S{0,9} इनकार इंकार अभाव केवल सिर्फ सिर्फ़ मुश्किल बजाय दूर
        """,
    ),
    "ko": Words(
        plain=r"지_?않 지_?못 수_?없 지_?마(?:십|세|라) 아닙니다",
        idioms=r"뿐만?_?아 지_?않(?:으면|을_수_없) 수밖에 밖에 잊지 마지않 틀림없",
        implied=r"""
            않 못 없 아[니닌닙냐닐님] 안_ 안[되돼됩된해하했] 지_?마 모[르른를릅] 몰[라랐] 말[고라아]
            마[세십라] 불 무 미 비 부[족정인재] 금[지물] 거[부절] 실패 방지 어[렵려] 힘[들든] 싫 제외
            중단 아직 만_
        """,
    ),
    "ja": Words(
        plain=r"""
            ません(?:でした)?(?=[。.]|$) ないでください
            (?:では|じゃ|でき|して?い?|され|られ)な(?:い|かった)(?:です)?(?=[。.]|$)
        """,
        idioms=r"""
            (?:なければ|なくては|なきゃ|ないと|ねば).{0,12} 変わりません
            (?:かも|すみ|すい|申し訳|構い|かまい|違い|間違い|仕方|しか).{0,12}
            (?:過ぎ|すぎ|得|欠か|限り|だけ|ばかり|たまり|まで).{0,12}
        """,
        implied=r"""
            な[いかくけきしさ] ません ず ぬ まい [ねん]ば 無 不 非 未 否 禁 欠 失 拒 断 避 防 止 難 嫌 違 誤 外 除 忘
            黙 空 少 以 だめ ダメ 駄目 にく づら かね いいえ いや やめ だけ のみ まだ まま 苦手 下手 困 控 逃 反 別 悪
            初 結構 遠慮 がた 苦 大丈夫 平気 ゼロ オフ エラー [るうくすむつ]な ねえ ん[。よだ]
        """,
        strong=r"禁止",
    ),
    "zh": Words(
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
