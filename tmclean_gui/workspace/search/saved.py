"""The searches and filters that she has saved by name. This is her data: its format is versioned."""

import json
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.errors import UserError, naming
from tmclean_gui.text.edit import Role
from tmclean_gui.workspace.atomic import stage
from tmclean_gui.workspace.home import home
from tmclean_gui.workspace.search.filters import Decided, Filter
from tmclean_gui.workspace.search.query import Mode, Query

FORMAT = 1


class Saved(NamedTuple):
    query: Query
    wanted: Filter


def saved_filters() -> dict[str, Saved]:
    """Raises for a file that is damaged or from a newer version. It stays as it is."""
    with naming(path := _path()):
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] > FORMAT:
                raise UserError("your filters were saved by a newer TMClean. Install that version to use them.")
            return {name: _saved_from(one) for name, one in stored["filters"].items()}
        except FileNotFoundError:
            return {}
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise UserError("your saved filters cannot be read. Mend this file, or delete it to start again.") from None


def save_filter(name: str, saved: Saved) -> None:
    _write(saved_filters() | {name: saved})


def delete_filter(name: str) -> None:
    _write({other: saved for other, saved in saved_filters().items() if other != name})


def _path() -> Path:
    return home() / "filters.json"


def _write(filters: Mapping[str, Saved]) -> None:
    stored = {
        name: {"query": query._asdict(), "filter": wanted._asdict() | {"verdicts": list(map(str, wanted.verdicts))}}
        for name, (query, wanted) in sorted(filters.items(), key=lambda item: item[0].casefold())
    }
    text = json.dumps({"format": FORMAT, "filters": stored}, default=str, indent=2)
    stage(_path(), lambda write: write(text.encode()), like=_path()).commit()


def _saved_from(stored: Any) -> Saved:
    query, wanted = stored["query"], stored["filter"]

    def texts(name: str) -> tuple[str, ...]:
        return tuple(map(str, wanted[name]))

    def number(value: Any) -> int | None:
        return None if value is None else int(value)

    return Saved(
        Query(
            str(query["text"]),
            Mode(query["mode"]),
            tuple(map(Role, query["sides"])),
            bool(query["match_case"]),
            bool(query["whole_word"]),
            number(query["least_percent"]),
        ),
        Filter(
            verdicts=tuple(Verdict[name.upper()] for name in wanted["verdicts"]),
            checks=texts("checks"),
            decisions=tuple(map(Decided, wanted["decisions"])),
            since=date.fromisoformat(wanted["since"]) if wanted["since"] else None,
            until=date.fromisoformat(wanted["until"]) if wanted["until"] else None,
            undated=bool(wanted["undated"]),
            authors=texts("authors"),
            fields=tuple((str(name), None if value is None else str(value)) for name, value in wanted["fields"]),
            files=texts("files"),
            languages=texts("languages"),
            shortest=number(wanted["shortest"]),
            longest=number(wanted["longest"]),
            measured=Role(wanted["measured"]),
        ),
    )
