"""Profiles: TOML files that say which checks run, how severe they are, and with which thresholds."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from tmclean_gui.bundled import RESOURCES
from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.check import Check, GroupCheck, MeaningCheck, UnitCheck
from tmclean_gui.checks.doubt import MOST, threshold_at
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.groupings import Grouping
from tmclean_gui.checks.policy.vote import Vote
from tmclean_gui.errors import UserError

FORMAT = 1
BUILT_IN = ("translating", "qa", "mt-training")


@dataclass(frozen=True)
class Profile:
    name: str
    checks: Mapping[str, Check]
    """The checks that run, with their thresholds set, in the catalog's order."""
    severities: Mapping[str, Severity]
    """Where the profile departs from a check's own severity."""

    @cached_property
    def unit_checks(self) -> list[UnitCheck]:
        return [check for check in self.checks.values() if isinstance(check, UnitCheck)]

    @cached_property
    def meaning_checks(self) -> list[tuple[MeaningCheck, MeaningCheck]]:
        """Each as it is set, and as it would be at the highest sensitivity."""
        checks = (check for check in self.checks.values() if isinstance(check, MeaningCheck))
        return [(check, replace(check, review_from=threshold_at(check.review_from, MOST))) for check in checks]

    @cached_property
    def vote(self) -> Vote | None:
        return next((check for check in self.checks.values() if isinstance(check, Vote)), None)

    @cached_property
    def group_checks(self) -> dict[Grouping, list[GroupCheck]]:
        by_grouping: dict[Grouping, list[GroupCheck]] = {}
        for check in self.checks.values():
            if isinstance(check, GroupCheck):
                by_grouping.setdefault(type(check).grouping, []).append(check)
        return by_grouping

    @cached_property
    def checks_of_any_length(self) -> list[UnitCheck]:
        return [check for check in self.unit_checks if check.id in ("damaged", "too-long")]

    def graded(self, finding: Finding) -> Finding:
        """What a check reports as milder than its usual finding, such as a note, is never raised."""
        if (wanted := self.severities.get(finding.check)) is None:
            return finding
        usual = finding.severity >= CHECKS[finding.check].severity
        return finding._replace(severity=wanted if usual else min(wanted, finding.severity))


def load_profile(name_or_path: str) -> Profile:
    path = RESOURCES / "profiles" / f"{name_or_path}.toml" if name_or_path in BUILT_IN else Path(name_or_path)
    try:
        return _profile_from(tomllib.loads(path.read_text(encoding="utf-8-sig")), path.stem)
    except FileNotFoundError:
        raise UserError(f"{name_or_path}: no such profile. Give a file, or one of {', '.join(BUILT_IN)}.") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}.") from None
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None


def _profile_from(document: dict[str, Any], fallback_name: str) -> Profile:
    if document.get("format", FORMAT) != FORMAT:
        raise ValueError(f"this profile has format {document['format']}, which needs a newer TMClean.")
    tables = document.get("checks", {})
    if not isinstance(tables, dict) or not all(isinstance(table, dict) for table in tables.values()):
        raise ValueError("each check needs a table of its own, such as [checks.number].")
    if unknown := (document.keys() - {"format", "name", "checks"}) | (tables.keys() - CHECKS.keys()):
        raise ValueError(f"there is no check or setting called “{min(unknown)}”.")
    checks, severities = {}, {}
    for check_id, check in CHECKS.items():
        settings = dict(tables.get(check_id, {}))
        enabled = _typed(check, "enabled", settings.pop("enabled", check.on_by_default), bool)
        severity = _severity(check, settings.pop("severity", str(check.severity)))
        configured = _with_thresholds(check, settings)
        if enabled:
            checks[check_id] = configured
        if severity != check.severity:
            severities[check_id] = severity
    return Profile(str(document.get("name", fallback_name)), checks, severities)


def _severity(check: Check, name: object) -> Severity:
    if str(name).upper() not in Severity.__members__:
        raise ValueError(f"the severity of {check.id} is “{name}”; it must be one of {', '.join(map(str, Severity))}.")
    return Severity[str(name).upper()]


def _with_thresholds(check: Check, settings: dict[str, object]) -> Check:
    if unknown := settings.keys() - {field.name for field in fields(check)}:
        raise ValueError(f"{check.id} has no setting called “{min(unknown)}”.")
    typed = {name: _typed(check, name, value, type(getattr(check, name))) for name, value in settings.items()}
    return replace(check, **typed)


def _typed(check: Check, name: str, value: object, kind: type) -> object:
    if issubclass(kind, StrEnum):
        if str(value).lower() not in list(kind):
            raise ValueError(f"{name} of {check.id} is “{value}”; it must be one of {', '.join(kind)}.")
        return kind(str(value).lower())
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    wanted = {bool: "true or false", int: "a whole number", float: "a number"}[kind]
    raise ValueError(f"{name} of {check.id} is “{value}”; it must be {wanted}.")
