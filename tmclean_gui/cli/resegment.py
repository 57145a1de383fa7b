"""tmclean resegment"""

from tmclean_gui.cli import options
from tmclean_gui.cli.console import one_line, progress, until_the_reader_leaves
from tmclean_gui.errors import naming
from tmclean_gui.formats.format import Languages
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.decision import Step, as_written
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.resegmenting import resegment_work
from tmclean_gui.workspace.saving import Saving, save_here
from tmclean_gui.workspace.settings import Settings


def resegment(
    file: options.File,
    source: options.SourceLanguage = "",
    encoding: options.EncodingName = "",
    *,
    writing: options.Writing,
) -> None:
    """Split the units of a memory that plainly hold the same sentences on both sides, one unit a sentence."""
    out = writing.destination()
    with options.scanned([file], encoding, Settings(Languages(source)), one_file=True) as document:
        with progress() as report:
            with naming(file):
                step = resegment_work(document)(report)
            document.do(step)
            saved = save_here(Saving(document, 0, out), report) if out else None
        parts = sum(len(decision.change.cuts) + 1 for decision in step.decisions.values() if decision)
        with until_the_reader_leaves():
            if not out:
                _print_parts(document, step)
            verb = "split" if out else "would be split"
            print(f"{counted(document.index.size, 'pair')}: {len(step.decisions):,} {verb} into {parts:,}.")
            for line in saved.describe() if saved else ():
                print(one_line(line))


def _print_parts(document: Document, step: Step) -> None:
    for record in document.store.stream(step.decisions):
        print(one_line(f"Unit {record.unit} ({record.pair.source_lang} > {record.pair.target_lang})"))
        for number, part in enumerate(as_written(record.pair, step.decisions[record.id]), start=1):
            print(one_line(f"{number:3}  {part.source.plain}"), one_line(f"     {part.target.plain}"), sep="\n")
