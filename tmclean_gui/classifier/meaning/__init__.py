"""The fast model: how likely it is that a target does not translate its source, in any pair of languages.

Text becomes tokens (tokens), each with a vector that is close to those of its translations (lexicon). Every token finds
its best match on the other side (alignment), helped by what the memory itself shows (translations). How well the sides
cover each other (coverage) is set against what is usual in this memory (habits, features) and weighed by boosted trees
(forest) and small networks (networks). Their answer is corrected for how dirty the memory is (risk). A doubt is
explained word by word (word_links, diagnosis).
"""

from tmclean_gui.classifier.meaning.diagnosis import Diagnosis, Fault, Unmatched, diagnose
from tmclean_gui.classifier.meaning.risk import (
    REMOVE_RISK,
    REVIEW_RISK,
    SAMPLE_SIZE,
    Judgement,
    MeaningSurvey,
    chances,
    estimate_bad_share,
    judge,
    risks,
    survey,
)
from tmclean_gui.classifier.meaning.sentences import sentence_vectors
from tmclean_gui.classifier.meaning.word_links import counterparts

__all__ = [
    "REMOVE_RISK",
    "REVIEW_RISK",
    "SAMPLE_SIZE",
    "Diagnosis",
    "Fault",
    "Judgement",
    "MeaningSurvey",
    "Unmatched",
    "chances",
    "counterparts",
    "diagnose",
    "estimate_bad_share",
    "judge",
    "risks",
    "sentence_vectors",
    "survey",
]
