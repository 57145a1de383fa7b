"""Tells whether two files, or two texts, are the same."""

from pathlib import Path

from xxhash import xxh3_64_intdigest, xxh3_128

from tmclean_gui.text.language import language_of
from tmclean_gui.text.pair import Pair


def fingerprint(path: Path) -> str:
    digest, block = xxh3_128(), memoryview(bytearray(1 << 20))
    with path.open("rb", buffering=0) as file:
        while length := file.readinto(block):
            digest.update(block[:length])
    return digest.hexdigest()


def key_of(*texts: str) -> int:
    """63 bits, to fit an integer of SQLite and NumPy."""
    return xxh3_64_intdigest("\0".join(texts).encode(errors="surrogatepass")) >> 1


def content_key(pair: Pair) -> int:
    """Stored decisions find their pairs by this, so changing it needs a migration of the journal."""
    source, target = pair.source, pair.target
    return key_of(
        language_of(pair.source_lang).code,
        language_of(pair.target_lang).code,
        source.text,
        target.text,
        pair.details.key,
        *[tag.markup for tag in source.tags + target.tags],
        *[value for _, value in pair.details.context],
    )
