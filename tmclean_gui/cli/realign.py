"""tmclean realign"""

from collections.abc import Iterator
from itertools import chain, pairwise

import numpy as np

from tmclean_gui.cli import options
from tmclean_gui.cli.console import one_line, progress, until_the_reader_leaves
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.re_pairing import Pairing, pairing_work, step_work
from tmclean_gui.workspace.saving import Saving, save_here


def realign(
    file: options.File,
    profile: options.ProfileName = "",
    *,
    writing: options.Writing,
    reading: options.Reading,
) -> None:
    """Re-pair the runs of units whose targets slid or were shuffled. No unit or target is deleted."""
    out = writing.destination()
    judging = options.Judging(**vars(reading), profile=profile, meaning=options.Meaning.FAST)
    with judging.scanned([file], one_file=True) as document:
        with progress() as report:
            pairing = pairing_work(document)(report)
            outcome = [_summary(pairing, "re-paired" if out else "can be re-paired")]
            if out:
                document.do(step_work(document, pairing)(report))
                outcome += save_here(Saving(document, 0, out), report).describe()
        with until_the_reader_leaves():
            for line in chain(_described(document, pairing, every_unit=not out), outcome):
                print(one_line(line))


def _described(document: Document, pairing: Pairing, every_unit: bool) -> Iterator[str]:
    bounds = np.flatnonzero(np.diff(pairing.runs, prepend=-1, append=-1))
    for start, end in pairwise(bounds):
        run = pairing.only(np.arange(start, end))
        first, last = document.entries(run.ids[[0, -1]])
        languages = f"{first.pair.source_lang} > {first.pair.target_lang}"
        yield f"Units {first.number} to {last.number} ({languages}): {counted(len(run.ids), 'unit')} out of place"
        shown = run if every_unit else run.only(~run.is_paired)
        rows = zip(document.entries(shown.ids), document.entries(shown.givers), shown.is_paired, strict=True)
        for entry, giver, is_paired in rows:
            if is_paired:
                yield f"  {entry.number} gets the target of {giver.number}"
            else:
                held = "keeps its target" if giver.id == entry.id else f"gets the left-over target of {giver.number}"
                yield f"  {entry.number} stays unpaired, and {held}"
            yield f"    source: {entry.pair.source.plain}"
            yield f"    target: {giver.record.pair.target.plain}"


def _summary(pairing: Pairing, verb: str) -> str:
    if not pairing.run_count:
        return "No shifted units were found."
    paired = counted(pairing.paired_count, "unit")
    return f"{counted(pairing.run_count, 'run')}: {paired} {verb}, {pairing.unpaired_count:,} left unpaired."
