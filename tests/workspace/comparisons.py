"""Units and working files for the tests of what compares one pair with another."""

from tests.memories import entries_of, unit
from tmclean_gui.workspace.settings import Rules, Settings

SOURCE = "Close the lid."
LID, FLAP, COVER = "Schließen Sie den Deckel.", "Schließen Sie die Klappe.", "Schließen Sie die Haube."


def checking(profile="", meaning=False, **settings):
    return Settings(rules=Rules.named(profile), meaning=meaning, **settings)


def prop(name, value):
    return f'<prop type="{name}">{value}</prop>'


def dated(target, year, attributes="", properties="", source=SOURCE):
    return unit(source, target, f'changedate="{year}0101T000000Z" {attributes}'.strip(), properties)


def segment(target, source=SOURCE, locked=False, qualifier=""):
    """Wordfast's XLIFF is the plain one with locks."""
    lock, match = ' gs4tr:locked="true"' * locked, qualifier and f' state-qualifier="{qualifier}"'
    return f'<trans-unit id="#"{lock}><source>{source}</source><target{match}>{target}</target></trans-unit>'


def write_xliff(path, *segments, target_lang="de-DE"):
    body = "".join(one.replace('id="#"', f'id="{number}"') for number, one in enumerate(segments, start=1))
    namespace = ' xmlns:gs4tr="http://www.gs4tr.org/schema/xliff-ext"' * ("gs4tr" in body)
    path.write_bytes(
        f'<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"{namespace}><file original="a"'
        f' source-language="en-US" target-language="{target_lang}" datatype="plaintext"><body>{body}</body></file>'
        "</xliff>".encode()
    )
    return path


def checks_of(document):
    return [[finding.check for finding in entry.findings] for entry in entries_of(document)]


def suggestion(entry):
    return entry.findings[0].fix.applied_to(entry.pair).target.text


def rejected(document):
    return [entry.id for entry in entries_of(document) if entry.rejection]
