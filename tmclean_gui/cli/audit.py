"""tmclean audit"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from tmclean_gui.cli import options
from tmclean_gui.cli.console import progress, until_the_reader_leaves
from tmclean_gui.cli.filtering import Chosen
from tmclean_gui.cli.maintain import running
from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.audit.estimate import CONFIDENCE, error_rate
from tmclean_gui.maintenance.audit.sample import LARGEST_SIZE, USUAL_SIZE, Audit, Quality, draw
from tmclean_gui.maintenance.audit.table import labelled_sheet, read_sample, sheet_to_fill
from tmclean_gui.maintenance.exports.units import Units, files_in_use


def audit(
    files: options.Files,
    out: options.OptionalOut = None,
    scores: Annotated[bool, typer.Option("--score", help="FILE is a sample that is filled in; report on it.")] = False,
    size: Annotated[int, typer.Option(min=1, max=LARGEST_SIZE, metavar="N", help="Units to draw.")] = USUAL_SIZE,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed draws the same units.")] = 1,
    overwrite: options.Overwrite = False,
    *,
    judging: options.Judging,
    chosen: Chosen,
) -> None:
    """Draw a random sample to label, as .xlsx, .csv or .tsv. With --score, estimate the error rate from one."""
    if out:
        options.refuse_to_overwrite([out], overwrite)
    if scores:
        return _score(files, out, overwrite)
    if not out:
        raise UserError("Say where to write the sample with -o, or pass --score to report on one.")
    with chosen.reading(judging).scanned(files) as document:
        with progress() as report:
            sample = draw(Units.of(document, chosen.ids(document, report)), size, seed, report)
        running.carry_out(sheet_to_fill(sample, out), files_in_use(document), options.Writing(out, overwrite))
    print(f"Fill in the column Audit with: {', '.join(Quality)}. Then run `tmclean audit --score` on it.")
    return None


def _score(files: list[Path], out: Path | None, overwrite: bool) -> None:
    if len(files) > 1:
        raise UserError("--score takes one sample.")
    sample = read_sample(files[0])
    lines = list(_described(sample, files[0]))
    with until_the_reader_leaves():
        print(*lines, sep="\n")
    if out:
        running.carry_out(labelled_sheet(sample, out), running.inputs_from(files, ""), options.Writing(out, overwrite))


def _described(sample: Audit, path: Path) -> Iterator[str]:
    if not (rate := error_rate(sample)):
        raise UserError(f"{path}: no unit is labelled yet. Fill in the column Audit with: {', '.join(Quality)}.")
    labels, population = sample.labels, sample.population
    yield f"Labelled: {len(labels):,} of {len(sample.units):,} units, drawn from {population:,}."
    yield f"Error rate: {rate.share:.1%} ({CONFIDENCE:.0%} confidence interval: {rate.low:.1%} to {rate.high:.1%})."
    yield f"That is {round(rate.low * population):,} to {round(rate.high * population):,} units."
    for label in Quality:
        count = labels.count(label)
        yield f"  {label:20}{count:6,}{count / len(labels):8.1%}{'  counts as an error' if label.is_error else ''}"
