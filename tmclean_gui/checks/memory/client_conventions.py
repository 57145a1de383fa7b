"""The conventions of one client in a memory that serves several."""

from collections.abc import Container, Sequence
from dataclasses import replace

from tmclean_gui.checks.completeness.vocabulary import Vocabulary, survey_vocabulary
from tmclean_gui.checks.conventions import Conventions
from tmclean_gui.checks.side import Side
from tmclean_gui.checks.terms.usual_terms import survey_terms
from tmclean_gui.checks.typography.habits import survey_typography
from tmclean_gui.checks.typography.house_style import survey_style
from tmclean_gui.text.numbers.habits import usual_decimal_marks

# Fewer pairs than this show too few of a client's habits.
_ENOUGH_PAIRS = 200


def survey_client(sample: Sequence[tuple[Side, Side]], memory: Conventions, checks: Container[str]) -> Conventions:
    """Its wording and style. What the whole memory does may excuse a small client, but is never held against it."""
    typography, vocabulary = survey_typography(sample), survey_vocabulary(sample)
    if len(sample) < _ENOUGH_PAIRS:
        typography = memory.typography._replace(always_spaced=typography.always_spaced)
        kept = {*memory.vocabulary.kept.split(), *vocabulary.kept.split()}.difference(vocabulary.translated.split())
        vocabulary = Vocabulary(vocabulary.translated, " ".join(sorted(kept)))
    return Conventions(
        vocabulary=vocabulary,
        typography=typography,
        terms=survey_terms(sample) if "term-drift" in checks else {},
        style=survey_style([target for _, target in sample]),
        decimal_marks=usual_decimal_marks((target.text, target.language) for _, target in sample),
    )


def with_language_evidence(client: Conventions, memory: Conventions) -> Conventions:
    """What the two languages are like does not depend on the client, and takes many pairs to learn."""
    return replace(
        client,
        lengths=memory.lengths,
        spelling=memory.spelling,
        vouching_words=memory.vouching_words,
        acronyms=memory.acronyms,
    )
