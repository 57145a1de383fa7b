"""How the languages that files declare relate to the labels of the language model."""

from functools import cache, lru_cache

from tmclean_gui.classifier.language_model import known_labels
from tmclean_gui.text.language import Language, language_of

SHARED_LABELS = {
    **dict.fromkeys(("bs", "cnr", "hr"), "sh"),
    **dict.fromkeys(("nb", "nn"), "no"),
    "id": "ms",
    "prs": "fa",
    "yue": "zh",
}
"""Varieties that a sentence rarely tells apart."""

_NAMES = {"sh": "Bosnian, Croatian or Serbian", "ms": "Malay or Indonesian", "kmr": "Kurdish"}

# One code covers several written standards, or the two differ too little to accuse either.
_ALSO_ACCEPTED = {
    "sr": ("sh",),
    "bs": ("sr",),
    "cnr": ("sr",),
    "ku": ("kmr", "ckb"),
    "nd": ("zu",),
    "zu": ("nd",),
    "bo": ("dz",),
    "dz": ("bo",),
}

# Files rarely state the script, and the model learned each of these languages in one script only.
_UNLEARNED_SCRIPTS = {
    "az": ("Arab", "Cyrl"),
    "kk": ("Arab", "Latn"),
    "pa": ("Arab",),
    "sd": ("Deva",),
    "tk": ("Cyrl",),
    "tt": ("Latn",),
    "ug": ("Cyrl", "Latn"),
    "uz": ("Arab", "Cyrl"),
}

_UNICODE_SCRIPTS = {
    "": ("Latn",),  # Of the model's languages, only Hmong has no script on record.
    "Hans": ("Hani",),
    "Hant": ("Hani",),
    "Jpan": ("Hani", "Hira", "Kana"),
    "Kore": ("Hang",),
}


@lru_cache(maxsize=4096)
def accepted_labels(language: Language) -> frozenset[str]:
    """The labels that text in this language may get. Empty where the model does not know it in that script."""
    import langcodes

    codes = {language.primary}
    if language.primary not in known_labels() and langcodes.tag_is_valid(language.primary):
        codes.add(langcodes.get(language.primary).prefer_macrolanguage().language or "")
    labels = {label for code in codes for label in (SHARED_LABELS.get(code, code), *_ALSO_ACCEPTED.get(code, ()))}
    labels &= known_labels()
    if not any(scripts_of(label) == _unicode_scripts(language.script) for label in labels):
        return frozenset()
    unlearned = _UNLEARNED_SCRIPTS.get(language.primary, ())
    return frozenset(labels | {label for label in known_labels() if scripts_of(label)[0] in unlearned})


@cache
def scripts_of(label: str) -> tuple[str, ...]:
    """The Unicode scripts that the model saw this language in."""
    return _unicode_scripts(language_of(label).script)


def name_of(label: str) -> str:
    return _NAMES.get(label) or language_of(label).name


def _unicode_scripts(script: str) -> tuple[str, ...]:
    return _UNICODE_SCRIPTS.get(script, (script,))
