"""What the name of one of two line-aligned text files says."""

import re
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.formats.imports.language_names import language_coded

_CODE = r"[a-z]{2,3}(?:[-_](?:[a-z]{2}|[a-z]{4}|\d{3}))?"
_NAMES = (
    re.compile(rf"(?P<stem>.+)\.(?P<code>{_CODE})(?P<text>\.txt)?", re.IGNORECASE),
    re.compile(rf"(?P<stem>.*?)(?:^|[-_ ])(?P<code>{_CODE})(?P<text>\.txt)", re.IGNORECASE),
    re.compile(r"(?P<stem>.*)[-_ ](?P<code>[a-z]{2,3})(?P<text>\.txt)", re.IGNORECASE),
)
# Language codes that are also the extensions of programs and their files.
_OTHER_MEANINGS = {"am", "as", "cs", "el", "in", "la", "lo", "mk", "ml", "mo", "pl", "ps", "rm", "sh", "so", "sv", "ts"}


class AlignedName(NamedTuple):
    stem: str
    """What the two names share."""
    language: str
    is_source: bool
    """The name gives the direction, as news.en-de.en does."""
    is_sure: bool
    """Such a file is hardly ever anything else."""


def aligned_name(path: Path) -> AlignedName | None:
    for pattern in _NAMES:
        if (name := pattern.fullmatch(path.name.removesuffix(".gz"))) and (language := language_coded(name["code"])):
            code = name["code"].lower()
            direction = f"-{name['stem'].lower().rpartition('.')[2]}-"
            is_stated = f"-{code}-" in direction and direction.count("-") > 2
            is_sure = not name["text"] and (is_stated or (len(code) != 3 and code not in _OTHER_MEANINGS))
            return AlignedName(name["stem"], language, is_stated and not direction.endswith(f"-{code}-"), is_sure)
    return None
