"""Which variety of a language stands in for another, among glossaries and dictionaries."""

from tmclean_gui.text.language import Language

OTHER_REGION, NO_REGION, SAME_REGION = 1, 2, 3
_WRITTEN_AS = {"no": "nb"}


def closeness(have: Language, wanted: Language) -> int:
    """0 for another language or another script: terms in simplified Chinese say nothing about traditional text."""
    if have.code == wanted.code:
        return SAME_REGION
    have, wanted = (each._replace(primary=_WRITTEN_AS.get(each.primary, each.primary)) for each in (have, wanted))
    if not have.is_like(wanted) or have.script != wanted.script:
        return 0
    return SAME_REGION if have.region == wanted.region else OTHER_REGION if have.region else NO_REGION
