"""Tells phone numbers from dates, prices and part numbers, by their shape and the words beside them."""

import re
from collections.abc import Iterator

SPACES, DASHES = " \u00a0\u2009\u202f", "\u00ad\u2010-\u2013\u2212\uff0d-"
SEVERAL_DIGITS = re.compile(r"\d(?:\D{0,3}\d){5}")
# After a comma, these are the next number of a list, and no decimals.
_LISTED = r"0(?:[ /-]?\d){8}"
_RUN = re.compile(
    rf"(?=[\d(（+＋])(?:(?<![A-Za-z\d_])|(?<=(?i:tel|fax)))(?<![A-Z\d][{DASHES}])(?:(?<!\d[.,:])|(?<=,)(?={_LISTED}))"
    rf"[(（]?(?:[+＋][{SPACES}]?)?\(?\d++"
    rf"(?:(?:[{SPACES}]?[()（）./{DASHES}]{{1,2}}[{SPACES}]?|[{SPACES}]{{1,2}})\(?\d++){{0,30}}+"
)
_MONEY = r"[€$£¥₽円元]|(?<![A-Za-z])(?:EUR|USD|GBP|CHF|JPY|[Ee]uros?|dollars?|zł|kr|руб)\b"
_MEASURE = r"°|(?:[kMG]?Hz|[kMGT]B|[ckm]m|[km]?g|mAh|k?W|V|ml|px|dpi|rpm)\b(?!:)"
_GOES_ON = re.compile(
    rf"(?::|,(?!{_LISTED}))\d|(?![xX]\d|(?i:tel|fax|ext|e-?mail))[A-Za-z_]|[{DASHES}][A-Z]"
    rf"|[{SPACES}]?(?:%|{_MEASURE}|(?:{_MONEY})(?!\d))"
)
_CURRENCY = re.compile(rf"(?:{_MONEY})[{SPACES}]?\Z")
_PLAIN = str.maketrans(
    {"（": "(", "）": ")", "＋": "+"}
    | dict.fromkeys(SPACES, " ")
    | dict.fromkeys("\u00ad\u2010\u2011\u2012\u2013\u2212\uff0d", "-")
)

