"""What is usual in one language pair of one memory, learned from a sample before any unit is judged."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from tmclean_gui.checks.completeness.length_norm import LengthNorm, survey_lengths
from tmclean_gui.checks.completeness.vocabulary import Vocabulary, survey_vocabulary
from tmclean_gui.checks.language.spelling_habits import Habits, survey_spelling
from tmclean_gui.checks.literals.acronyms import Acronyms, survey_acronyms
from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.usual_terms import UsualTerm, survey_terms
from tmclean_gui.checks.typography.habits import TypographyHabits, survey_typography
from tmclean_gui.checks.typography.house_style import HouseStyle, survey_style
from tmclean_gui.classifier.language import Vocabulary as VouchingWords
from tmclean_gui.classifier.language import learn_vouching_words
from tmclean_gui.text.numbers.habits import usual_decimal_marks

SAMPLE_SIZE = 3000
_STYLE_CHECKS = ("quote-style", "character-width", "formality")


@dataclass(frozen=True)
class Conventions:
    """Small, plain data: it travels to the workers with every batch."""

    lengths: LengthNorm = field(default_factory=LengthNorm)
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    spelling: tuple[Habits, Habits] = field(default=(Habits(), Habits()))
    typography: TypographyHabits = field(default_factory=TypographyHabits)
    style: HouseStyle = field(default_factory=HouseStyle)
    vouching_words: tuple[VouchingWords, VouchingWords] = field(default=(VouchingWords(), VouchingWords()))
    """The words that speak for the declared language, in the source and in the target."""
    decimal_marks: str = ""
    """Those that the targets use. Empty where they have too few amounts to tell."""
    acronyms: Acronyms = field(default_factory=Acronyms)
    terms: dict[str, UsualTerm] = field(default_factory=dict)


def survey(sample: Sequence[tuple[Side, Side]], checks: Container[str] = ()) -> Conventions:
    """`sample` holds sources with their targets, spread evenly over the memory. It may be tiny or empty.

    What is slow to learn is learned only for `checks`, the ids of those that will run.
    """
    return Conventions(
        lengths=survey_lengths(sample),
        decimal_marks=usual_decimal_marks((target.text, target.language) for _, target in sample),
        vocabulary=survey_vocabulary(sample),
        vouching_words=(
            learn_vouching_words([(source.prose, target.prose, source.language) for source, target in sample]),
            learn_vouching_words([(target.prose, source.prose, target.language) for source, target in sample]),
        ),
        spelling=survey_spelling(sample if "garbled" in checks else ()),
        acronyms=survey_acronyms(sample if "all-caps" in checks else ()),
        typography=survey_typography(sample),
        terms=survey_terms(sample) if "term-drift" in checks else {},
        style=survey_style([target for _, target in sample] if any(id in checks for id in _STYLE_CHECKS) else ()),
    )
