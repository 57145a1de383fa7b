from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.language.wrong_language import foreign_languages
from tmclean_gui.classifier.language_labels import accepted_labels
from tmclean_gui.text.length import word_count

# Two guesses that agree are surer than either.
_FEWEST_WORDS = 4


class Swapped(UnitCheck):
    """A source in the target's language, with a target in the source's.

    This happens when a memory of the opposite direction is imported, or two files are aligned the wrong way round.
    Each side must read as the other's language, and the two together must be long enough to leave no doubt.

    The fix exchanges the sides with their tags. It changes the source, so it is never applied unattended.
    """

    id = "swapped"
    title = "Sides swapped"
    severity = Severity.MAJOR
    risk = 0.95
    explains = frozenset({"wrong-language"})
    # Every other check would judge each side by the rules of the wrong language.
    conclusive = True

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        in_source, in_target = foreign_languages(unit)
        if (
            in_source
            and in_target
            and (
                in_source.clear
                or in_target.clear
                or all(word_count(side.prose) >= _FEWEST_WORDS for side in unit.sides)
            )
            and in_source.label in accepted_labels(target.language)
            and in_target.label in accepted_labels(source.language)
        ):
            exchange = (
                source.edit(0, len(source.text), target.segment),
                target.edit(0, len(target.text), source.segment),
            )
            yield self.finding(
                f"The source reads as {target.language.name} and the target as {source.language.name}.",
                [source.span(), target.span()],
                Fix(exchange),
            )
