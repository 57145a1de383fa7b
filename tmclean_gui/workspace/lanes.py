"""Which pairs are surveyed and compared together."""

from collections.abc import Sequence
from typing import NamedTuple

from tmclean_gui.formats.format import Languages
from tmclean_gui.text.language import UNKNOWN, is_variety_of, language_of


class Lane(NamedTuple):
    source_lang: str
    target_lang: str
    working_file: bool
    client: str

    def follows(self, reference: "Lane") -> bool:
        """Whether a reference memory's pairs in that lane speak for this one. The source's region does not matter."""
        source, their_source = language_of(self.source_lang), language_of(reference.source_lang)
        return (
            reference.client in ("", self.client)
            and (source == their_source or source.is_like(their_source))
            and is_variety_of(reference.target_lang, self.target_lang)
            and language_of(reference.target_lang).script == language_of(self.target_lang).script
        )


def languages_to_consult(lanes: Sequence[Lane]) -> Languages:
    """Which pairs of a reference memory to read. Naming the source lets a memory of the other direction serve."""

    def sole(codes: Sequence[str]) -> str:
        primaries = {language_of(code).primary for code in codes}
        return primaries.pop() if len(primaries) == 1 and UNKNOWN not in primaries else ""

    source, target = sole([lane.source_lang for lane in lanes]), sole([lane.target_lang for lane in lanes])
    # Without their regions, en-US and en-GB would not say which side is which.
    return Languages() if source == target else Languages(source, target)
