"""Small files of each format that is only read, and what they read as."""

import io
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

import openpyxl
from openpyxl.comments import Comment

from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.snapshot import take_snapshot
from tmclean_gui.formats.sources import Source


def snapshot_of(path, source="", target="", **choices):
    folder = Path(tempfile.mkdtemp(dir=path.parent, prefix="."))
    return take_snapshot(Source(path, **choices), folder, Languages(source, target))


def pairs_in(snapshot):
    with snapshot.xml.path.open("rb") as stream:
        extents = list(snapshot.xml.scanner(stream))
    return [pair for reading, _ in snapshot.xml.read(extents) for _, pair in reading.pairs]


def texts_in(snapshot):
    return [(p.source_lang, p.source.text, p.target_lang, p.target.text) for p in pairs_in(snapshot)]


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name, (2024, 1, 31, 12, 0, 0)), content, compression)
    return output.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(sheets, comments=None):
    """`comments` are for cells of the first sheet."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cell, text in (comments or {}).items():
        book.worksheets[0][cell].comment = Comment(text, "reviewer")
    book.save(output := io.BytesIO())
    return output.getvalue()


def tmx(source="Open the lid.", target="Öffnen Sie den Deckel.", srclang="en", properties="", encoding="UTF-8"):
    return f"""<?xml version="1.0" encoding="{encoding}"?>
<tmx version="1.4"><header creationtool="Test" srclang="{srclang}">{properties}</header><body>
<tu usagecount="3"><tuv xml:lang="en"><seg>{source}</seg></tuv><tuv xml:lang="de"><seg>{target}</seg></tuv></tu>
</body></tmx>
"""


def sdlxliff(target='Öffnen Sie <g id="1">ihn</g>.', target_language=' target-language="de-DE"'):
    return f"""<?xml version="1.0" encoding="utf-8"?>
<xliff xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0" xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">
<doc-info xmlns="http://sdl.com/FileTypes/SdlXliff/1.0"><cmt-defs><cmt-def id="c1"><Comments>
<Comment user="reviewer">Which lid?</Comment></Comments></cmt-def></cmt-defs></doc-info>
<file original="a.docx" source-language="en-US"{target_language}><header/><body><group><trans-unit id="u">
<source>Open <g id="1">it</g>.</source><seg-source><mrk mtype="seg" mid="7">Open <g id="1">it</g>.</mrk></seg-source>
<target><mrk mtype="seg" mid="7">{target}</mrk></target><sdl:seg-defs>
<sdl:seg id="7" conf="Draft" locked="true" origin="mt"><sdl:value key="modified_on">05/04/2019 11:48:22</sdl:value>
</sdl:seg></sdl:seg-defs></trans-unit></group></body></file></xliff>"""


MQXLIFF = """<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:mq="MQXliff">
<file original="a.docx" source-language="en" target-language="de"><body>
<trans-unit id="1" mq:status="ManuallyConfirmed"><source>Open <ph id="1">&lt;br/&gt;</ph>it.</source>
<target>Öffnen Sie <ph id="1">&lt;br/&gt;</ph>ihn.</target><mq:minorversions><mq:historical-unit><source>Open</source>
<target>Auf</target></mq:historical-unit></mq:minorversions></trans-unit>
<trans-unit id="2" mq:status="NotStarted" mq:locked="locked"><source>Close it.</source></trans-unit>
</body></file></xliff>"""

TTX = """<?xml version='1.0'?>
<TRADOStag Version="2.0"><FrontMatter><ToolSettings CreationTool="TagEditor"/>
<UserSettings SourceLanguage="EN-US" TargetLanguage="FR-FR"/></FrontMatter><Body>
<Raw><ut Style="external">&lt;p&gt;</ut>
<Tu Origin="mt"><Tuv Lang="EN-US">In <df Bold="on"><ut Type="start" DisplayText="b">&lt;b&gt;</ut>bold</df><ut
 Type="end" DisplayText="b">&lt;/b&gt;</ut>.</Tuv><Tuv Lang="FR-FR">En&#x1F;gras.</Tuv></Tu>
