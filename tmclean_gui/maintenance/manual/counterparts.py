"""Other tools' checks, and ours that find the same faults."""

from collections.abc import Sequence
from typing import NamedTuple


class Tool(NamedTuple):
    name: str
    introduction: str
    checks: Sequence[tuple[str, str, str]]
    """Its check, the ids of ours, and how they differ."""


_XBENCH = Tool(
    "Xbench",
    "The checks of Xbench 3.0, from its manual and its description of the QA settings file. The `qa` profile runs all"
    " the counterparts. They look for the same kinds of fault; the two programs' findings have not been compared.",
    (
        ("Untranslated Segments", "empty status", ""),
        ("Target same as Source", "untranslated", "Names, codes and addresses are left alone."),
        (
            "Inconsistency in Source, Inconsistency in Target",
            "inconsistent-source inconsistent-target",
            "There are no switches for case or tags.",
        ),
        ("Tag Mismatch", "tag placeholder", "The order of tags is free."),
        ("Numeric Mismatch", "number number-format unit", "Values are compared, not their spelling."),
        ("URL Mismatch", "url", ""),
        ("Alphanumeric Mismatch", "alphanumeric", ""),
        ("Unpaired Symbol", "bracket", ""),
        ("Unpaired Quotes", "quote", ""),
        ("Double Blank", "double-space", ""),
        ("Repeated Word", "repeated-word", "Doubles that the language has are left alone."),
        ("Key Term Mismatch", "term forbidden-term", "Inflected forms count."),
        ("CamelCase Mismatch", "camel-case", ""),
        ("ALLUPPERCASE Mismatch", "all-caps", ""),
        ("Checklists", "checklist", "Rules do not see inside tags; see [Checklists](checklists.md)."),
        ("Spell-checking", "spelling", "Needs a Hunspell dictionary."),
        ("Checking only the 100% matches", "", "They can be left out, as locked segments can, but not singled out."),
        ("QA plug-ins", "", ""),
    ),
)

_BICLEANER = Tool(
    "Bicleaner's hard rules",
    "The rules of bicleaner-hardrules, by the names that its configuration uses. They drop a pair; these checks flag"
    " it, and `tmclean clean --profile mt-training --reject review` takes out what is major or critical.",
    (
        ("`no_empty`", "empty", ""),
        ("`not_too_long`", "too-long", ""),
        ("`not_too_short`", "too-short", "Both sides must be short."),
        ("`length_ratio`", "length-ratio", "The ratio is learnt from the memory."),
        ("`no_identical`", "untranslated", ""),
        (
            "`no_literals`",
            "placeholder stray-markup",
            "In part: `%s` and the like are flagged only where the sides differ. A checklist can ban any string.",
        ),
        ("`no_only_symbols`, `no_only_numbers`, `no_breadcrumbs`", "junk", ""),
        ("`no_urls`", "junk url", "In part: a sentence with the same link on both sides is kept."),
        ("`no_glued_words`", "glued-words", "Only in the target."),
        ("`no_repeated_words`", "repeated-word", "Only single words, in the target."),
        ("`no_unicode_noise`, `no_bad_encoding`", "mojibake garbled", "Mojibake is repaired where it can be."),
        ("`no_space_noise`", "spaced-letters", "Only in the target."),
        ("`no_paren`", "bracket", "In part: many brackets are no fault if they pair up."),
        ("`no_escaped_unicode`", "escape", "Only in the target."),
        ("`no_titles`", "", "Headings are good units. `capitalization` flags capitals on one side only."),
        ("`no_wrong_language`", "wrong-language swapped", "Text too short to tell is left alone."),
        ("`no_number_inconsistencies`", "number", ""),
        ("`no_script_inconsistencies`", "mixed-script", "In part: only look-alike letters within a word."),
        ("`lm_filter`", "garbled", "In part: it judges sequences of letters, not fluency."),
        ("`no_porn`", "", ""),
    ),
)

_BIFIXER = Tool(
    "Bifixer",
    "The repairs that Bifixer's README and options list. It changes both sides. Here, an unattended fix changes the"
    " source only to repair its encoding.",
    (
        ("Mojibake", "mojibake", ""),
        ("HTML entities", "escape", ""),
        ("Letters from the wrong alphabet", "mixed-script", "The fix is only suggested."),
        ("HTML tags", "stray-markup", "Only markup that one side has. The fix is only suggested."),
        (
            "Normalizing spaces and punctuation",
            "edge-space double-space invisible normalization",
            "In part: typographic punctuation is kept.",
        ),
        ("Detokenization", "punctuation-space", "In part: only spaces at punctuation marks."),
        ("Common misspellings", "spelling", "In part: never corrected unattended, and off in `mt-training`."),
        ("Empty sides", "empty", ""),
        ("Very long sentences", "too-long", ""),
        ("Duplicates", "duplicate", "Context and fields must be the same too."),
        ("Aggressive deduplication", "near-duplicate", "In part: a note, and accents count as a difference."),
        ("Splitting long pairs into sentences", "sentence-count", "`tmclean resegment` splits them."),
    ),
)

_MOSES = Tool(
    "Moses' cleaning scripts",
    "What three scripts of the Moses toolkit do, from their source.",
    (
        ("`clean-corpus-n.perl`: empty lines", "empty", ""),
        ("`clean-corpus-n.perl`: fewest and most words", "too-short too-long", "The upper limit is in characters."),
        ("`clean-corpus-n.perl`: ratio of words, 9 by default", "length-ratio", "The ratio is learnt from the memory."),
        ("`clean-corpus-n.perl`: a word over 1,000 characters", "too-long", "In part: the limit is on the segment."),
        ("`clean-corpus-n.perl`: extra white space", "edge-space double-space", "Only where the source differs."),
        ("`clean-corpus-n.perl`: lowercasing, and removing the vertical bar", "", "Only Moses needs these."),
        ("`remove-non-printing-char.perl`", "invisible", "Joiners and direction marks that a script needs are kept."),
        ("`normalize-punctuation.perl`: spaces at punctuation", "punctuation-space", "By the language's own rules."),
        ("`normalize-punctuation.perl`: quotes, dashes and ellipses to ASCII", "", "Good typography is kept."),
    ),
)

TOOLS = (_XBENCH, _BICLEANER, _BIFIXER, _MOSES)
