"""Term pairs as a glossary file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tmclean_gui import __version__
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.markup import FORBIDDEN_IN_XML, escape, quoted
from tmclean_gui.maintenance.exports import sheets
from tmclean_gui.maintenance.exports.export import write_text
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.terms.extraction import TermPair

EXTENSIONS = (".tbx", *sheets.EXTENSIONS)


def refuse_unknown_kind(destination: Path) -> None:
    if destination.suffix.lower() not in EXTENSIONS:
        raise UserError(f"{destination}: a glossary's name must end in one of {', '.join(EXTENSIONS)}.")


def glossary_for(destination: Path, terms: Sequence[TermPair], languages: Languages) -> Operation:
    refuse_unknown_kind(destination)
    if (extension := destination.suffix.lower()) == ".tbx":
        return _Tbx(terms, languages)
    widths = dict.fromkeys(sheets.headings_for(*languages), 30) | {"Units": 8, "Example": 2 * sheets.TEXT_WIDTH}
    rows = [[term.source, term.target, str(term.units), " → ".join(term.example)] for term in terms]
    return sheets.Sheet("Terms", widths, rows, extension)


@dataclass(frozen=True)
class _Tbx(Operation):
    """TBX 2, which is the version that all CAT tools import."""

    terms: Sequence[TermPair]
    languages: Languages

    def apply(self, _: Run) -> list[Product]:
        return [Product("terms", len(self.terms), partial(write_text, ["".join(self._pieces())]), [".tbx"])]

    def _pieces(self) -> Iterator[str]:
        yield (
            f'<?xml version="1.0" encoding="UTF-8"?>\n<martif type="TBX" xml:lang={quoted(self.languages.source)}>\n'
            f"<martifHeader><fileDesc><sourceDesc><p>TMClean {__version__}</p></sourceDesc></fileDesc></martifHeader>\n"
            "<text><body>\n"
        )
        for number, term in enumerate(self.terms, start=1):
            yield f'<termEntry id="t{number}">\n'
            for language, text, example in zip(self.languages, (term.source, term.target), term.example, strict=True):
                yield FORBIDDEN_IN_XML.sub(
                    " ",
                    f"  <langSet xml:lang={quoted(language)}><tig><term>{escape(text)}</term>"
                    f'<descrip type="context">{escape(example)}</descrip></tig></langSet>\n',
                )
            yield "</termEntry>\n"
        yield "</body></text>\n</martif>\n"
