"""Writes the hits of a search as a new file."""

from collections.abc import Iterator
from pathlib import Path

from tmclean_gui.errors import UserError
from tmclean_gui.formats import exporting
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.atomic import back_up, stage
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.decision import as_written
from tmclean_gui.workspace.document import Document

_EXTENSIONS = (".tmx", ".xlf", ".xliff")


def refuse_unknown_kind(destination: Path) -> None:
    if destination.suffix.lower() not in _EXTENSIONS:
        raise UserError(f"{destination}: hits can be written only as one of {', '.join(_EXTENSIONS)}.")


def export_hits(document: Document, ids: Ids, destination: Path) -> None:
    """One bilingual unit for each pair, in the order given. A file that is there is backed up."""
    first = document.session.files[0].path

    def pairs() -> Iterator[Pair]:
        for record in document.store.stream(ids):
            yield from as_written(record.pair, document.history.decisions.get(record.id))

    def fill(write: Write) -> None:
        if destination.suffix.lower() == ".tmx":
            sources = {source for facts in document.facts for source, _ in facts.languages}
            source_lang = sources.pop() if len(sources) == 1 else ""
            pieces = exporting.tmx_document(pairs(), source_lang, document.facts[0].snapshot.format_name)
        elif len(ids):
            pieces = exporting.xliff_document(pairs(), first.name)
        else:
            raise UserError("nothing was found, and an XLIFF file cannot be empty.")
        for piece in pieces:
            write(piece.encode())

    staged = stage(destination, fill, like=first)
    if destination.exists():
        back_up(destination)
    staged.commit()
