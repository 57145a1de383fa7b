"""The manual page of the checks, in Markdown."""

import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields

from more_itertools import map_reduce

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.check import Check
from tmclean_gui.checks.profile import BUILT_IN, Profile, load_profile
from tmclean_gui.maintenance.manual.counterparts import TOOLS, Tool

_FAMILIES = {
    "completeness": "Completeness",
    "language": "Language",
    "meaning": "Meaning",
    "literals": "Numbers and literals",
    "typography": "Typography",
    "characters": "Characters",
    "memory": "Whole memory and metadata",
    "terms": "Terms and spelling",
    "checklists": "Checklists",
    "policy": "Policies",
}
_INTRODUCTION = """# Checks

<!-- Generated: python -m tmclean_gui.maintenance.manual docs/checks.md. Edit the checks' docstrings, not this page. -->

A unit's verdict follows from its worst finding. A check may report a doubtful case as less severe than its usual one.

| Severity | Verdict | Meaning |
|---|---|---|
| note | keep | Only information. |
| minor | fix | The translation is right and needs a small correction. |
| major | review | It may be wrong; a person should look. |
| critical | remove | Almost certainly wrong, empty or an exact duplicate. |

A profile says which checks run. `translating` is the default for memories and `qa` for bilingual working files;
`mt-training` prepares data for machine translation. Your own profile is a TOML file, given with `--profile FILE`.
What it does not mention stays as in `translating`.

```toml
name = "Client A"

[checks.quote-style]
enabled = true
severity = "major"

[checks.too-long]
most_characters = 500
```

The end of this page maps [other tools' checks](#other-tools) to these."""
_OUTSIDE_CODE = re.compile(r"(`[^`]*`)|[\\<>&*_\[\]|$]")


def checks_page() -> str:
    profiles = {name: load_profile(name) for name in BUILT_IN}
    by_family = map_reduce(CHECKS.values(), lambda check: check.family)
    families = sorted(by_family.items(), key=lambda item: list(_FAMILIES).index(item[0]))
    overview = (
        (_link(check.id), _escaped(_paragraphs(check)[0]), str(check.severity), _running_in(check, profiles))
        for _, checks in families
        for check in checks
    )
    blocks = [_INTRODUCTION, "## Overview", _table(("Check", "Finds", "Severity", "Profiles"), overview)]
    for family, checks in families:
        blocks += [f"## {_FAMILIES[family]}", *(block for check in checks for block in _entry(check, profiles))]
    blocks += ["## Other tools", *(block for tool in TOOLS for block in _comparison(tool))]
    return "\n\n".join(blocks) + "\n"


def _entry(check: Check, profiles: dict[str, Profile]) -> Iterator[str]:
    graded = [f"{p.severities[check.id]} in {name}" for name, p in profiles.items() if check.id in p.severities]
    yield f"### {check.id}"
    severity = ", ".join([str(check.severity), *graded])
    yield f"**{_escaped(check.title)}.** Severity: {severity}. Profiles: {_running_in(check, profiles)}."
    yield from map(_escaped, _paragraphs(check))
    if settings := [
        (f"`{f.name}`", _values(check, f.name, profiles), _escaped(f.metadata["meaning"])) for f in fields(check)
    ]:
        yield _table(("Setting", "Default", "Meaning"), settings)


def _values(check: Check, setting: str, profiles: dict[str, Profile]) -> str:
    default = getattr(check, setting)
    values = {name: getattr(profile.checks.get(check.id, check), setting) for name, profile in profiles.items()}
    return "; ".join([str(default), *(f"{v} in {name}" for name, v in values.items() if v != default)]).lower()


def _running_in(check: Check, profiles: dict[str, Profile]) -> str:
    names = [name for name, profile in profiles.items() if check.id in profile.checks]
    return "all" if len(names) == len(profiles) else ", ".join(names) or "none"


def _comparison(tool: Tool) -> Iterator[str]:
    yield from (f"### {tool.name}", tool.introduction)
    rows = ((theirs, ", ".join(map(_link, ours.split())) or "**None**", remark) for theirs, ours, remark in tool.checks)
    yield _table(("There", "Here", "Difference"), rows)


def _paragraphs(check: Check) -> list[str]:
    return [" ".join(paragraph.split("\n")) for paragraph in (inspect.getdoc(check) or "").split("\n\n")]


def _escaped(text: str) -> str:
    """The examples are full of what Markdown would take for its own."""
    return _OUTSIDE_CODE.sub(lambda found: found[1] or f"\\{found[0]}", text)


def _link(check_id: str) -> str:
    return f"[`{CHECKS[check_id].id}`](#{check_id})"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))
