"""tmclean convert"""

from tmclean_gui.cli import options
from tmclean_gui.cli.console import one_line, progress
from tmclean_gui.cli.maintain.running import carry_out
from tmclean_gui.maintenance.exports.tables import TsvExport, XlsxExport
from tmclean_gui.maintenance.exports.units import Units, files_in_use
from tmclean_gui.workspace.atomic import split_name
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.saving import Saving, save_here

_TABLES = {".xlsx": XlsxExport, ".tsv": TsvExport}


def convert(
    file: options.File,
    out: options.Out,
    overwrite: options.Overwrite = False,
    *,
    reading: options.Reading,
) -> None:
    """Write FILE in the format of OUT's extension. To the same format, the bytes are the same."""
    options.refuse_to_overwrite([out], overwrite)
    is_same_format = split_name(out)[1].lower() == split_name(file)[1].lower()
    with reading.scanned([file], one_file=True) as document:
        if not is_same_format and (table := _TABLES.get(out.suffix.lower())):
            export = table(Units.of(document, document.index.ids(ALL)))
            carry_out(export, files_in_use(document), options.Writing(out, overwrite))
            return
        with progress() as report:
            saved = save_here(Saving(document, 0, out, well_formed=not is_same_format), report)
        print(*map(one_line, saved.describe(advises=False)), sep="\n")
        if reading.target and not saved.is_export:
            print("All the file's languages are in it: --target chooses pairs only between TMX and XLIFF.")
