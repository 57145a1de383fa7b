"""Faults that lie in a file's bytes or metadata. They are written to a real file and read back."""

from xml.sax.saxutils import escape

from tests.memories import entries_of, opened, tmx, unit

_UNITS_A_FILE = 40
# A lone surrogate is written as the byte that it escapes: here an é in Latin-1.
_BREAKING = [" & ", " R&D ", " < 5 ", "&nbsp;", "\x0b", "\x1f", "&#x1;", "<br>", "</b>", "\udce9", '<ph x="1">']
_BY_MACHINE = [
    ('creationid="MT!"', ""),
    ('changeid="MT!"', ""),
    ("", '<prop type="x-Origin">mt</prop>'),
    ("", '<prop type="x-Origin">nmt</prop>'),
]
_UNFINISHED = [
    'state="new"',
    'state="needs-translation"',
    'state="needs-review-translation"',
    'state="needs-adaptation"',
    'state-qualifier="fuzzy-match"',
    'state="needs-translation" state-qualifier="rejected-inaccurate"',
]


def _through_file(write_unit, write_file, suffix):
    def trial(bench, check, rng):
        checker, pairs = bench.checker(check), bench.shuffled(rng)
        for start in range(0, len(pairs), _UNITS_A_FILE):
            units = [write_unit(pair, rng) for pair in pairs[start : start + _UNITS_A_FILE]]
            path = bench.folder / f"{check}-{start}{suffix}"
            path.write_bytes(write_file(units, bench.language).encode(errors="surrogateescape"))
            with opened(path, keeps_decisions=False) as document:
                read = [entry.pair for entry in entries_of(document)]
            assert len(read) == len(units), f"{path.name} lost units"
            yield from ((pair, checker.check(pair)) for pair in read)

    return trial


def _tmx(units, language):
    return tmx(*units)


def _xliff(units, language):
    body = "".join(f'<trans-unit id="{number}"{rest}</trans-unit>\n' for number, rest in enumerate(units))
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">'
        f'<file original="news" datatype="plaintext" source-language="en" target-language="{language}">'
        f"<body>\n{body}</body></file></xliff>\n"
    )


def _xliff_unit(pair, of_unit="", of_target=""):
    source, target = (escape(side.text) for side in pair[:2])
    return f" {of_unit}><source>{source}</source><target {of_target}>{target}</target>"


def _damaged(pair, rng):
    text = pair.target.text
    at = rng.randint(0, len(text))
    target = escape(text[:at]) + rng.choice(_BREAKING) + escape(text[at:])
    return unit(escape(pair.source.text), target, languages=("en", pair.target_lang))


def _by_machine(pair, rng):
    source, target = (escape(side.text) for side in pair[:2])
    return unit(source, target, *rng.choice(_BY_MACHINE), languages=("en", pair.target_lang))


def _over_limit(pair, rng):
    limit = max(1, len(pair.target.text) - rng.randint(1, 10))
    return _xliff_unit(pair, of_unit=f'maxwidth="{limit}" size-unit="char"')


TRIALS = {
    "damaged": _through_file(_damaged, _tmx, ".tmx"),
    "machine-translated": _through_file(_by_machine, _tmx, ".tmx"),
    "status": _through_file(lambda pair, rng: _xliff_unit(pair, of_target=rng.choice(_UNFINISHED)), _xliff, ".xlf"),
    "length-limit": _through_file(_over_limit, _xliff, ".xlf"),
}
