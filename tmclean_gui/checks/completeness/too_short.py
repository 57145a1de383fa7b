from collections.abc import Iterator
from dataclasses import dataclass

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.length import word_count


@dataclass(frozen=True)
class TooShort(UnitCheck):
    """A pair with too few words to train an MT system on.

    Labels such as “Cancel” are good units for a translator, but teach a model little, and often need a context that
    the pair lacks. A pair is flagged only when both sides are short, since one Finnish or Turkish word can translate a
    whole sentence. Numbers, tags, links and placeholders are not words. In Chinese, Japanese and other scripts without
    spaces, the number of words is estimated from the characters.
    """

    id = "too-short"
    title = "Too short"
    severity = Severity.MAJOR
    on_by_default = False

    fewest_words: int = threshold(3, "The fewest words that the longer side may have.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        if all(word_count(side.prose) < self.fewest_words for side in unit.sides):
            source, target = (word_count(side.prose) for side in unit.sides)
            yield self.finding(
                f"The source has {source} word{'s' * (source != 1)} and the target has {target}. "
                f"The minimum is {self.fewest_words}."
            )
