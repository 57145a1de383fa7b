"""How translators mark their own remarks."""

import re

from tmclean_gui.text.patterns import lazy_pattern

_SIGNATURES = (
    r"translator['’]?s? (?:note|comment)|note to (?:the )?(?:reviewer|editor|client)|(?-i:TN:)",
    r"n\. ?d\. ?t\b|(?-i:N[dD]T\b)|n\. ?(?:del|de la|do|da) t\b|not[ae] d\w{1,4}(?: la)? tradu[ct]",
    r"anm(?:\.|erkung) d(?:\.|e[rs]) ?übers|a\. ?d\. ?ü|noot v(?:an|\.) (?:de )?vert|övers\. anm|o\.a\.|suom\. huom",
    r"przyp\. tłum|pozn\. p[řr]ekl|a ford\.|ç\.n\.|σ\.τ\.μ|прим(?:\.|ечание|ітка) ?пер|бел\. прев",
    r"訳者?[注註]|[译譯]者?[注註]|역자? ?주\b|옮긴이|ملاحظة المترجم",
)
_INSIDE = r"[^()\[\]（）【】\ufffc]{0,200}"
NOTE_IN_BRACKETS = lazy_pattern(
    rf"[(\[（【](?:sic!?|\?{{2,9}}|(?-i:TODO(?=[:\])])|FIXME|TBD){_INSIDE}"
    rf"|(?:{_INSIDE}?[\s,–—-])??(?:{'|'.join(_SIGNATURES)}){_INSIDE})[)\]）】]",
    re.IGNORECASE,
)
TODO_IS_A_WORD = {"es", "pt", "gl"}
