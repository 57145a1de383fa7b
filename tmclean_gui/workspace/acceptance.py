"""A finding that she has accepted. It is known by content, so it holds in every export of her memory."""

from typing import NamedTuple

from tmclean_gui.checks.catalog import MEANING_CHECKS
from tmclean_gui.checks.finding import Finding
from tmclean_gui.text.language import language_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.fingerprint import key_of

# These differ only in how they explain one doubt, and a better model may explain it another way.
_ACCEPTED_AS = {check.id: "misaligned" for check in MEANING_CHECKS}


class Acceptance(NamedTuple):
    client: str
    source_lang: str
    target_lang: str
    source: str
    target: str
    check: str
    subject: str

    @classmethod
    def of(cls, pair: Pair, finding: Finding) -> "Acceptance":
        languages = language_of(pair.source_lang).code, language_of(pair.target_lang).code
        check = _ACCEPTED_AS.get(finding.check, finding.check)
        return cls(pair.details.client, *languages, pair.source.text, pair.target.text, check, finding.subject)

    @property
    def key(self) -> int:
        return key_of(*self)
