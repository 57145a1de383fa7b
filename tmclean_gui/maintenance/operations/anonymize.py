"""Stand-ins for user names, e-mail addresses and phone numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tmclean_gui.errors import UserError
from tmclean_gui.formats import markup
from tmclean_gui.maintenance.operations.anonymizing.emails import find_emails
from tmclean_gui.maintenance.operations.anonymizing.passages import SEGMENT, Replacement, passages, replaced
from tmclean_gui.maintenance.operations.anonymizing.phones import SEVERAL_DIGITS, Phones
from tmclean_gui.maintenance.operations.anonymizing.users import Users, is_somebody, is_user_field
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.operations.unit import Unit

# example.com and the country code 999 are reserved, so that no stand-in reaches anybody.
_STAND_INS = {Count.USERS: "User{}", Count.EMAILS: "person{}@example.com", Count.PHONES: "+999-555-{:04}"}
_USER_IN_COMMENT = re.compile(r"""(?<=creationid=["'])[^"']+|(?<=changeid=["'])[^"']+""")
_SURVEY_SHARE = 0.3


@dataclass(frozen=True)
class Anonymize(Operation):
    users: bool = True
    emails: bool = True
    phones: bool = True
    names: Sequence[str] = ()
    """Further names to replace, which no unit has as its user."""
    ordinary_words: Sequence[str] = ()
    """User names that stay where text has them, since there they are words."""

    def apply(self, run: Run) -> list[Product]:
        if not (self.users or self.emails or self.phones or self.names):
            raise UserError("Choose something to replace.")
        scrubber = _Scrubber(self)
        # A name may stand in a segment long before the unit that has it as its user.
        for _, unit in run.units(shares=(0, _SURVEY_SHARE), is_counted=False):
            scrubber.learn(unit)
        if self.users:
            for header in run.headers_met:
                scrubber.users.learn(header.root, is_header=True)
                scrubber.users.add(
                    name
                    for text in (*header.comments, *header.last_comments)
                    for name in _USER_IN_COMMENT.findall(text)
                )
        body = run.rewrite(lambda _, unit: scrubber.scrub(unit.xml), (_SURVEY_SHARE, 1), scrubber.scrub)
        frame = [scrubber.scrub(text) for text in run.header.around_units()]
        chosen = {Count.USERS: self.users or self.names, Count.EMAILS: self.emails, Count.PHONES: self.phones}
        run.outcome.counts.update({kind: len(scrubber.stand_ins[kind]) for kind in chosen if chosen[kind]})
        if scrubber.names_in_text:
            listed = ", ".join(f"{name} ({times:,})" for name, times in scrubber.names_in_text.most_common(8))
            run.outcome.remark(f"Names replaced in the segments: {listed}. Any that is an ordinary word can be kept.")
        run.outcome.counts[Count.WRITTEN] = body.units
        return [body.product("anonymized", frame)]


class _Scrubber:
    def __init__(self, chosen: Anonymize) -> None:
        self._chosen, self._phones = chosen, Phones()
        self.users = Users(chosen.names, chosen.ordinary_words)
        self.names_in_text = Counter[str]()
        self.stand_ins: dict[Count, dict[str, str]] = {kind: {} for kind in _STAND_INS}

    def learn(self, unit: Unit) -> None:
        if self._chosen.users:
            self.users.learn(unit.element)
            self.users.add(_USER_IN_COMMENT.findall(unit.comments) if unit.comments else ())
        if self._chosen.phones and SEVERAL_DIGITS.search(markup.text_of(unit.element)):
            for passage in passages(unit.xml):
                if self._may_hold_phone(passage.text, passage.label):
                    list(self._phones.find(passage.text, passage.label))

    def scrub(self, xml: str) -> str:
        return replaced(xml, self._replacements)

    def _may_hold_phone(self, text: str, label: str) -> bool:
        # Trados's contexts are hashes.
        return self._chosen.phones and label not in ("tuid", "x-Context") and bool(SEVERAL_DIGITS.search(text))

    def _replacements(self, text: str, label: str) -> list[Replacement]:
        if self._chosen.users and is_user_field(label):
            names = re.finditer(r"[^,]+" if label.endswith("Picklist") and "," in text else r"(?s).+", text)
            return [(*n.span(), self._stand_in(Count.USERS, self.users.key(n[0]))) for n in names if is_somebody(n[0])]
        found = [(start, end, Count.USERS, key) for start, end, key in self.users.find(text)]
        if self._chosen.users and "id=" in text:
            stated = (name for name in _USER_IN_COMMENT.finditer(text) if is_somebody(name[0]))
            found += [(*name.span(), Count.USERS, self.users.key(name[0])) for name in stated]
        addresses = [(start, end, Count.EMAILS, key) for start, end, key in find_emails(text)]
        if addresses:
            found = [name for name in found if not any(a[0] < name[1] and name[0] < a[1] for a in addresses)]
            found += addresses if self._chosen.emails else []
        if self._may_hold_phone(text, label):
            found += [(start, end, Count.PHONES, key) for start, end, key in self._phones.find(text, label)]
        replacements: list[Replacement] = []
        for start, end, kind, key in sorted(found, key=lambda one: (one[0], -one[1])):
            if not replacements or start >= replacements[-1][1]:
                replacements.append((start, end, self._stand_in(kind, key)))
                if kind is Count.USERS and label == SEGMENT:
                    self.names_in_text[text[start:end]] += 1
        return replacements

    def _stand_in(self, kind: Count, key: str) -> str:
        given = self.stand_ins[kind]
        return given.setdefault(key, _STAND_INS[kind].format(len(given) + 1))
