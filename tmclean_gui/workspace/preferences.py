"""What she has chosen in the window's settings. This is her data: its format is versioned."""

import json
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tmclean_gui.checks.checklists.inheritance import with_inherited
from tmclean_gui.checks.doubt import MOST
from tmclean_gui.checks.profile import load_profile
from tmclean_gui.checks.references import References
from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.sources import find_sources
from tmclean_gui.workspace import deep_model
from tmclean_gui.workspace.atomic import stage, unused_name
from tmclean_gui.workspace.dictionaries import spelling_references
from tmclean_gui.workspace.file_parts import Content
from tmclean_gui.workspace.home import home
from tmclean_gui.workspace.profiles import profile_path
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.settings import LeftOut, Rules, Settings

FORMAT = 1
Value = TypeVar("Value")


class Choices(NamedTuple):
    profile: str = ""
    """A profile's key. Empty leaves it to the kind of file, or for a client to the general choice."""
    glossaries: tuple[Path, ...] = ()
    checklists: tuple[Path, ...] = ()


class Preferences(NamedTuple):
    general: Choices = Choices()
    clients: Mapping[str, Choices] = {}
    """By name, as she wrote it. A client's glossaries and checklists come on top of the general ones."""
    client_field: str = ""
    client: str = ""
    references: tuple[Path, ...] = ()
    skip_locked: bool = True
    skip_exact_matches: bool = False
    meaning: bool = True


class Prepared(NamedTuple):
    settings: Settings
    in_force: Preferences
    """Without the files that could not be used."""
    problems: list[str]


def load_preferences() -> tuple[Preferences, Path | None]:
    """With the place that a damaged file was moved to. Raises for one from a newer version, which stays as it is."""
    with naming(path := _path()):
        try:
            return _preferences_from(json.loads(path.read_bytes())), None
        except FileNotFoundError:
            return Preferences(), None
        except (ValueError, KeyError, RecursionError):
            return Preferences(), path.replace(unused_name(path, f"unreadable-{datetime.now():%Y%m%d-%H%M%S}", ".json"))


def save_preferences(preferences: Preferences) -> None:
    load_preferences()  # What is there now may be newer or damaged, and must not be written over.
    clients = {name: choices._asdict() for name, choices in preferences.clients.items()}
    stored = {"format": FORMAT, **preferences._asdict(), "general": preferences.general._asdict(), "clients": clients}
    # Not orjson, which refuses a file name that is not valid Unicode.
    text = json.dumps(stored, default=str, indent=2)
    stage(_path(), lambda write: write(text.encode()), like=_path()).commit()


def prepare(preferences: Preferences, report: Report) -> Prepared:
    """Reads every file that she has chosen. One that cannot be used is left out and named among the problems."""
    problems: list[str] = []

    def tried(kind: str, read: Callable[[], Value]) -> Value | None:
        report("Reading your settings", 0)
        try:
            return read()
        except UserError as problem:
            problems.append(f"{kind} cannot be used. {problem}")
            return None

    def each(kind: str, paths: Iterable[Path], read: Callable[[Path], Value]) -> dict[Path, Value]:
        return {path: found for path in paths if (found := tried(kind, lambda: read(path))) is not None}  # noqa: B023

    def rules_of(choices: Choices, base: Rules) -> tuple[Rules, Choices]:
        profile = tried("A profile", lambda: load_profile(_existing(choices.profile))) if choices.profile else None
        glossaries = each("A glossary", choices.glossaries, lambda path: References().plus([path], ()))
        checklists = each("A checklist", choices.checklists, lambda path: References().plus((), with_inherited([path])))
        parts = (base.references, *glossaries.values(), *checklists.values())
        references = base.references._replace(
            glossaries=tuple(dict.fromkeys(one for part in parts for one in part.glossaries)),
            checklists=tuple(dict.fromkeys(one for part in parts for one in part.checklists)),
        )
        rules = Rules(profile or base.for_memories, profile or base.for_working_files, references)
        return rules, Choices(choices.profile if profile else "", tuple(glossaries), tuple(checklists))

    spelling = tried("Your dictionaries and words", spelling_references) or References()
    rules, general = rules_of(preferences.general, Rules.named(references=spelling))
    # Without a field, no unit can belong to any client but the job's.
    clients = {
        name: rules_of(choices, rules)
        for name, choices in preferences.clients.items()
        if choices != Choices() and (preferences.client_field or name.casefold() == preferences.client.casefold())
    }
    memories = each("A reference memory", preferences.references, lambda p: list(map(Content.of, find_sources([p]))))
    settings = Settings(
        rules=rules,
        meaning=preferences.meaning,
        deep=deep_model.fingerprint() if preferences.meaning else "",
        most_sensitive=MOST,
        client_field=preferences.client_field,
        client_rules={name.casefold(): own for name, (own, _) in clients.items()},
        client=preferences.client,
        left_out=LeftOut(preferences.skip_locked, preferences.skip_exact_matches),
        references=tuple(content for contents in memories.values() for content in contents),
    )
    usable = {name: choices for name, (_, choices) in clients.items()}
    in_force = preferences._replace(general=general, clients=usable, references=tuple(memories))
    return Prepared(settings, in_force, list(dict.fromkeys(problems)))


def _path() -> Path:
    return home() / "preferences.json"


def _existing(key: str) -> str:
    with naming(path := profile_path(key)):
        path.stat()
    return str(path)


def _preferences_from(stored: Any) -> Preferences:
    if _typed(_typed(stored, dict)["format"], int) > FORMAT:
        raise UserError("your settings were stored by a newer TMClean. Install that version to use or change them.")
    return Preferences(
        _choices_from(stored["general"]),
        {name: _choices_from(choices) for name, choices in _typed(stored["clients"], dict).items()},
        _typed(stored["client_field"], str),
        _typed(stored["client"], str),
        _paths_from(stored["references"]),
        *(_typed(stored[name], bool) for name in ("skip_locked", "skip_exact_matches", "meaning")),
    )


def _choices_from(stored: Any) -> Choices:
    profile = _typed(_typed(stored, dict)["profile"], str)
    return Choices(profile, _paths_from(stored["glossaries"]), _paths_from(stored["checklists"]))


def _paths_from(stored: Any) -> tuple[Path, ...]:
    return tuple(Path(_typed(name, str)) for name in _typed(stored, list))


def _typed(value: object, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise ValueError(value)
    return value
