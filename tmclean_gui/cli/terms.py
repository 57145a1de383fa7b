"""tmclean terms"""

from typing import Annotated

import typer

from tmclean_gui.cli import options
from tmclean_gui.cli.console import one_line, progress, tell, until_the_reader_leaves
from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.exports.units import Units, files_in_use
from tmclean_gui.maintenance.operations.flow import Task
from tmclean_gui.maintenance.terms.extraction import FEWEST_UNITS, USUAL_COUNT, extract_terms, good_units
from tmclean_gui.maintenance.terms.glossary import glossary_for, refuse_unknown_kind
from tmclean_gui.text.wording import counted


def terms(
    files: options.Files,
    out: options.OptionalOut = None,
    most: Annotated[int, typer.Option("--top", min=1, max=2000, metavar="N", help="How many pairs.")] = USUAL_COUNT,
    overwrite: options.Overwrite = False,
    *,
    judging: options.Judging,
) -> None:
    """List frequent terms of the good units with their translations, or write them as a .tbx or .xlsx glossary."""
    if out:
        refuse_unknown_kind(out)
        options.refuse_to_overwrite([out], overwrite)
    with judging.scanned(files) as document, progress() as report:
        found = extract_terms(Units.of(document, good_units(document)), most, report)
        if out and not found.terms:
            raise UserError(f"{files[0]}: no term has the same translation in {FEWEST_UNITS} good units.")
        if out:
            glossary = glossary_for(out, found.terms, found.languages)
            Task(glossary, files_in_use(document), out, overwrite).perform(report)
    read = f"{'a sample of ' if found.is_sample else ''}{counted(found.units_read, 'good unit')}"
    tell(f"Found {counted(len(found.terms), 'term pair')} in {read}.")
    with until_the_reader_leaves():
        if out:
            print(one_line(f"Wrote {out}. Look it over before you use it as a glossary."))
        for term in () if out else found.terms:
            print(*map(one_line, (term.source, term.target, str(term.units))), sep="\t")