<Tu><Tuv Lang="EN-US">Alone</Tuv></Tu>
</Raw></Body></TRADOStag>"""

TXML = """<?xml version="1.0" encoding="UTF-8"?>
<txml locale="EN" targetlocale="FR" createdby="WF3"><translatable blockId="0"><segment segmentId="1" unconfirmed="true">
<ws> </ws><source><ut type="font" x="1">&lt;b&gt;</ut>Lid</source>
<target><ut type="font" x="1">&lt;b&gt;</ut>Couvercle</target>
<revisions><revision><target>Capot</target></revision></revisions><comments><comment>Check</comment></comments>
</segment><segment segmentId="2"><source>Alone</source></segment></translatable></txml>"""

WORDFAST = (
    "%20041231~160445\t%User ID,AB\t%TU=00000002\t%EN-US\t%Wordfast TM v.5\t%FR-FR\t%---1\r\n"
    "20041231~165410\tAB\t5\tEN-US\t\"Red\" &tA;R&D&t9;C:\\new\tFR-FR\tL&'92;eau &tA;R&'26;D\tEL\t\tPS\r\n"
    "20050101x101010\t\t\t\tLid\t\tCouvercle\r\n"
)

PO = r"""# Translation of the manual
msgid ""
msgstr ""
"Language: de_DE\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

# Ask the client
#. A button
#: main.c:12
#, fuzzy, c-format
#| msgid "Opened"
msgctxt "menu"
msgid "Open"
msgstr "Öffnen"

msgid "%d file"
msgid_plural "%d files"
msgstr[0] "%d Datei"
msgstr[1] "%d Dateien"

msgid ""
"Two\n"
"\"lines\""
msgstr ""

#~ msgid "Close"
#~ msgstr "Schließen"
"""

_SDLTM = """
CREATE TABLE translation_memories(id INTEGER PRIMARY KEY, name, source_language, target_language,
    description, settings);
CREATE TABLE translation_units(id INTEGER PRIMARY KEY, source_segment, target_segment, creation_date, creation_user,
    change_date, change_user, last_used_date, last_used_user, usage_counter, flags);
CREATE TABLE translation_unit_contexts(translation_unit_id, left_source_context, left_target_context);
CREATE TABLE translation_unit_idcontexts(translation_unit_id, idcontext);
CREATE TABLE attributes(id INTEGER PRIMARY KEY, name, type);
CREATE TABLE string_attributes(translation_unit_id, attribute_id, value);
CREATE TABLE numeric_attributes(translation_unit_id, attribute_id, value);
CREATE TABLE date_attributes(translation_unit_id, attribute_id, value);
CREATE TABLE picklist_values(id INTEGER PRIMARY KEY, attribute_id, value);
CREATE TABLE picklist_attributes(translation_unit_id, picklist_value_id);
INSERT INTO translation_memories VALUES (1, 'Manuals', 'en-US', 'de-DE', 'Since 2009', 127);
INSERT INTO attributes VALUES (1, 'Project', 1), (2, 'Client', 4), (3, 'Pages', 6), (4, 'Due', 3);
INSERT INTO picklist_values VALUES (1, 2, 'North'), (2, 2, 'South');
INSERT INTO picklist_attributes VALUES (5, 2);
INSERT INTO string_attributes VALUES (9, 1, 'Later'), (7, 1, 'Of a deleted unit'), (5, 1, 'R&D');
INSERT INTO numeric_attributes VALUES (5, 3, 12);
INSERT INTO date_attributes VALUES (5, 4, '2020-03-01 10:00:00');
INSERT INTO translation_unit_contexts VALUES (5, 0, 0), (5, -8101858785498859104, 7);
INSERT INTO translation_unit_idcontexts VALUES (5, 'lid.open');
"""


def trados_segment(text, bold=False):
    tag = "<Tag><Type>{}</Type><Anchor>1</Anchor><AlignmentAnchor>{}</AlignmentAnchor><TagID>pt3</TagID></Tag>"
    content = f"<Text><Value>{text}</Value></Text>"
    if bold:
        content = tag.format("Start", 1) + content + tag.format("End", 0)
    last = f'<LastElement xsi:type="Text"><Value>{text}</Value></LastElement>'
    return f"<Segment><Elements>{content}</Elements>{last}</Segment>"


def sdltm(statement="SELECT 1", parameters=()):
    """A memory of two units, after `statement` has changed it."""
    facts = ("2020-02-05 08:29:06", "ann", "2021-02-05 08:29:06", "ben", "2022-02-05 08:29:06", "cy", 4, 0x20003)
    units = [
        (5, trados_segment("Lid", bold=True), trados_segment("Deckel", bold=True), *facts),
        (9, trados_segment("Cup &amp; saucer"), trados_segment("Tasse&#x1F;und Teller"), *facts),
    ]
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("PRAGMA page_size = 512;" + _SDLTM)
        database.executemany(f"INSERT INTO translation_units VALUES ({', '.join('?' * 11)})", units)
        database.execute(statement, parameters)
        database.commit()
        return database.serialize()
