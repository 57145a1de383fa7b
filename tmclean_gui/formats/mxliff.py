"""Phrase's (Memsource's) XLIFF. Its tags are plain text such as {1}, which the placeholder check compares."""

from collections.abc import Mapping
from datetime import datetime

from tmclean_gui.formats.format import Change
from tmclean_gui.formats.markup import Element
from tmclean_gui.formats.splice import Splicer
from tmclean_gui.formats.xliff import Place
from tmclean_gui.formats.xliff1 import Xliff1
from tmclean_gui.text.pair import Details

NAMESPACE = "http://www.memsource.com/mxlf/2.0"


class MXliff(Xliff1):
    name = "Phrase XLIFF"

    def lacks_rejected_status(self, unit: Element) -> bool:
        return True

    def details(self, unit: Element, place: Place) -> Details:
        origin, score = _get(unit, "trans-origin"), _get(unit, "score")
        is_edited = _get(unit, "level-edited") == "true"
        details = super().details(unit, place)
        if _get(unit, "confirmed") not in ("", "0", "false"):
            status = "translated"
        elif details.status == "rejected":
            status = "rejected"
        else:
            status = "fuzzy" if origin == "tm" and score.startswith("0.") and not is_edited else "draft"
        return details._replace(
            bookkeeping=[*details.bookkeeping, *([("percent", "100")] if score.startswith("1.") else [])],
            created=_get(unit, "created-at"),
            created_by=_get(unit, "created-by"),
            changed=_get(unit, "modified-at"),
            changed_by=_get(unit, "modified-by"),
            origin="machine" if origin == "mt" and not is_edited else "",
            status=status,
            locked=_get(unit, "locked") == "true",
        )

    def mark(self, unit: Splicer, place: Place, change: Change) -> Mapping[str, str | None]:
        # Phrase has no status for a rejected segment; an unconfirmed one stops the job from being completed.
        unit.set_own_attribute(place.holder, NAMESPACE, "confirmed", "0")
        if change.target is not None and _get(place.holder, "level-edited"):
            unit.set_own_attribute(place.holder, NAMESPACE, "level-edited", "true")
        # modified-by is the number of a Phrase account, which a user's name cannot stand for.
        if change.stamp and _get(place.holder, "modified-at"):
            milliseconds = int(datetime.fromisoformat(change.stamp.date).timestamp() * 1000)
            unit.set_own_attribute(place.holder, NAMESPACE, "modified-at", str(milliseconds))
        return {}

    def mark_match(self, unit: Splicer, place: Place, memory: str) -> Mapping[str, str | None]:
        for name, value in {"confirmed": "0", "trans-origin": "tm", "score": "1.0", "gross-score": "1.0"}.items():
            unit.set_own_attribute(place.holder, NAMESPACE, name, value)
        return {}


def _get(unit: Element, name: str) -> str:
    return unit.get(f"{{{NAMESPACE}}}{name}", "")
