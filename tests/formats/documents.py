"""A small document in each format that is saved as itself, built from the same three pairs."""

from typing import NamedTuple

from tests.memories import tmx, unit

TEXTS = [
    ("Close the lid.", "Schließen Sie den Deckel."),
    ("Press [Start] &amp; wait.", "Drücken Sie [Start] &#x26; warten Sie."),
    ("The tank is full.", "Der Tank ist voll."),
]
_XLIFF_1 = 'version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"'


class Sample(NamedTuple):
    extension: str
    name: str
    units: list[str]
    frame: str
    """With {} where the units go."""

    @property
    def text(self):
        return self.frame.replace("{}", "\n".join(self.units))

    def write(self, folder, encoding="utf-8"):
        path = folder / f"sample{self.extension}"
        path.write_bytes(self.text.replace('"UTF-8"', f'"{encoding}"').encode(encoding, "xmlcharrefreplace"))
        return path


def _units(template, opening, closing):
    def tagged(text):
        return text.replace("[", opening).replace("]", closing)

    return [template.format(n=n, source=tagged(s), target=tagged(t)) for n, (s, t) in enumerate(TEXTS, start=1)]


def _xliff1(namespace=""):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<xliff {_XLIFF_1} {namespace}>\n'
        '<file original="a" source-language="en" target-language="de" datatype="html"><body>\n'
        "<!-- <trans-unit id='0'/> -->\n{}\n</body></file></xliff>"
    )


SAMPLES = [
    Sample(
        ".tmx",
        "TMX",
        _units(unit("{source}", "{target}", "tuid='{n}'"), "<bpt i='1' >&lt;b></bpt>", "<ept i='1'>&lt;/b></ept>"),
        tmx("{}"),
    ),
    Sample(
        ".xlf",
        "XLIFF 1",
        _units(
            "<trans-unit id='{n}' approved='yes'><source>{source}</source><target state='final'>{target}</target>"
            "<alt-trans><source>Other</source><target>Anders</target></alt-trans></trans-unit>",
            "<g  id='1'>",
            "</g>",
        ),
        _xliff1(),
    ),
    Sample(
        ".xliff",
        "XLIFF 2",
        _units(
            "<unit id='{n}'><segment state='final'><source>{source}</source><target>{target}</target></segment>"
            "<ignorable><source> </source></ignorable></unit>",
            "<pc id='1'>",
            "</pc>",
        ),
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang="de">\n'
        '<file id="f">\n{}\n</file></xliff>',
    ),
    Sample(
        ".sdlxliff",
        "SDLXLIFF",
        _units(
            '<trans-unit id="u{n}"><source>{source}</source>'
            '<seg-source><mrk mtype="seg" mid="1{n}">{source}</mrk> </seg-source>'
            '<target><mrk mtype="seg" mid="1{n}">{target}</mrk> </target><sdl:seg-defs>'
            '<sdl:seg id="1{n}" conf="ApprovedSignOff" origin="tm" origin-system="Main" percent="100">'
            '<sdl:value key="modified_on">01/31/2020 10:00:00</sdl:value></sdl:seg></sdl:seg-defs></trans-unit>',
            '<g id="5">',
            "</g>",
        ),
        _xliff1('xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"'),
    ),
    Sample(
        ".mqxliff",
        "memoQ XLIFF",
        _units(
            '<trans-unit id="{n}" mq:status="Proofread"><source>{source}</source><target>{target}</target>'
            "<mq:minorversions><mq:historical-unit><source>Old</source><target>Alt</target></mq:historical-unit>"
            "</mq:minorversions></trans-unit>",
            '<bpt id="1" ctype="bold">{}</bpt>',
            '<ept id="1">{}</ept>',
        ),
        _xliff1('xmlns:mq="MQXliff"'),
    ),
    Sample(
        ".mxliff",
        "Phrase XLIFF",
        _units(
            '<trans-unit id="{n}" m:confirmed="1" m:locked="false" m:level-edited="false">'
            "<source>{source}</source><target>{target}</target></trans-unit>",
            "{1&gt;",
            "&lt;1}",
        ),
        _xliff1('xmlns:m="http://www.memsource.com/mxlf/2.0"'),
    ),
    Sample(
        ".txlf",
        "Wordfast XLIFF",
        _units(
            '<trans-unit id="{n}"><source>{source}</source>'
            '<target state="signed-off" state-qualifier="exact-match">{target}</target></trans-unit>',
            '<bx id="1" rid="1"/>',
            '<ex id="2" rid="1"/>',
        ),
        _xliff1('xmlns:gs4tr="http://www.gs4tr.org/schema/xliff-ext"'),
    ),
]
BY_NAME = {sample.name: sample for sample in SAMPLES}
