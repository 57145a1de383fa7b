"""Small files to test with, and documents opened on them."""

from contextlib import contextmanager

from tmclean_gui.bundled import RESOURCES
from tmclean_gui.formats.markup import escape
from tmclean_gui.formats.sources import find_sources
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.saving import Saving, save_here
from tmclean_gui.workspace.session import Session
from tmclean_gui.workspace.settings import Rules, Settings


def unit(source, target, attributes="", properties="", languages=("en", "de")):
    """`source` and `target` are the content of `seg` elements."""
    sides = zip(languages, (source, target), strict=True)
    variants = "".join(f'<tuv xml:lang="{language}"><seg>{text}</seg></tuv>' for language, text in sides)
    return f"<tu{attributes and ' ' + attributes}>{properties}{variants}</tu>"


def tmx(*units, encoding="UTF-8", source_lang="en"):
    return (
        f'<?xml version="1.0" encoding="{encoding}"?>\n<tmx version="1.4">\n'
        f'<header creationtool="test" creationtoolversion="1" segtype="sentence" o-tmf="none" adminlang="en"'
        f' srclang="{source_lang}" datatype="plaintext"/>\n<body>\n'
        + "".join(f"{one}\n" for one in units)
        + "</body>\n</tmx>\n"
    )


def write_tmx(path, *units):
    path.write_bytes(tmx(*units).encode())
    return path


@contextmanager
def opened(*paths, settings=None, keeps_decisions=True):
    """The document after its scan, with any earlier decisions restored."""
    settings = settings or Settings(rules=Rules.named(), meaning=False)
    with Document(Session(find_sources(paths), keeps_decisions), settings) as document:
        document.scan_here(unreported)
        yield document


def partly_translated(folder):
    """The sample memory with a few words cut from every other target, which gives doubts of every strength."""
    with opened(next((RESOURCES / "samples").glob("*.tmx"))) as sample:
        pairs = [(entry.pair.source.plain, entry.pair.target.plain.split()) for entry in entries_of(sample)]
    cuts = [0, 1, 0, 2, 0, 3] * len(pairs)
    units = (
        unit(escape(source), escape(" ".join(words[cut:]))) for (source, words), cut in zip(pairs, cuts, strict=False)
    )
    return write_tmx(folder / "partial.tmx", *units)


def entries_of(document):
    return list(document.entries(range(1, document.index.size + 1)))


def save(document, path=None, file=0, **options):
    return save_here(Saving(document, file, path or document.session.files[file].path, **options), unreported)
