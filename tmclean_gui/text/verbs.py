"""Signs that a word which is usually a noun is a verb in this place."""

from tmclean_gui.text.patterns import lazy_pattern

_BEFORE_A_VERB = {
    "en": lazy_pattern(r"\b(?:may|might|can|cannot|could|must|shall|should|will|would)(?: not| \w+ly)? $")
}
_REACH = 40


def follows_auxiliary(text: str, start: int, language: str) -> bool:
    """As "result" does in "an error may result". False for a language without a list."""
    pattern = _BEFORE_A_VERB.get(language)
    return bool(pattern and pattern.search(text, max(0, start - _REACH), start))
