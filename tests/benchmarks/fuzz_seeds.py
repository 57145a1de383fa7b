"""A valid file or two for each reader, for the fuzzer to damage."""

import gzip

from tests.formats.imports import building

_TMX = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4"><header creationtool="Test" srclang="en"><prop type="x-Client:SingleString"/></header><body>
<!-- first --><tu tuid="a.b" changedate="20240131T154500Z"><prop type="x-Context">0, 0</prop><note>Why?</note>
<tuv xml:lang="en"><seg>Open <bpt i="1" x="1">&lt;b&gt;</bpt>it<ept i="1">&lt;/b&gt;</ept> <hi>now</hi>.</seg></tuv>
<tuv xml:lang="de"><seg><![CDATA[Öffnen <Sie>]]> <ph>a<sub>b</sub></ph></seg></tuv><tuv lang="fr"><seg/></tuv></tu>
<tu><tuv xml:lang="en"><seg>Lid</seg></tuv><tuv xml:lang="de"><seg>Deckel</seg></tuv></tu>
<tu><tuv xml:lang="en"><seg>Alone</seg></tuv></tu>
</body></tmx>
"""
_XLIFF2 = """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang="de"><file id="f">
<group id="g"><unit id="1"><notes><note>Why?</note></notes><originalData><data id="d">&lt;b&gt;</data></originalData>
<segment state="final"><source>Open <pc id="1" dataRefStart="d">it</pc><sc id="2"/>.</source>
<target order="1">Öffnen <pc id="1">ihn</pc><cp hex="000B"/>.</target></segment>
<ignorable><source> </source></ignorable>
<segment><source>Close<ec startRef="2"/></source></segment></unit></group></file></xliff>"""


def _xliff1(namespace: str = "", attributes: str = "") -> str:
    return f"""<?xml version="1.0"?><xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" {namespace}>
<file source-language="en" target-language="de"><header><note>Why?</note></header><body><group translate="yes">
<trans-unit id="1" approved="yes" {attributes}><source>Open {{1}}<g id="1">it</g>. Now.</source>
<seg-source><mrk mtype="seg" mid="1">Open {{1}}<g id="1">it</g>.</mrk> <mrk mtype="seg" mid="2">Now.</mrk></seg-source>
<target state="final"><mrk mtype="seg" mid="1">Öffnen <g id="1">ihn</g>.</mrk></target>
<alt-trans><target>Auf</target></alt-trans></trans-unit></group>
<trans-unit id="2" {attributes}><source>{{2&gt;Lid&lt;2}}<x id="1"/></source><target>Deckel</target></trans-unit>
<trans-unit id="3" maxwidth="9" size-unit="char"><source>Alone</source></trans-unit></body></file></xliff>"""


def seeds() -> dict[str, list[tuple[str, bytes]]]:
    """By reader: each file's name and bytes."""
    rows = [["Title"], ["key", "English", "Deutsch", "Comment"], ["a.b", "Lid, red", 'Deckel "rot"', 1.5]]
    table = 'Title\nkey,English,Deutsch,Comment\na.b,"Lid, red","Deckel ""rot""\nzwei",Why?\nc.d,Cup,Tasse,\n'
    files: dict[str, dict[str, str | bytes]] = {
        "tmx": {"a.tmx": _TMX, "b.tmx": _TMX.replace("UTF-8", "UTF-16").encode("utf-16")},
        "xliff1": {"a.xlf": _xliff1()},
        "xliff2": {"a.xlf": _XLIFF2},
        "sdlxliff": {"a.sdlxliff": building.sdlxliff()},
        "mqxliff": {"a.mqxliff": building.MQXLIFF},
        "mxliff": {
            "a.mxliff": _xliff1(
                'xmlns:m="http://www.memsource.com/mxlf/2.0"', 'm:confirmed="1" m:modified-at="1616967932000"'
            )
        },
        "txlf": {
            "a.txlf": _xliff1(
                'xmlns:gs4tr="http://www.gs4tr.org/schema/xliff-ext"', "gs4tr:seginfo=\"&lt;root username='a'/>\""
            )
        },
        "gz": {"a.tmx.gz": gzip.compress(_TMX.encode(), mtime=0)},
        "mqxlz": {"a.mqxlz": building.zipped({"document.mqxliff": building.MQXLIFF, "skeleton.xml": "<a/>"})},
        "zip": {"a.zip": building.zipped({"a.tmx": _TMX, "b/b.tmx": building.tmx(srclang="de")})},
        "package": {"a.sdlppx": building.zipped({"a.sdlproj": "<a/>", "de-DE/a.sdlxliff": building.sdlxliff()})},
        "sdltm": {"a.sdltm": building.sdltm()},
        "ttx": {"a.ttx": building.TTX.encode("utf-16")},
        "txml": {"a.txml": building.TXML},
        "wordfast": {"a.txt": building.WORDFAST, "b.txt": building.WORDFAST.encode("utf-16")},
        "po": {"a.po": building.PO},
        "aligned": {"corpus.en": "Open the lid.\nClose it.\n\nCup\n"},
        "csv": {"a.csv": table, "b.txt": table.replace(",", "\t").encode("utf-16")},
        "xlsx": {"a.xlsx": building.workbook({"One": rows, "Two": rows[1:]}, {"B3": "Why?"})},
    }
    return {
        reader: [(name, data.encode() if isinstance(data, str) else data) for name, data in named.items()]
        for reader, named in files.items()
    }
