"""The parts that TMClean is made of, and the licence of each. The libraries' come from their own metadata."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.bundled import MODELS, RESOURCES
from tmclean_gui.ui.translation import tr

_TEXTS = RESOURCES / "licences"
_LICENCE_FILE = re.compile(r"\.dist-info/.*(licen[cs]e|copying|notice)", re.IGNORECASE)
_STANDARD_TEXTS = re.compile(r"LGPL-3\.0|Apache-2\.0|\bMIT\b")


class Part(NamedTuple):
    name: str
    licence: Callable[[], str]
    is_markdown: bool = False
    is_library: bool = False


def parts() -> Iterator[Part]:
    """One by one, since finding them all takes a moment."""
    libraries = _libraries("tmclean", set())
    if own := next(libraries, None):
        yield Part("TMClean", partial(_licence_of, own))
    yield Part(tr("Language model"), partial(_card, "language"), is_markdown=True)
    yield Part(tr("Fast meaning model"), partial(_card, "meaning"), is_markdown=True)
    yield Part(tr("Deep model (LaBSE)"), _deep_model_licence)
    yield Part("Python", partial(_read, _TEXTS / "Python.txt"))
    yield Part(tr("Qt and other compiled libraries"), partial(_read, _TEXTS / "compiled-libraries.txt"))
    for library in libraries:
        yield Part(f"{library.name} {library.version}", partial(_licence_of, library), is_library=True)


def _libraries(name: str, seen: set[str]) -> Iterator[Distribution]:
    if (key := re.sub(r"[-_.]+", "-", name).lower()) in seen:
        return
    seen.add(key)
    try:
        library = distribution(name)
    except PackageNotFoundError:  # It is needed on another system only.
        return
    yield library
    for requirement in library.requires or ():
        if "extra" not in requirement.partition(";")[2]:
            yield from _libraries(re.split(r"[^\w.-]", requirement)[0], seen)


def _licence_of(library: Distribution) -> str:
    def field(*names: str) -> str:
        return next((value for name in names for value in library.metadata.get_all(name, [])), "")

    declared = field("License-Expression", "License").partition("\n")[0].removesuffix("UNKNOWN")
    # Qt's wheels hold only a note on its commercial licence, which is not the one that TMClean uses.
    files = [file for file in library.files or () if _LICENCE_FILE.search(str(file))]
    files = [file for file in files if "commercial" not in file.name.lower()]
    texts = [_read(Path(str(file.locate()))) for file in files]
    texts = texts or [_read(_TEXTS / f"{name}.txt") for name in _STANDARD_TEXTS.findall(declared)]
    facts = (f"{library.name} {library.version}", declared, field("Author", "Author-email"))
    return "\n\n".join(["\n".join(filter(None, facts)), *texts])


def _card(model: str) -> str:
    """The part of a model's card that gives its licence and credits its data."""
    sections = re.split(r"^## ", _read(MODELS / model / "README.md"), flags=re.MULTILINE)
    return "\n".join(f"## {section}" for section in sections if "licence" in section.partition("\n")[0].lower())


def _deep_model_licence() -> str:
    credit = tr("LaBSE is by Google, under Apache-2.0. TMClean uses a converted copy of {source} with 8-bit weights.")
    return f"{credit.format(source='sentence-transformers/LaBSE')}\n\n{_read(_TEXTS / 'Apache-2.0.txt')}"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
