"""Memories of any size and of awkward shapes, made from a corpus."""

import gzip
import random
import string
from itertools import chain
from xml.sax.saxutils import escape, unescape

from translate.storage.pypo import pofile

from tmclean_gui.formats.markup import FORBIDDEN_IN_XML

OTHER_LANGUAGES = "fr es it nl pl pt sv da fi cs sk ro hu el bg hr lt lv".split()  # noqa: SIM905


class Corpus:
    """A tab-separated file with a header, named like news.en-de.tsv.gz."""

    def __init__(self, path):
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        rows = [line.split("\t")[:2] for line in content.decode().split("\n")[1:] if line]
        self.pairs = [[escape(FORBIDDEN_IN_XML.sub(" ", text)) for text in row] for row in rows]
        self.languages = path.name.partition(".tsv")[0].rpartition(".")[2].split("-")

    def units(self, count):
        """Past its end it starts over, with a section number on both sides so that units stay distinct."""
        for number in range(count):
            lap, at = divmod(number, len(self.pairs))
            label = f"{lap}.{at % 9 + 1}.{at % 7 + 1} " if lap else ""
            yield [label + text for text in self.pairs[at]]


def write_tmx(path, languages, units, encoding="UTF-8", newline="\n"):
    with path.open("w", encoding=encoding, newline="") as out:
        out.write(
            f'<?xml version="1.0" encoding="{encoding}"?>{newline}<tmx version="1.4"><header creationtool="example"'
            f' creationtoolversion="1" segtype="sentence" o-tmf="none" adminlang="en" srclang="{languages[0]}"'
            f' datatype="plaintext"/>{newline}<body>{newline}'
        )
        for number, texts in enumerate(units):
            job = number // 500
            lines = [
                f'<tu creationdate="{2010 + job % 15}0314T091500Z" creationid="user{job % 7}">',
                f'<prop type="x-project">project{job}</prop>',
                *(f'<tuv xml:lang="{code}"><seg>{t}</seg></tuv>' for code, t in zip(languages, texts, strict=True)),
            ]
            out.write(newline.join([*lines, "</tu>", ""]))
        out.write("</body></tmx>\n")
    return path


def write_xliff(path, languages, units):
    rows = (
        f'<trans-unit id="{n}"><source>{s}</source><target>{t}</target></trans-unit>\n'
        for n, (s, t) in enumerate(units)
    )
    with path.open("w", encoding="utf-8") as out:
        out.write(
            '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file original="a" datatype="plaintext"'
            f' source-language="{languages[0]}" target-language="{languages[1]}"><body>\n'
        )
        out.writelines(chain(rows, ["</body></file></xliff>\n"]))
    return path


def plain(corpus, pairs, folder):
    return write_tmx(folder / "plain.tmx", corpus.languages, corpus.units(pairs))


def growing_vocabulary(corpus, pairs, folder):
    names = ("".join(random.Random(n).choices(string.ascii_lowercase, k=9)).title() for n in range(pairs))
    units = ([f"{name}: {text}" for text in texts] for name, texts in zip(names, corpus.units(pairs), strict=True))
    return write_tmx(folder / "growing.tmx", corpus.languages, units)


def utf_16(corpus, pairs, folder):
    return write_tmx(folder / "wide.tmx", corpus.languages, corpus.units(pairs), encoding="UTF-16")


def one_line(corpus, pairs, folder):
    return write_tmx(folder / "line.tmx", corpus.languages, corpus.units(pairs), newline="")


def twenty_languages(corpus, pairs, folder):
    """All but one target is in the wrong language, so this is also a memory in which nearly everything is flagged."""
    units = ([source, *[target] * 19] for source, target in corpus.units(pairs // 19))
    return write_tmx(folder / "twenty.tmx", [*corpus.languages, *OTHER_LANGUAGES], units)


def copies(corpus, pairs, folder):
    return write_tmx(folder / "copies.tmx", corpus.languages, [corpus.pairs[1]] * pairs)


def long_segments(corpus, pairs, folder):
    """The same text, 400 sentences to a unit."""
    units = list(corpus.units(pairs))
    joined = ([" ".join(side) for side in zip(*units[at : at + 400], strict=True)] for at in range(0, pairs, 400))
    return write_tmx(folder / "long.tmx", corpus.languages, joined)


def shifted(corpus, pairs, folder):
    sources, targets = zip(*corpus.units(pairs + 1), strict=True)
    return write_tmx(folder / "shifted.tmx", corpus.languages, zip(sources, targets[1:], strict=False))


def small_files(corpus, pairs, folder):
    (folder := folder / "job").mkdir(exist_ok=True)
    units = list(corpus.units(pairs))
    for at in range(0, pairs, 50):
        write_xliff(folder / f"{at}.xlf", corpus.languages, units[at : at + 50])
    return folder


def xliff(corpus, pairs, folder):
    return write_xliff(folder / "plain.xlf", corpus.languages, corpus.units(pairs))


def po(corpus, pairs, folder):
    catalog = pofile()
    catalog.settargetlanguage(corpus.languages[1])
    for number, (source, target) in enumerate(corpus.units(pairs)):
        unit = catalog.addsourceunit(unescape(source))
        unit.target = unescape(target)
        unit.setcontext(str(number))
    catalog.savefile(str(path := folder / "plain.po"))
    return path


def table(corpus, pairs, folder):
    with (path := folder / "plain.tsv").open("w", encoding="utf-8") as out:
        out.writelines("\t".join(row) + "\n" for row in chain([corpus.languages], corpus.units(pairs)))
    return path


SHAPES = (
    growing_vocabulary,
    utf_16,
    one_line,
    twenty_languages,
    copies,
    long_segments,
    shifted,
    small_files,
    xliff,
    table,
    po,
)
