"""Her own profiles: TOML files in her data folder, and the form in which they are edited."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, Self
from uuid import uuid4

import tomli_w

from tmclean_gui.bundled import RESOURCES
from tmclean_gui.checks.check import Check
from tmclean_gui.checks.profile import BUILT_IN, FORMAT, load_profile
from tmclean_gui.errors import UserError, naming
from tmclean_gui.workspace.atomic import stage
from tmclean_gui.workspace.home import home


class Recipe(NamedTuple):
    """A profile as its file has it. Unlike a Profile, it keeps the thresholds of checks that are switched off."""

    name: str
    tables: Mapping[str, Mapping[str, Any]]
    """By check, what departs from its defaults."""

    def value(self, check: Check, setting: str) -> Any:
        """`setting` is `enabled`, `severity` or the name of a threshold."""
        value = self.tables.get(check.id, {}).get(setting, _default(check, setting))
        return value.lower() if setting == "severity" else value

    def with_value(self, check: Check, setting: str, value: object) -> Self:
        table = {**self.tables.get(check.id, {}), setting: value}
        if value == _default(check, setting):
            del table[setting]
        return self._replace(tables={key: own for key, own in {**self.tables, check.id: table}.items() if own})


def read_recipe(path: Path) -> Recipe:
    name = load_profile(str(path)).name
    with naming(path):
        return Recipe(name, tomllib.loads(path.read_text(encoding="utf-8-sig")).get("checks", {}))


def write_recipe(recipe: Recipe, path: Path) -> None:
    text = tomli_w.dumps({"format": FORMAT, "name": recipe.name, "checks": recipe.tables})
    stage(path, lambda write: write(text.encode()), like=path.parent).commit()


def new_key() -> str:
    """A profile is known by its file's stem, so that renaming it breaks no client's choice."""
    return f"profile-{uuid4().hex[:8]}"


def profile_path(key: str) -> Path:
    return (RESOURCES / "profiles" if key in BUILT_IN else home("profiles")) / f"{key}.toml"


def stored_recipes() -> tuple[dict[str, Recipe], list[str]]:
    """By key, the built-in ones first; and what is wrong with any that cannot be read."""
    own, problems = {}, []
    for path in home("profiles").glob("*.toml"):
        try:
            if path.stem not in BUILT_IN:
                own[path.stem] = read_recipe(path)
        except UserError as problem:
            problems.append(str(problem))
    built_in = {key: read_recipe(profile_path(key)) for key in BUILT_IN}
    return built_in | dict(sorted(own.items(), key=lambda item: item[1].name.casefold())), problems


def store_recipes(wanted: Mapping[str, Recipe], earlier: Mapping[str, Recipe]) -> None:
    for key, recipe in wanted.items():
        if key not in BUILT_IN and recipe != earlier.get(key):
            write_recipe(recipe, profile_path(key))
    for key in earlier.keys() - wanted.keys() - set(BUILT_IN):
        with naming(path := profile_path(key)):
            path.unlink(missing_ok=True)


def _default(check: Check, setting: str) -> Any:
    common = {"enabled": check.on_by_default, "severity": str(check.severity)}
    return common[setting] if setting in common else getattr(check, setting)