_DATE = re.compile(
    r"[0-3]?\d([./-]) ?[0-3]?\d\1 ?(?:(?:19|20)\d\d(?!\d)|\d\d(?:$| ?- ?\d\d?[./]))"
    r"|(?:19|20)\d\d([./-])[01]?\d\2[0-3]?\d(?!\d)"
    r"|(?:19|20)\d\d ?[-/] ?(?:19|20)\d\d$|[01]\d[./](?:19|20)\d\d(?!\d)|(?:19|20)\d\d[01]\d[0-3]\d$"
    r"|[0-2]?\d\.[0-5]\d ?- ?[0-2]?\d\.[0-5]\d$|[01]\d[03]0 ?- ?[12]\d[03]0$|24/7/365$"
    r"|[0-3]\d [01]\d (?:19|20)\d\d$|(?:19|20)\d\d/\d{2,4}$"
)
_OTHER_NUMBER = re.compile(
    r"\+?\d+\.\d+$|\d{1,3}(?:\.\d{1,3}){3}$|\d{5}-\d{4}$|\+\d{1,3}(?:[ .]\d00)+ ?- ?\d{1,3}(?:[ .]\d00)+$"
)
_FOLDER, _EXTENSION = re.compile(r"[A-Za-z][/\\]\Z"), re.compile(r"\.[a-z]{2,5}\b")
_OWN_NUMBER = re.compile(r"\W{0,4}\d")
_THOUSANDS = re.compile(r"\+?[1-9]\d{0,2}(?:[ .]\d{3})+(?:\.\d\d)?$")
_INTERNATIONAL = re.compile(r"\(?\+ ?\(?[1-9]|00 ?[1-9]\d{0,2}[ (-]")
_NORTH_AMERICAN = re.compile(r"(?<!\d)(?:\+?1[ .-]?)?(?:\([2-9]\d\d\) ?\d{3}[ .-]|[2-9]\d\d([.-])\d{3}\1)\d{4}(?= |$)")
_NATIONAL = re.compile(
    r"\(?0[1-9]\d{0,3}\)?(?:[ ./-]{1,3}\d{2,8})+(?:-\d)?$|(?:8 ?)?\(\d{2,3}\) ?\d{3,5}(?:[ -]\d{2,4}){1,2}$"
    r"|1[3-9]\d[ -]\d{4}[ -]\d{4}$|8[ -]\d{3}[ -]\d{3}[ -]\d\d[ -]\d\d$"
)
_NEXT_NUMBER = re.compile(r" ?/ ?| - |\) | (?=\()|(?P<doubtful> )(?=0)")
_CUE = re.compile(
    r"(?P<phone>\b(?:t[eé]l(?:[eé]?(?:ph|f|m[oó]v)\w*)?|tlf|tfno|ph|\w*phone\w*|\w*telefon\w*|(?:tele)?fa(?:x|ks)\w*"
    r"|mob|mobil\w?|cell|call|dial|hotline|whatsapp|wa\.me|sms|handy|anruf\w*|rufen|\w*(?:ruf|handy|mobil)nummer"
    r"|durchwahl|appele[rz]|composez|(?:contact|reach) us|[ck]onta[ck]t(?= ?:)|portable(?! [^\W\d])|(?<!\w[ -])ring"
    r"|llam[ae]\w*|m[oó]vil|celular|cellulare|chiam\w+|ligue|bel|puh\w*|zadzwoń|тел|телефон\w*|факс\w*|моб\w*|\w*звон\w*"
    r"|τηλ\w*)\b|電話|电话|手机|手機|携帯|传真|傳真|致电|拨打|ファックス|전화|팩스|هاتف|فاكس|جوال|تلفن|טלפון|โทร|फ़?ोन|[☎📞])"
    r"|\b(?:parts?|p/n|items?|art|article|orders?|ref|r[ée]f[ée]rence|sku|isbn|issn|ean|serial|s/n|model\w*|invoice|iban"
    r"|account|version|code|id|patent|imei|costs?|price|tracking|[ck]atalog\w*|spare|lot|batch|hs|cn|mat"
    r"|\w*(?:teile?|artikel|bestell|serien|rechnungs|konto|auftrags|material)-?(?:n(?:umme)?r)?"
    r"|(?:sach|kunden|chargen)-?n(?:umme)?r|pi[èe]ce|commande|pieza|pedido|art[ií]culo|referencia|c[oó]di(?:ce|go)"
    r"|s[eé]rie|артикул|заказ\w*)\b|品番|型番|部品|型号|订单|零件",
    re.IGNORECASE,
)
_LINK = re.compile(
    r"(?:\W*(?:n[or°º]|num\w*|núm\w*|is|de|of|us|me|at|on|номер|番号|号码)(?![a-z]))*[^\w,]*[はが为是]?", re.IGNORECASE
)
_SENTENCE_END = re.compile(r"[!?。]|\w{5}\.\s+(?=[A-ZÀ-Þ])")
_NEAR, _NEAR_AFTER, _MOST_DIGITS = 45, 14, 15


