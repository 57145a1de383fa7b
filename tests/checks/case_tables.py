"""The tables of cases: pairs, each with the one check that should fire and the target after its fix."""

from pathlib import Path

from tests.checks.running import make_pair


def _rows(path):
    header, *lines = (line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line)
    for number, line in enumerate(lines, start=2):
        row = dict.fromkeys(("fixed", "why", "profile"), "") | dict(zip(header, line, strict=False))
        pair = make_pair(row["languages"], row["source"], row["target"])
        yield row | {"name": f"{path.stem}:{number}:{row['expect']}", "pair": pair}


CASES = [row for path in sorted((Path(__file__).parent / "cases").glob("*.tsv")) for row in _rows(path)]
