"""Every check. Unit checks run in this order, so the conclusive ones come first."""

from tmclean_gui.checks.characters.damaged import Damaged
from tmclean_gui.checks.characters.escape import Escape
from tmclean_gui.checks.characters.invisible import Invisible
from tmclean_gui.checks.characters.mojibake import Mojibake
from tmclean_gui.checks.characters.normalization import Normalization
from tmclean_gui.checks.check import Check, GroupCheck, MeaningCheck, UnitCheck
from tmclean_gui.checks.checklists.checklist import ChecklistRule
from tmclean_gui.checks.completeness.empty import Empty
from tmclean_gui.checks.completeness.junk import Junk
from tmclean_gui.checks.completeness.leftover_source import LeftoverSource
from tmclean_gui.checks.completeness.length_ratio import LengthRatio
from tmclean_gui.checks.completeness.sentence_count import SentenceCount
from tmclean_gui.checks.completeness.too_long import TooLong
from tmclean_gui.checks.completeness.too_short import TooShort
from tmclean_gui.checks.completeness.untranslated import Untranslated
from tmclean_gui.checks.language.garbled import Garbled
from tmclean_gui.checks.language.mixed_script import MixedScript
from tmclean_gui.checks.language.swapped import Swapped
from tmclean_gui.checks.language.wrong_language import WrongLanguage
from tmclean_gui.checks.literals.accelerator import AcceleratorDiffers
from tmclean_gui.checks.literals.all_caps import AllCaps
from tmclean_gui.checks.literals.alphanumeric import AlphanumericDiffers
from tmclean_gui.checks.literals.camel_case import CamelCase
from tmclean_gui.checks.literals.number import NumberDiffers
from tmclean_gui.checks.literals.number_format import NumberFormat
from tmclean_gui.checks.literals.placeholder import PlaceholderDiffers
from tmclean_gui.checks.literals.stray_markup import StrayMarkup
from tmclean_gui.checks.literals.tag import TagDiffers
from tmclean_gui.checks.literals.unit import UnitDiffers
from tmclean_gui.checks.literals.url import UrlDiffers
from tmclean_gui.checks.meaning.addition import Addition
from tmclean_gui.checks.meaning.misaligned import Misaligned
from tmclean_gui.checks.meaning.negation import Negation
from tmclean_gui.checks.meaning.omission import Omission
from tmclean_gui.checks.meaning.shifted import Shifted
from tmclean_gui.checks.memory.duplicate import Duplicate
from tmclean_gui.checks.memory.inconsistent_source import InconsistentSource
from tmclean_gui.checks.memory.inconsistent_target import InconsistentTarget
from tmclean_gui.checks.memory.length_limit import LengthLimit
from tmclean_gui.checks.memory.machine_translated import MachineTranslated
from tmclean_gui.checks.memory.near_duplicate import NearDuplicate
from tmclean_gui.checks.memory.status import Status
from tmclean_gui.checks.policy.vote import Vote
from tmclean_gui.checks.terms.forbidden_term import ForbiddenTerm
from tmclean_gui.checks.terms.spelling import Spelling
from tmclean_gui.checks.terms.term import TermMissing
from tmclean_gui.checks.terms.term_drift import TermDrift
from tmclean_gui.checks.typography.bracket import Bracket
from tmclean_gui.checks.typography.capitalization import Capitalization
from tmclean_gui.checks.typography.character_width import CharacterWidth
from tmclean_gui.checks.typography.double_space import DoubleSpace
from tmclean_gui.checks.typography.edge_space import EdgeSpace
from tmclean_gui.checks.typography.end_punctuation import EndPunctuation
from tmclean_gui.checks.typography.formality import Formality
from tmclean_gui.checks.typography.glued_words import GluedWords
from tmclean_gui.checks.typography.punctuation_space import PunctuationSpace
from tmclean_gui.checks.typography.quote import Quote
from tmclean_gui.checks.typography.quote_style import QuoteStyle
from tmclean_gui.checks.typography.repeated_characters import RepeatedCharacters
from tmclean_gui.checks.typography.repeated_punctuation import RepeatedPunctuation
from tmclean_gui.checks.typography.repeated_word import RepeatedWord
from tmclean_gui.checks.typography.spaced_letters import SpacedLetters
from tmclean_gui.checks.typography.translator_note import TranslatorNote

UNIT_CHECKS: tuple[UnitCheck, ...] = (
    Damaged(),
    Empty(),
    TooLong(),
    Swapped(),
    Untranslated(),
    WrongLanguage(),
    LeftoverSource(),
    LengthRatio(),
    SentenceCount(),
    TooShort(),
    Junk(),
    MixedScript(),
    Garbled(),
    Negation(),
    NumberDiffers(),
    NumberFormat(),
    UnitDiffers(),
    AlphanumericDiffers(),
    UrlDiffers(),
    CamelCase(),
    AllCaps(),
    PlaceholderDiffers(),
    TagDiffers(),
    AcceleratorDiffers(),
    StrayMarkup(),
    TermMissing(),
    ForbiddenTerm(),
    TermDrift(),
    Spelling(),
    Status(),
    LengthLimit(),
    MachineTranslated(),
    Mojibake(),
    Escape(),
    Invisible(),
    Normalization(),
    EdgeSpace(),
    DoubleSpace(),
    PunctuationSpace(),
    EndPunctuation(),
    RepeatedPunctuation(),
    Bracket(),
    Quote(),
    Capitalization(),
    RepeatedWord(),
    RepeatedCharacters(),
    GluedWords(),
    SpacedLetters(),
    TranslatorNote(),
    QuoteStyle(),
    CharacterWidth(),
    Formality(),
    ChecklistRule(),
)

GROUP_CHECKS: tuple[GroupCheck, ...] = (
    Duplicate(),
    InconsistentTarget(),
    InconsistentSource(),
    NearDuplicate(),
)

MEANING_CHECKS: tuple[MeaningCheck, ...] = (Misaligned(), Omission(), Addition())

CHECKS: dict[str, Check] = {
    check.id: check for check in (*UNIT_CHECKS, *MEANING_CHECKS, Shifted(), *GROUP_CHECKS, Vote())
}
