"""What decides a scan's findings, beside the files themselves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from tmclean_gui.checks.profile import Profile, load_profile
from tmclean_gui.checks.references import References
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.xliff1 import whole_number
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.file_parts import Content


class Rules(NamedTuple):
    for_memories: Profile
    for_working_files: Profile
    references: References = References()

    @classmethod
    def named(cls, profile: str = "", references: References = References()) -> Self:
        """`profile` is a built-in name or a path. Without one, each kind of file gets its usual profile."""
        return cls(load_profile(profile or "translating"), load_profile(profile or "qa"), references)

    def profile(self, working_file: bool) -> Profile:
        return self.for_working_files if working_file else self.for_memories


class LeftOut(NamedTuple):
    """The segments that get no findings. Others are still compared with them."""

    locked: bool = True
    exact_matches: bool = False
    """Those that the file marks as 100% or context matches."""

    def covers(self, pair: Pair) -> bool:
        details = pair.details
        is_covered = (self.locked and details.locked) or (self.exact_matches and _match_percent(pair) >= 100)
        # Damage is the file's, and must be mended whatever the segment.
        return is_covered and not details.damage


def _match_percent(pair: Pair) -> int:
    return whole_number(dict(pair.details.bookkeeping).get("percent", ""))


@dataclass(frozen=True)
class Settings:
    """Its `repr` is part of the cache's key."""

    languages: Languages = Languages()
    rules: Rules | None = None
    """With None, the files are read but not checked."""
    meaning: bool = True
    deep: str = ""
    """The fingerprint of the deep model, where it is to re-score the doubtful units."""
    most_sensitive: int = 0
    """The highest sensitivity that she can choose without a new scan. Explaining milder doubts takes time."""
    client_field: str = ""
    """The field that names each unit's client. Units of different clients are never compared."""
    client_rules: Mapping[str, Rules] = field(default_factory=dict)
    """By client, in lower case, where a client has rules of its own."""
    client: str = ""
    """The client of the units that name none, such as the segments of a working file."""
    left_out: LeftOut = field(default_factory=LeftOut)
    references: tuple[Content, ...] = ()
    """Memories to compare with. They are never flagged, counted or saved."""

    def rules_for(self, client: str) -> Rules:
        assert self.rules is not None
        return self.client_rules.get(client, self.rules)
