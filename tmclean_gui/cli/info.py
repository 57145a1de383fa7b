"""tmclean info"""

import json

from tmclean_gui.cli import options
from tmclean_gui.cli.console import one_line


def info(
    file: options.File,
    layout: options.TextOrJson = options.Summary.TEXT,
    *,
    reading: options.Reading,
) -> None:
    """Print a file's format, tool, encoding, languages and number of units."""
    with reading.scanned([file], one_file=True) as document:
        facts = document.facts[0]
    snapshot = facts.snapshot
    described = {
        "file": str(file),
        "format": snapshot.format_name,
        "version": snapshot.xml.version if snapshot.saves_as_itself else "",
        "tool": snapshot.tool,
        "encoding": snapshot.encoding_name,
        "languages": list(dict.fromkeys(code for codes in facts.languages for code in codes if code)),
        "units": facts.units,
        "pairs": facts.pairs,
        "damaged_units": len(facts.damaged),
        "damage_outside_units": facts.frame_damage,
    }
    if layout is options.Summary.JSON:
        print(json.dumps(described, ensure_ascii=False))
        return
    for name, value in described.items():
        if value or name == "units":
            shown = ", ".join(value) if isinstance(value, list) else f"{value:,}" if isinstance(value, int) else value
            print(one_line(f"{name.replace('_', ' ').capitalize()}: {shown}"))
