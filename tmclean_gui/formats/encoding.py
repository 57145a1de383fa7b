"""A file's encoding, and its bytes as text."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.errors import UserError

STRAY_BYTES = "tmclean-stray-bytes"
"""An error handler that keeps each undecodable byte as a lone surrogate, which damages only its own unit."""

_BOMS = {
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-8": codecs.BOM_UTF8,
}
_SLICES, _SLICE_BYTES = 16, 65536
_TAGS = re.compile(rb"<[^?<>][^<>]*>")
_OLD_CODE_PAGE = re.compile(r"ibm|cp[4-8]|(?:x-)?mac", re.IGNORECASE)
_DECLARED = re.compile(r"""<\?xml[^>]{0,100}?encoding\s*=\s*["']([^"']*)""")


class Encoding(NamedTuple):
    codec: str
    """A Python codec with a fixed byte order."""
    bom: bytes = b""

    @property
    def width(self) -> int:
        """The bytes that a character of markup takes."""
        return len("<".encode(self.codec))

    @property
    def label(self) -> str:
        """The name that an XML declaration gives it."""
        name = re.sub(r"-[lb]e$", "", self.codec) if self.bom else self.codec
        for pattern, standard in _STANDARD_NAMES:
            name = re.sub(pattern, standard, name)
        return name.upper()

    def decode(self, data: bytes) -> str:
        return data.decode(self.codec, STRAY_BYTES)

    def encode(self, xml: str) -> bytes:
        return xml.encode(self.codec, "xmlcharrefreplace")


UTF_8 = Encoding("utf-8")
_STANDARD_NAMES = (
    (r"-([lb]e)$", r"\1"),
    (r"^cp(125\d|874)$", r"windows-\1"),
    (r"^iso8859", "iso-8859"),
    (r"^euc_jis_2004$", "euc-jp"),
    (r"^euc_", "euc-"),
    (r"^big5hkscs$", "big5-hkscs"),
    (r"^cp932$", "shift_jis"),
    (r"^ascii$", "us-ascii"),
)


def encoding_of(path: Path, chosen: str = "") -> Encoding:
    """`chosen` is the user's choice, where the detected encoding was wrong."""
    sample = _sample(path)
    try:
        codec = codecs.lookup(chosen or _detect(sample)).name.removesuffix("-sig")
        "<".encode(codec)
    except LookupError:
        raise UserError(f"there is no encoding called “{chosen}”.") from None
    for marked, bom in _BOMS.items():
        if marked.startswith(codec) and sample.startswith(bom):
            return Encoding(marked, bom)
    return Encoding(f"{codec}-le" if codec in ("utf-16", "utf-32") else codec)


def declared_encoding(head: str) -> str:
    return re.sub("[^ -~]", "?", match[1]) if (match := _DECLARED.search(head, 0, 1000)) else ""


def is_declared_rightly(head: str, encoding: Encoding) -> bool:
    declared = declared_encoding(head)
    if not declared:
        return encoding.codec == "utf-8" or bool(encoding.bom)
    try:
        named = codecs.lookup(declared).name
    except LookupError:
        return False
    # Detection may name a superset, or another name for the same thing, of a legacy encoding.
    return encoding.codec.startswith(named) or not (named.startswith("utf") or encoding.codec.startswith("utf"))


def _sample(path: Path) -> bytes:
    """Slices from all over the file, since its first accented letter may come late."""
    step = path.stat().st_size // _SLICES // 4 * 4
    with path.open("rb") as file:
        if step <= _SLICE_BYTES:
            return file.read()
        slices = []
        for number in range(_SLICES):
            file.seek(number * step)
            slices.append(file.read(_SLICE_BYTES))
    # Cut between tags or lines, so that no character of a multi-byte encoding is split.
    cut = b"<" if slices[0].removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<") else b"\n"
    return b"".join(s if b"\0" in s else s[s.find(cut) if n else 0 : s.rfind(cut)] for n, s in enumerate(slices))


def _detect(sample: bytes) -> str:
    # To a detector, one stray byte rules UTF-8 out; to a translator, it must damage only its own unit.
    valid = sample.decode("utf-8", "ignore")
    stray_bytes, letters = len(sample) - len(valid.encode()), len(valid) - len(valid.encode("ascii", "ignore"))
    declared = declared_encoding(valid).lower()
    expects_utf_8 = declared in ("", "utf-8", "utf8")
    if b"\0" not in sample[:200] and (
        letters > stray_bytes or (letters and expects_utf_8 and _has_utf_8_words(sample))
    ):
        return "utf-8"
    # A few bytes fit any code page, so XML is in one of DOS, the old Mac or a mainframe only if it says so.
    may_be_old = _OLD_CODE_PAGE.match(declared) or not valid.lstrip().startswith("<")
    from chardet import EncodingEra, detect

    # Markup looks like English, and would drown the text's own language.
    found = detect(
        _TAGS.sub(b" ", sample),
        encoding_era=EncodingEra.ALL if may_be_old else EncodingEra.MODERN_WEB | EncodingEra.LEGACY_ISO,
        # Unlike the Shift_JIS of Windows, it reads every backslash as a yen sign.
        exclude_encodings=["shift_jis_2004"],
        compat_names=False,
        max_bytes=len(sample) + 1,
    )["encoding"]
    return "utf-8" if not found or (found == "ascii" and "ascii" not in declared) else found


def _has_utf_8_words(sample: bytes) -> bool:
    """Legacy text often has a pair of bytes that is valid UTF-8, but seldom one whole word in ten."""
    words = [word for word in _TAGS.sub(b" ", sample).split() if not word.isascii()]
    return 10 * sum(word.decode("utf-8", "ignore").encode() == word for word in words) >= max(1, len(words))


def _keep_stray_bytes(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    stray = error.object[error.start : error.end]
    # Half a UTF-16 character is no letter of another encoding.
    return "\udc00" if error.encoding.startswith(("utf-16", "utf-32")) else "".join(
        chr(0xDC00 + b) for b in stray
    ), error.end


codecs.register_error(STRAY_BYTES, _keep_stray_bytes)
