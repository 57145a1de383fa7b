import gzip
import io
import struct
import zipfile

import pytest

from tests.formats.imports.building import MQXLIFF, snapshot_of, texts_in, tmx, unzipped, workbook, written, zipped
from tmclean_gui.errors import UserError
from tmclean_gui.formats import archives
from tmclean_gui.formats.snapshot import write_packed

LID = [("en", "Open the lid.", "de", "Öffnen Sie den Deckel.")]
PADDED = tmx() + " " * 3_000_000


def packed(snapshot, packing, content):
    write_packed(snapshot, packing, output := io.BytesIO(), lambda write: write(content))
    return output.getvalue()


def test_gzip_is_known_by_content_and_saved_as_gzip(tmp_path):
    snapshot = snapshot_of(written(tmp_path / "a.tmx", gzip.compress(tmx().encode())))
    assert (texts_in(snapshot), snapshot.packing, snapshot.saves_as_itself) == (LID, ".gz", True)
    assert gzip.decompress(packed(snapshot, ".gz", b"new")) == b"new"
    assert packed(snapshot, "", b"new") == b"new"


def test_gzipped_table(tmp_path):
    snapshot = snapshot_of(written(tmp_path / "a.csv.gz", gzip.compress(b"en,de\nLid,Deckel\n")))
    assert (texts_in(snapshot), snapshot.packing) == ([("en", "Lid", "de", "Deckel")], "")


def test_mqxlz_keeps_its_other_members_in_order_even_when_the_original_is_gone(tmp_path):
    members = {"z/first.bin": b"\0\1", "document.mqxliff": MQXLIFF, "../skeleton.xml": b"<a/>"}
    snapshot = snapshot_of(path := written(tmp_path / "a.mqxlz", zipped(members)))
    path.unlink()
    assert snapshot.packing == ".mqxlz" and len(texts_in(snapshot)) == 2
    assert list(unzipped(packed(snapshot, ".mqxlz", b"new")).items()) == [
        *(members | {"document.mqxliff": b"new"}).items()
    ]
    assert not list(tmp_path.rglob("skeleton.xml"))


def test_only_an_mqxlz_is_saved_as_one(tmp_path):
    with pytest.raises(UserError, match="came as"):
        packed(snapshot_of(written(tmp_path / "a.mqxliff", MQXLIFF)), ".mqxlz", b"")


@pytest.mark.parametrize(
    "build",
    [
        lambda: gzip.compress(PADDED.encode()),
        lambda: zipped({"a.tmx": PADDED}),
        lambda: zipped({"document.mqxliff": MQXLIFF, "skeleton.xml": PADDED}),
        lambda: zipped(unzipped(workbook({"One": [["en", "de"]]})) | {"xl/padding.xml": PADDED}),
    ],
)
def test_expansion_is_refused_only_past_both_limits(tmp_path, monkeypatch, build):
    path = written(tmp_path / "a", build())
    snapshot_of(path)
    monkeypatch.setattr(archives, "FREE_EXPANSION", 100_000)
    with pytest.raises(UserError, match="200-fold"):
        snapshot_of(path)
    monkeypatch.setattr(archives, "GREATEST_RATIO", 2000)
    snapshot_of(path)
    monkeypatch.setattr(archives, "LARGEST_FILE", 1_000_000)
    with pytest.raises(UserError, match="20 GB"):
        snapshot_of(path)


def with_directory_field(data, offset, layout, value):
    changed = bytearray(data)
    struct.pack_into(layout, changed, data.index(b"PK\1\2") + offset, value)
    return bytes(changed)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(tmx().encode(), mtime=0)[:-20], "cut off"),
        (zipped({"a.tmx": tmx()})[:-20], "cut off"),
        (with_directory_field(zipped({"a.tmx": PADDED}), 24, "<I", 100), "damaged"),
        (with_directory_field(zipped({"a.tmx": tmx()}), 8, "<H", 1), "password"),
        (zipped({"a.tmx": tmx()}, zipfile.ZIP_BZIP2), "compression"),
        (zipped({"a.docx": "x"}), "holds no TMX"),
        (zipped({"a.tmx": "<map/>"}), "in a.tmx, .*<map>"),
        (gzip.compress(gzip.compress(b"x")), "another archive"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), r"\.xls\b"),
        (b'<?xml version="1.0"?><martif type="TBX"/>', "glossary, not a memory"),
        (b"<RTF Preamble>\n<TrU>\n<Seg L=EN-US>Lid\n</TrU>", "Workbench"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a translation memory"),
        (b"", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_their_cause(tmp_path, data, cause):
    with pytest.raises(UserError, match=cause):
        snapshot_of(written(tmp_path / "a.txt", data))
