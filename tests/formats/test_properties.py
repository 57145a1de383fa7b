"""Over random encodings, tags and decisions: untouched units keep their bytes, and kept plus rejected is the input."""

import tempfile
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.documents import BY_NAME
from tests.memories import entries_of, opened, save, tmx, unit
from tmclean_gui.formats.sources import Source
from tmclean_gui.text.segment import compose
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.session import Session
from tmclean_gui.workspace.settings import Settings

ENCODINGS = ["utf-8", "utf-16", "utf-16be", "utf-32", "windows-1252", "windows-1251", "shift_jis", "gb18030"]
words = st.text(alphabet="ab c\n\t<>&\"'-]éß雪表я🙂\u00a0\ufffc", max_size=12)
pieces = st.one_of(
    words.map(escape),
    words.map(lambda text: f"<![CDATA[{text.replace(']]', '')}.]]>"),
    words.map(lambda text: f"<ph x='1'>{escape(text)}</ph>"),
    words.map(lambda text: f'<bpt i="1">&lt;b&gt;</bpt>{escape(text)}<ept  i="1"/>'),
    words.map(lambda text: f"<hi type='term'>{escape(text)}</hi>"),
    st.sampled_from(["&#x41;", "&#13;", "<!-- </tu> -->", "<it pos='begin'>{<sub>note</sub>}</it>"]),
)
contents = st.lists(pieces, max_size=4).map("".join)
decided_units = st.lists(
    st.tuples(contents, contents, st.sampled_from(["keep", "reject", "edit"]), words), min_size=1, max_size=6
)


def read(path, encoding):
    with Document(Session([Source(path, encoding)], keeps_decisions=False), Settings()) as document:
        document.scan_here(unreported)
        assert not document.facts[0].damaged
        assert not document.facts[0].frame_damage
        return [(entry.pair.source, entry.pair.target) for entry in entries_of(document)]


@settings(max_examples=100)
@given(decided_units, st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n"]))
def test_a_memory_loses_nothing(rows, encoding, line_end):
    units = [
        unit(source, target, f'tuid="{n}"').replace("\n", line_end) for n, (source, target, _, _) in enumerate(rows)
    ]
    with tempfile.TemporaryDirectory() as folder:
        path, out = Path(folder, "in.tmx"), Path(folder, "out.tmx")
        path.write_bytes(tmx(*units, encoding=encoding).encode(encoding, "xmlcharrefreplace"))
        before, kept, rejected = read(path, encoding), [], []
        with Document(Session([Source(path, encoding)], keeps_decisions=False), Settings()) as document:
            document.scan_here(unreported)
            for entry, (_, _, choice, added) in zip(entries_of(document), rows, strict=True):
                source, target = entry.pair.source, entry.pair.target
                if choice == "reject":
                    document.do(actions.reject([entry]))
                elif choice == "edit":
                    document.do(actions.edit(document, entry, source, target := compose([added, target])))
                (rejected if choice == "reject" else kept).append((source, target))
            saved = save(document, out)

        assert read(out, encoding) == kept
        assert (read(saved.rejected_path, encoding) if saved.rejected_path else []) == rejected
        assert len(kept) + len(rejected) == len(before)
        text = out.read_bytes().decode(encoding)
        ElementTree.fromstring(text.partition("?>")[2])
        for xml, (_, _, choice, _) in zip(units, rows, strict=True):
            if choice == "keep":
                assert xml.encode(encoding, "xmlcharrefreplace").decode(encoding) in text


@settings(max_examples=60)
@given(
    st.sampled_from(sorted(BY_NAME.keys() - {"TMX"})), st.lists(st.none() | st.just("") | words, min_size=3, max_size=3)
)
def test_a_working_file_keeps_every_segment_and_source(name, choices):
    """None leaves a segment alone, an empty text rejects it, and any other is added to its target."""
    sample = BY_NAME[name]
    with tempfile.TemporaryDirectory() as folder:
        path, expected = sample.write(Path(folder)), []
        with opened(path, keeps_decisions=False, settings=Settings()) as document:
            for entry, choice in zip(entries_of(document), choices, strict=True):
                expected.append((entry.pair.source, compose([entry.pair.target, choice or ""])))
                if choice is not None:
                    document.do(actions.edit(document, entry, *expected[-1]) if choice else actions.reject([entry]))
            save(document)

        assert read(path, "") == expected
        assert all(
            xml.encode() in path.read_bytes()
            for xml, choice in zip(sample.units, choices, strict=True)
            if choice is None
        )
