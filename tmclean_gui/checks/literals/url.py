import re
from collections.abc import Iterator
from urllib.parse import unquote

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.literals.differences import (
    MOST_WEIGHED,
    Token,
    report,
    spelling_distance,
    take_couples,
    without_counterpart,
)
from tmclean_gui.checks.side import Side
from tmclean_gui.text.literals import find_links
from tmclean_gui.text.patterns import lazy_pattern

_PREFIX = lazy_pattern(r"^(?:https?://)?(?:www\.)?", re.IGNORECASE)
_CASE_ENDING = lazy_pattern(r"[-:][^\W\d]{1,6}")
_PARTS = lazy_pattern(r"[./=&?_-]")
_EXAMPLE = {"beispiel", "ejemplo", "esempio", "exemple", "exemplo", "exempel", "primer", "przyklad", "voorbeeld"}


class UrlDiffers(UnitCheck):
    """A link or e-mail address that is changed, lost or added in the target.

    One wrong letter sends the reader nowhere, as with hlep@example.org for help@example.org.

    It ignores `https://`, `www.`, a final slash, the case of the domain name and a case ending joined to the link.
    A site's name, such as Amazon.com, may be left out. A link that only points to the target language's own page
    (/de/ for /en/), or translates example.org, is a note. The fix puts back the source's link, and is never safe.
    """

    id = "url"
    title = "Link differs"
    severity = Severity.MAJOR
    risk = 0.4

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if not (source.literals or target.literals):
            return
        in_source, in_target = _links(source), _links(target)
        missing, added = without_counterpart(in_source, in_target), without_counterpart(in_target, in_source)
        if not (missing or added):
            return
        take_couples(missing, added, spelling_distance, _has_case_ending)
        changed = take_couples(
            missing, added, spelling_distance, lambda one, other: ("@" in one.key) == ("@" in other.key)
        )
        missing, added = _lost(missing, target), _lost(added, source)
        if changed or missing or added:
            localized = not (missing or added) and all(_is_localized(*couple, unit) for couple in changed)
            yield report(self, unit, changed, missing, added, Severity.NOTE if localized else None)


def _links(side: Side) -> list[Token]:
    return [Token(link.start, link.end, link.text, _key(link.text)) for link in find_links(side.text)]


def _key(link: str) -> str:
    domain, slash, path = _PREFIX.sub("", unquote(link)).partition("/")
    return (domain.lower() + slash + path).rstrip("/")


def _has_case_ending(one: Token, other: Token) -> bool:
    short, long = sorted((one.key, other.key), key=len)
    return long.startswith(short) and _CASE_ENDING.fullmatch(long, len(short)) is not None and "/" not in short


def _lost(links: list[Token], other: Side) -> list[Token]:
    """Not a site's bare name, nor a link that the other side has inside a tag or broken by a space."""
    everything = "".join((*other.text.split(), *(tag.code for tag in other.segment.tags))).lower()
    addresses = [link for link in links if link.key != link.text.lower() or "@" in link.key or "/" in link.key]
    return [link for link in addresses if len(addresses) > MOST_WEIGHED or link.key.lower() not in everything]


def _is_localized(one: Token, other: Token, unit: Analysis) -> bool:
    parts, other_parts = (set(_PARTS.split(link.key.lower())) for link in (one, other))
    local = {unit.target.language.primary, unit.target.language.region.lower()}
    differing = parts ^ other_parts
    if "example" in parts and not _EXAMPLE.isdisjoint(other_parts):
        return True
    return not local.isdisjoint(other_parts - parts) and all(len(part) == 2 or part == "com" for part in differing)
