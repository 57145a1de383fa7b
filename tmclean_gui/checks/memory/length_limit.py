from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.segment import TAG


class LengthLimit(UnitCheck):
    """A target that is longer than its file allows.

    Software strings and subtitles often have a limit, and what goes past it is cut off or refused on import. The
    characters past the limit are highlighted. Spaces count and tags do not.

    Only a limit in characters that the file itself states is checked, such as XLIFF's `maxwidth` or memoQ's length
    limit. Limits in pixels or bytes are left alone.
    """

    id = "length-limit"
    title = "Over the length limit"
    severity = Severity.MAJOR
    on_by_default = False

    def run(self, unit: Analysis) -> Iterator[Finding]:
        limit, text = unit.details.length_limit, unit.target.text
        if not limit or len(text) <= limit:
            return
        offsets = [at for at, character in enumerate(text) if character != TAG]
        if len(offsets) > limit:
            message = f"The target has {len(offsets):,} characters, and the limit is {limit:,}."
            yield self.finding(message, [unit.target.span(offsets[limit], offsets[-1] + 1)])
