"""Sorts what a TMX unit says of itself into context, the user's fields, and the tool's bookkeeping."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tmclean_gui.formats.markup import Element, local_name, text_of
from tmclean_gui.text.dates import parse_date, tmx_date
from tmclean_gui.text.pair import Details, Pair

UNIT_DATE = "unitdate"
"""In `bookkeeping`: the latest date of any language, where a unit's languages have dates of their own."""

# Trados, memoQ, Phrase, OpenTM2 and Lokalize say "context"; the rest are OmegaT's, XTM's, WorldServer's,
# GlobalLink's and Swordfish's.
_CONTEXT = re.compile(
    r"context|^(?:file|id|path)$|^(?:x-)?(?:idiom-)?(?:prev|previous|next)(?:$|[-_]|md5)|^x-(?:segment-id|ice|100pc)$"
)
# Anything not listed counts as her field, so that a unit is never taken for a duplicate by mistake.
_BOOKKEEPING = re.compile(
    r"^(?:x-(?:lastusedby|origin|originalformat|confirmationlevel|issource|rowid|tmclean-reason)"
    r"|(?:created|modified)_(?:at|by)|aligned|corrected|reviewed|t5:internalkey|tmgr:seg(?:id|num))$"
)
# Counters, GUIDs, and Phrase's random ids.
_SERIAL = re.compile(
    r"[\d_-]*|\{?[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}\}?|tu[_-]?\d+|_(?=.*\d)[0-9a-z]{25}", re.IGNORECASE
)
_MACHINE = {"mt", "mt!", "nmt", "amt", "machinetranslation", "adaptivemachinetranslation"}
_ALIGNED = {"align!", "alignment", "auto-aligned"}


def details_of(unit: Element, source: Element | None, target: Element | None, others: str, breach: str) -> Details:
    sorted_out: dict[str, list[tuple[str, str]]] = {"context": [], "field": [], "bookkeeping": []}
    for holder in (unit, source, target):
        if holder is not None and len(holder) > 1:
            for kind, name, value, _ in properties_in(holder):
                sorted_out[kind].append((name, value))
    bookkeeping = sorted_out["bookkeeping"]
    # Trados and memoQ date the unit; OmegaT, Phrase and others date each language.
    facts = dict(unit.items())
    if target is not None:
        facts.update(target.items())
    noted = {name.lower(): value for name, value in bookkeeping}
    if usage := facts.get("usagecount"):
        bookkeeping.append(("usagecount", usage))
    created_by = facts.get("creationid") or noted.get("created_by", "")
    changed_by = facts.get("changeid") or noted.get("modified_by", "")
    key = facts.get("tuid", "")
    return Details(
        key=key if key and not _SERIAL.fullmatch(key) else "",
        context=sorted_out["context"],
        fields=sorted_out["field"],
        bookkeeping=bookkeeping,
        created=facts.get("creationdate") or noted.get("created_at", ""),
        created_by=created_by,
        changed=facts.get("changedate") or noted.get("modified_at", ""),
        changed_by=changed_by,
        origin=_origin(changed_by or created_by, noted.get("x-origin", ""), noted.get("aligned", "")),
        others=others,
        breach=breach,
    )


def properties_in(holder: Element) -> Iterator[tuple[str, str, str, Element]]:
    """The kind, name, value and element of each property and note of a `tu` or `tuv`."""
    for element in holder.iterchildren("{*}prop", "{*}note"):
        name = element.get("type") or local_name(element)
        # memoQ writes one space for an empty field.
        if value := text_of(element).strip():
            yield _kind_of(name), name, value, element


def with_unit_date(pairs: Sequence[Pair]) -> Sequence[Pair]:
    """Every language pair must find the same one of two equal units the newer, or both would lose a language."""
    if len(stated := {(pair.details.changed, pair.details.created) for pair in pairs}) < 2:
        return pairs
    dates = filter(None, (parse_date(changed) or parse_date(created) for changed, created in stated))
    if (latest := max(dates, default=None)) is None:
        return pairs
    noted = UNIT_DATE, tmx_date(latest)
    return [p._replace(details=p.details._replace(bookkeeping=[*p.details.bookkeeping, noted])) for p in pairs]


@lru_cache(maxsize=1024)
def _kind_of(name: str) -> str:
    if _CONTEXT.search(name.lower()):
        return "context"
    return "bookkeeping" if _BOOKKEEPING.match(name.lower()) else "field"


@lru_cache(maxsize=1024)
def _origin(author: str, stated: str, aligned: str) -> str:
    marks = {author.lower(), stated.lower()}
    if marks & _MACHINE:
        return "machine"
    return "aligned" if marks & _ALIGNED or aligned.lower() in ("yes", "true") else ""
