"""memoQ's XLIFF."""

from collections.abc import Mapping
from datetime import datetime

from tmclean_gui.formats import markup
from tmclean_gui.formats.format import Change
from tmclean_gui.formats.markup import Element
from tmclean_gui.formats.splice import Splicer
from tmclean_gui.formats.xliff import Place
from tmclean_gui.formats.xliff1 import Xliff1, whole_number
from tmclean_gui.text.pair import Details

NAMESPACE = "MQXliff"
_STATUS = {
    "NotStarted": "new",
    "ManuallyConfirmed": "translated",
    "Reviewer1Confirmed": "approved",
    "Proofread": "approved",
    "Rejected": "rejected",
}


class MqXliff(Xliff1):
    name = "memoQ XLIFF"

    def is_translatable(self, unit: Element, scope: Mapping[str, str]) -> bool:
        # memoQ also marks its locked segments as not to be translated, and those are still checked.
        return _get(unit, "locked") == "locked" or super().is_translatable(unit, scope)

    def lacks_rejected_status(self, unit: Element) -> bool:
        return False

    def details(self, unit: Element, place: Place) -> Details:
        status, percent = _get(unit, "status"), whole_number(_get(unit, "percent"))
        comments = unit.iterfind(f"{{{NAMESPACE}}}comments/{{{NAMESPACE}}}comment")
        return Details(
            label=unit.get("id", ""),
            fields=[("comment", markup.text_of(comment)) for comment in comments if comment.get("deleted") != "true"],
            bookkeeping=[("percent", str(percent))] if percent else [],
            changed=_get(unit, "lastchangedtimestamp"),
            changed_by=_get(unit, "lastchanginguser"),
            origin="machine" if status == "MachineTranslated" else "",
            status="fuzzy" if status == "PreTranslated" and percent < 100 else _STATUS.get(status, "draft"),
            locked=_get(unit, "locked") == "locked",
            length_limit=whole_number(_get(unit, "maxlengthchars")),
        )

    def mark(self, unit: Splicer, place: Place, change: Change) -> Mapping[str, str | None]:
        is_rejected = change.rejection or self.stays_rejected(place, change)
        unit.set_own_attribute(place.holder, NAMESPACE, "status", "Rejected" if is_rejected else "PartiallyEdited")
        if change.stamp:
            date = datetime.fromisoformat(change.stamp.date).strftime("%Y-%m-%dT%H:%M:%SZ")
            unit.set_own_attribute(place.holder, NAMESPACE, "lastchangedtimestamp", date)
            unit.set_own_attribute(place.holder, NAMESPACE, "lastchanginguser", change.stamp.user)
        return {}

    def mark_match(self, unit: Splicer, place: Place, memory: str) -> Mapping[str, str | None]:
        unit.set_own_attribute(place.holder, NAMESPACE, "status", "PreTranslated")
        unit.set_own_attribute(place.holder, NAMESPACE, "percent", "100")
        return {}


def _get(unit: Element, name: str) -> str:
    return unit.get(f"{{{NAMESPACE}}}{name}", "")
