"""TMX 1.1 to 1.4b."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from more_itertools import chunked
from xxhash import xxh3_64_hexdigest

from tmclean_gui.formats import markup
from tmclean_gui.formats.format import Change, Format, Languages, Merged, Reading, Stamp
from tmclean_gui.formats.inline import read_segment
from tmclean_gui.formats.layout import Layout, Scope
from tmclean_gui.formats.markup import XML_NAMESPACE, Element
from tmclean_gui.formats.splice import Splicer
from tmclean_gui.formats.tmx_details import details_of, properties_in, with_unit_date
from tmclean_gui.formats.tmx_rules import breach_in, breach_in_header
from tmclean_gui.text.language import is_variety_of, language_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment

REASON_PROPERTY = "x-tmclean-reason"
_MOST_MERGED_LINES = 1000
_WITHOUT_SOURCE_LANGUAGE = re.compile(r"<tu(?=[\s/>])(?![^>]*\ssrclang\s*=)")
_XML_LANG = f"{{{XML_NAMESPACE}}}lang"


class _Variant(NamedTuple):
    """One language of a unit. `tuv` is None for the side that the unit lacks."""

    tuv: Element | None
    seg: Element | None
    language: str


class Tmx(Format):
    name = "TMX"
    working_file = False
    layout = Layout(
        envelope=("tmx", "body"),
        unit="tu",
        containers=("tmx", "body"),
        header="header",
        inherited=frozenset({"srclang"}),
        parents={"tuv": ("tu",), "seg": ("tuv",), "prop": ("tu", "tuv", "header"), "note": ("tu", "tuv", "header")},
        inline=frozenset({"bpt", "ept", "it", "ph", "ut", "hi", "sub"}),
    )
    _usual = Languages()

    def learn(self, first_units: Sequence[tuple[Element, Mapping[str, str]]]) -> None:
        # The header's source language may be *all*, missing, or one that no unit has.
        sources, targets = Counter[str](), Counter[str]()
        for unit, scope in first_units:
            if languages := tuple(variant.language for variant in _variants(unit)):
                wanted = (self.languages.source, scope.get("srclang", ""))
                source = _source_among(languages, wanted, usual_target="")
                if source is not None or len(languages) > 1:
                    sources[languages[source or 0]] += 1
                targets.update(languages)
        usual_source = next((language for language, _ in sources.most_common(1)), "")
        others = (name for name, _ in targets.most_common() if language_of(name) != language_of(usual_source))
        self._usual = Languages(usual_source, next(others, "") if usual_source else "")

    def unit_number(self, slot: int) -> int:
        return 0

    def read(self, unit: Element, scope: Mapping[str, str]) -> Reading:
        variants, places = self._places(unit, scope)
        breach = breach_in(unit)
        pairs = []
        for source, target in places:
            others = _digest(variants, source, target) if len(variants) > 2 or breach else ""
            details = details_of(unit, source.tuv, target.tuv, others, breach)
            pairs.append(Pair(_segment(source), _segment(target), source.language, target.language, details))
        return Reading(1, list(enumerate(with_unit_date(pairs) if len(pairs) > 1 else pairs)))

    def mergeable(self, unit: Element, scope: Mapping[str, str], slot: int) -> list[Merged]:
        """The pair's contexts and fields, each with the place where this file's tool keeps it."""
        source, target = self._places(unit, scope)[1][slot]
        return [
            Merged(at, kind == "context", name, value, markup.serialize(element))
            for at, holder in enumerate((unit, source.tuv, target.tuv))
            if holder is not None
            for kind, name, value, element in properties_in(holder)
            if kind != "bookkeeping"
        ]

    def write(self, unit: Splicer, scope: Mapping[str, str], changes: Mapping[int, Change]) -> bool:
        variants, places = self._places(unit.unit, scope)
        leaving = [places[slot][1] for slot, change in changes.items() if change.rejection]
        if leaving:
            source = places[0][0]
            if all(variant is source or variant in leaving for variant in variants):
                return False
        _write_merged(unit, [(places[slot], change.merged) for slot, change in changes.items() if not change.rejection])
        for slot, change in changes.items():
            source, target = places[slot]
            if change.rejection:
                if target.tuv is not None:
                    unit.remove(target.tuv)
                continue
            for variant, segment in ((source, change.source), (target, change.target)):
                if segment is not None:
                    _write_variant(unit, variants, variant, segment, change.stamp)
        return True

    def write_part(self, unit: Splicer, scope: Mapping[str, str], changes: Mapping[int, Change], tuid: str) -> None:
        """Make the unit into one part of a split: the source and the languages of `changes`, with their texts."""
        self.write(unit, scope, changes)
        _keep_only(unit, *self._places(unit.unit, scope), changes)
        if tuid != unit.unit.get("tuid", ""):
            unit.set_attribute(unit.unit, "tuid", tuid)

    def write_rejected(
        self, unit: Splicer, scope: Mapping[str, str], changes: Mapping[int, Change], whole: bool
    ) -> None:
        """Make the unit into its rejected part: the source and the rejected languages, with the reasons."""
        variants, places = self._places(unit.unit, scope)
        reasons = {slot: change.rejection for slot, change in changes.items() if change.rejection}
        properties = "".join(
            f'<prop type="{REASON_PROPERTY}">{markup.escape(markup.FORBIDDEN_IN_XML.sub(" ", reason))}</prop>'
            for reason in dict.fromkeys(reasons.values())
        )
        unit.prepend(unit.unit, properties)
        if not whole:
            _keep_only(unit, variants, places, reasons)

    def breach_in_head(self, head: str) -> str:
        return breach_in_header(head)

    def misshapen(self, unit: Element) -> str:
        return "text stands in <tuv> without a <seg>" if any(map(_holds_bare_text, unit.iterchildren("{*}tuv"))) else ""

    def reshape(self, unit: Splicer) -> None:
        for tuv in filter(_holds_bare_text, unit.unit.iterchildren("{*}tuv")):
            notes = [inner for inner in tuv if markup.local_name(inner) in ("prop", "note")]
            content = markup.escape(tuv.text or "") + "".join(
                ("" if inner in notes else markup.serialize(inner)) + markup.escape(inner.tail or "") for inner in tuv
            )
            unit.set_content(
                tuv, f"{''.join(map(markup.serialize, notes))}<seg>{content.strip() if notes else content}</seg>"
            )

    def _places(
        self, unit: Element, scope: Mapping[str, str]
    ) -> tuple[list[_Variant], list[tuple[_Variant, _Variant]]]:
        variants = _variants(unit)
        declared = (unit.get("srclang", ""), scope.get("srclang", ""))
        numbers = _pair_up(tuple([variant.language for variant in variants]), declared, self.languages, self._usual)
        return variants, [
            (
                _Variant(None, None, self._usual.source) if source is None else variants[source],
                _Variant(None, None, self._usual.target) if target is None else variants[target],
            )
            for source, target in numbers
        ]


def lacking_source_language(xml: str, scope: Scope, header_language: str) -> str:
    """The attribute that a unit needs to keep its direction under another header, or empty."""
    own = dict(scope).get("srclang", "")
    is_needed = own and own != header_language and _WITHOUT_SOURCE_LANGUAGE.match(xml)
    return markup.attributes([("srclang", own)]) if is_needed else ""


def with_source_language(xml: str, scope: Scope, header_language: str) -> str:
    return xml.replace("<tu", "<tu" + lacking_source_language(xml, scope, header_language), 1)


@lru_cache(maxsize=4096)
def _pair_up(
    languages: tuple[str, ...], declared: tuple[str, ...], chosen: Languages, usual: Languages
) -> list[tuple[int | None, int | None]]:
    """The positions of the source and target of each pair. None stands for a side that the unit lacks."""
    wanted = (chosen.source,) if chosen.source else (*declared, usual.source)
    source = _source_among(languages, wanted, usual.target)
    pairs: list[tuple[int | None, int | None]]
    if len(languages) < 2:
        # Where no unit has a second language, the file is a monolingual list and no unit is incomplete.
        if not usual.target or (chosen.source and source is None):
            return []
        pairs = [(source, 0 if languages and source is None else None)]
    elif source is None and chosen.source:
        return []
    else:
        # A unit without the source language is still a translation between its own languages.
        first = source or 0
        rest = [at for at in range(len(languages)) if at != first]
        in_other_languages = [at for at in rest if language_of(languages[at]) != language_of(languages[first])]
        pairs = [(first, at) for at in in_other_languages or rest]
    if not chosen.target:
        return pairs
    return [
        pair for pair in pairs if is_variety_of(usual.target if pair[1] is None else languages[pair[1]], chosen.target)
    ]


def _source_among(languages: tuple[str, ...], wanted: tuple[str, ...], usual_target: str) -> int | None:
    present = [language_of(language) for language in languages]
    for language in map(language_of, filter(None, wanted)):
        if language in present:
            return present.index(language)
        # A header may say EN-GB over units in EN-US.
        for at, candidate in enumerate(present):
            if candidate.is_like(language) and candidate != language_of(usual_target):
                return at
    return None


def _variants(unit: Element) -> list[_Variant]:
    return [
        _Variant(tuv, next(tuv.iterchildren("{*}seg"), None), tuv.get(_XML_LANG) or tuv.get("lang", ""))
        for tuv in unit.iterchildren("{*}tuv")
    ]


def _segment(variant: _Variant) -> Segment:
    return Segment() if variant.seg is None else read_segment(variant.seg)


def _holds_bare_text(tuv: Element) -> bool:
    if next(tuv.iterchildren("{*}seg"), None) is not None:
        return False
    return any(text and text.strip() for text in (tuv.text, *(inner.tail for inner in tuv)))


def _digest(variants: list[_Variant], source: _Variant, target: _Variant) -> str:
    """Of all that the unit holds beyond this pair, so that units are duplicates in every language or in none."""
    rest = [
        f"{language_of(variant.language).code} {markup.serialize(seg) if len(seg) else seg.text or ''}"
        for variant in variants
        if variant.tuv is not None
        for seg in variant.tuv.iterchildren("{*}seg")
        if seg is not source.seg and seg is not target.seg
    ]
    rest += [
        f"{language_of(variant.language).code} {name} {value}"
        for variant in variants
        if variant.tuv is not None and len(variant.tuv) > 1 and variant is not source and variant is not target
        for kind, name, value, _ in properties_in(variant.tuv)
        if kind != "bookkeeping"
    ]
    return xxh3_64_hexdigest("\0".join(sorted(rest)).encode()) if rest else ""


def _keep_only(
    unit: Splicer, variants: list[_Variant], places: list[tuple[_Variant, _Variant]], slots: Iterable[int]
) -> None:
    kept = {variant for slot in slots for variant in places[slot]}
    for variant in variants:
        if variant not in kept and variant.tuv is not None:
            unit.remove(variant.tuv)


def _write_merged(unit: Splicer, merges: Sequence[tuple[tuple[_Variant, _Variant], Sequence[Merged]]]) -> None:
    by_holder: dict[Element, dict[tuple[str, str], str]] = {}
    for (source, target), properties in merges:
        for merged in properties:
            tuv = (None, source.tuv, target.tuv)[merged.holder]
            holder = unit.unit if tuv is None or not len(tuv) else tuv
            # The pairs of a multilingual unit may each bring the same property.
            by_holder.setdefault(holder, {})[merged.name, merged.value] = merged.xml
    for holder, written in by_holder.items():
        # TMX wants properties before the languages, and before a language's text.
        following = next(holder.iterchildren("{*}tuv", "{*}seg"), holder[-1])
        # Each insertion copies those before it, so very many properties share their lines.
        for line in chunked(written.values(), 1 + len(written) // _MOST_MERGED_LINES):
            unit.insert_before(following, "".join(line))


def _write_variant(
    unit: Splicer, variants: list[_Variant], variant: _Variant, segment: Segment, stamp: Stamp | None
) -> None:
    tuv = variant.tuv
    if variant.seg is not None:
        unit.set_segment(variant.seg, segment)
    elif tuv is not None:
        unit.append(tuv, f"<seg>{unit.spelled(segment)}</seg>")
    else:
        sibling = variants[-1].tuv if variants else None
        attribute = "lang" if sibling is not None and sibling.get("lang") else "xml:lang"
        xml = f"<tuv {attribute}={markup.quoted(variant.language)}><seg>{unit.spelled(segment)}</seg></tuv>"
        if sibling is None:
            unit.append(unit.unit, xml)
        else:
            unit.insert_after(sibling, xml)
    if stamp:
        # An import that keeps the newest unit reads the date where this file's tool keeps it.
        candidates = [unit.unit] if tuv is None else [unit.unit, tuv]
        dated = [element for element in candidates if element.get("changedate") or element.get("creationdate")]
        for element in dated or [candidates[-1] if len(variants) > 2 else unit.unit]:
            unit.set_attribute(element, "changedate", stamp.date)
            unit.set_attribute(element, "changeid", stamp.user)