class Phones:
    """A number that is clearly a phone's in one place is taken for one everywhere, so both sides agree."""

    def __init__(self) -> None:
        self._known: set[str] = set()

    def find(self, text: str, label: str = "") -> Iterator[tuple[int, int, str]]:
        """Each number's range, and a key that is the same with and without its country code."""
        for run in _RUN.finditer(text):
            if run.end() - run.start() >= 6:
                before = f"{label} {text[max(0, run.start() - _NEAR) : run.start()]}"
                yield from self._within(text, *run.span(), before)

    def _within(self, text: str, start: int, end: int, before: str) -> Iterator[tuple[int, int, str]]:
        number = "".join(str(int(sign)) if sign.isdecimal() else sign for sign in text[start:end].translate(_PLAIN))
        if number.startswith("(") and ")" not in number:
            start, number = start + 1, number[1:]
        if (american := _NORTH_AMERICAN.match(number)) and american.end() < len(number):
            cut: tuple[int, int] | None = american.end(), american.end() + 1
        else:
            cut = self._cut(number, before, bool(_GOES_ON.match(text, end)))
        if cut:
            yield from self._within(text, start, start + cut[0], before)
            yield from self._within(text, start + cut[1], end, before)
            return
        digits = "".join(filter(str.isdecimal, number))
        if not 6 <= len(digits) <= _MOST_DIGITS:
            return
        is_international = _INTERNATIONAL.match(number) and not _OTHER_NUMBER.match(number)
        if _CURRENCY.search(before) and not is_international:
            return
        if _GOES_ON.match(text, end) and not (is_international and text[end].isalpha()):
            return
        (cue, is_adjacent), key = _cue(before), digits[-7:]
        # Denmark's numbers have eight digits, as a date without its dots does.
        if _DATE.match(number) and not (cue and is_adjacent and number.isdecimal()):
            return
        if not (is_adjacent or is_international) and (_FOLDER.search(before) or _EXTENSION.match(text, end)):
            return
        # "Mobile sales rose to 1 200 000" has the word, but too far off for a number that could be a quantity.
        if (
            cue
            and not is_adjacent
            and len(digits) < 9
            and (number.isdecimal() or _THOUSANDS.match(number))
            and number[0] != "0"
        ):
            cue = None
        if is_international:
            is_phone = len(digits) >= (10 if _THOUSANDS.match(number) and not cue else 8)
        elif _NORTH_AMERICAN.match(number) and number.startswith(("(", "1")):
            is_phone = True
        elif cue is not None:
            is_phone = cue and not re.match(r"\d+\.\d\d?$", number)
        elif _OTHER_NUMBER.match(number):
            is_phone = False
        else:
            is_shaped = _NORTH_AMERICAN.match(number) or (_NATIONAL.match(number) and 9 <= len(digits) <= 13)
            following = _CUE.search(text, end, end + _NEAR_AFTER) if not _THOUSANDS.match(number) else None
            is_called = following and following["phone"] and "." not in text[end : following.start()]
            # In "10 72116 Ulm Tel. 0731 1234", the word announces the next number.
            is_called = is_called and following and not _OWN_NUMBER.match(text, following.end())
            is_phone = bool(is_shaped or is_called or key in self._known)
        if is_phone:
            self._known.add(key)
            yield start, end, key

    def _cut(self, number: str, before: str, goes_on: bool) -> tuple[int, int] | None:
        """Where a run of digits holds more than one number."""
        if (american := _NORTH_AMERICAN.search(number)) and american.start() and number[american.start() - 1] == " ":
            return None if number.startswith(("+", "00")) else (american.start() - 1, american.start())
        if (bracket := number.rfind(" (")) > number.rfind(")"):
            return bracket, bracket + 1
        is_announced = _INTERNATIONAL.match(number) or _cue(before)[0]
        if _count(number) > _MOST_DIGITS:
            for gap in _NEXT_NUMBER.finditer(number):
                if _count(number[: gap.start()]) >= 7 and (is_announced or not gap["doubtful"]):
                    return gap.span()
        # What follows a number may begin with digits: opening hours, a price.
        if is_announced and (goes_on or _count(number) > _MOST_DIGITS):
            at = number.rfind(" ")
            return (at, at + 1) if _count(number[: max(at, 0)]) >= 8 else None
        return None


def _count(number: str) -> int:
    return sum(map(str.isdecimal, number))


def _cue(before: str) -> tuple[bool | None, bool]:
    """Whether the last word that names a kind of number names a phone's, and whether it stands right before it."""
    sentence = _SENTENCE_END.split(before)[-1]
    if not (cues := list(_CUE.finditer(sentence))):
        return None, False
    is_adjacent = bool(_LINK.fullmatch(sentence, cues[-1].end()))
    # In "about your order, write to us or try", the order says nothing of the number.
    return True if cues[-1]["phone"] else False if is_adjacent else None, is_adjacent
