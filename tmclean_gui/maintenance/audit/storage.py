"""Audits in the data folder, one file each."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self
from uuid import uuid4

import orjson

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.format import Languages
from tmclean_gui.maintenance.audit.sample import Audit, Drawn, Quality
from tmclean_gui.workspace.atomic import stage
from tmclean_gui.workspace.home import home

FORMAT = 1


class Stored(NamedTuple):
    path: Path
    memory: str
    """The name of the first file that it was drawn from."""
    begun: str
    audit: Audit

    @classmethod
    def begin(cls, audit: Audit, memory: Path) -> Self:
        name = memory.name.encode(errors="replace").decode()
        stored = cls(home("audits") / f"{uuid4().hex}.json", name, f"{datetime.now():%Y-%m-%d %H:%M}", audit)
        stored.save()
        return stored

    @classmethod
    def read(cls, path: Path) -> Self:
        with naming(path):
            try:
                body = orjson.loads(path.read_bytes())
                if body["format"] > FORMAT:
                    raise UserError("this audit is from a newer TMClean. Update the program to continue it.")
                units = [Drawn(**{**one, "label": one["label"] and Quality(one["label"])}) for one in body["units"]]
                audit = Audit(Languages(*body["languages"]), int(body["population"]), units)
                return cls(path, str(body["memory"]), str(body["begun"]), audit)
            except (ValueError, KeyError, TypeError):
                raise UserError("this audit is damaged, and cannot be continued.") from None

    def label(self, at: int, label: Quality) -> None:
        """Raises, with nothing changed, if the label cannot be stored."""
        unit = self.audit.units[at]
        earlier, unit.label = unit.label, label
        try:
            self.save()
        except UserError:
            unit.label = earlier
            raise

    def save(self) -> None:
        audit = self.audit
        body = {"format": FORMAT, "memory": self.memory, "begun": self.begun, "languages": list(audit.languages)}
        data = orjson.dumps(body | {"population": audit.population, "units": audit.units})
        stage(self.path, lambda write: write(data), like=self.path).commit()


def stored_audits() -> tuple[list[Stored], list[str]]:
    """The newest first, and what is wrong with any that cannot be read."""
    audits, problems = [], []
    for path in home("audits").glob("*.json"):
        try:
            audits.append(Stored.read(path))
        except UserError as problem:
            problems.append(str(problem))
    return sorted(audits, key=lambda one: one.begun, reverse=True), problems
