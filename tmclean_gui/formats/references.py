"""Character references for new text that a parser which trusts the file's declaration would misread."""

import codecs
import re
from functools import lru_cache

from tmclean_gui.formats.encoding import Encoding, declared_encoding, is_declared_rightly

_MARKUP = re.compile(r"(<!--.*?-->|<\?.*?\?>|<!\[CDATA\[.*?\]\]>|<[^<>]*>)", re.DOTALL)
_DOUBTFUL = re.compile(r"[\\~\x80-\U0010ffff]")
_LONGEST_CHARACTER = 4


def declared_codec(head: str, encoding: Encoding) -> str:
    """What other parsers take a legacy file to be in, once any wrong declaration is repaired. Empty for Unicode."""
    if encoding.codec.startswith("utf"):
        return ""
    try:
        return codecs.lookup(declared_encoding(head) if is_declared_rightly(head, encoding) else encoding.label).name
    except LookupError:
        return encoding.codec


def with_references(xml: str, original: str, codec: str, declared: str) -> str:
    """What the original unit had keeps its bytes. So do comments and CDATA, where a reference would be text."""
    untouched = set(_MARKUP.split(original))
    return "".join(
        piece
        if piece in untouched or piece.startswith(("<!", "<?"))
        else _DOUBTFUL.sub(lambda match: _spelled(match[0], codec, declared), piece)
        for piece in _MARKUP.split(xml)
    )


@lru_cache(maxsize=16384)
def _spelled(character: str, codec: str, declared: str) -> str:
    try:
        written = character.encode(codec)
        # Python spells the syllables that EUC-KR lacks in eight bytes, which few parsers join again.
        is_safe = len(written) <= _LONGEST_CHARACTER and written.decode(declared) == written.decode(codec) == character
    except (UnicodeError, LookupError):
        is_safe = False
    # Some parsers read these two bytes of Shift_JIS as a yen sign and an overline.
    is_disputed = declared == "shift_jis" and character in "\\~"
    return character if is_safe and not is_disputed else f"&#{ord(character)};"
