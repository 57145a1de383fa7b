import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.memories import opened, unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.text.edit import Role
from tmclean_gui.text.segment import TAG, Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.bulletin import ids_of
from tmclean_gui.workspace.progress import Cancelled, unreported
from tmclean_gui.workspace.search import digest, scoring, sorting, standing
from tmclean_gui.workspace.search.block import Block
from tmclean_gui.workspace.search.digest import Digest
from tmclean_gui.workspace.search.filters import Filter
from tmclean_gui.workspace.search.hits import find_here, search_work
from tmclean_gui.workspace.search.query import Mode, Query
from tmclean_gui.workspace.search.searchable import folded, searchable
from tmclean_gui.workspace.settings import Settings

PAIRS = [
    ('Click <bpt i="1">&lt;b&gt;</bpt>Start<ept i="1">&lt;/b&gt;</ept> now', "Klicken Sie auf Start"),
    ("Restart the printer", "Drucker neu starten"),
    ("The masses", "Die Masse"),
    ("Größe und Maße", "Ölstand: 10\u00a0cm"),
    ('Delete <ph x="1"/> files', "使用Firefox浏览"),
    ("Install the printer driver before you connect the cable", "10 cm"),
    ("The doctor examined the child", "Der Arzt untersuchte das Kind"),
]


@pytest.fixture
def path(tmp_path, monkeypatch):
    for module in (digest, standing):
        monkeypatch.setattr(module, "BLOCK_PAIRS", 3)
    return write_tmx(tmp_path / "a.tmx", *(unit(*pair) for pair in PAIRS))


@pytest.fixture
def document(path):
    with opened(path, settings=Settings()) as document:
        yield document


def found(document, *query, **options):
    return find_here(document, Query(*query, **options), Filter(), unreported)[0].tolist()


def edit(document, pair_id, target):
    entry = document.entry(pair_id)
    document.do(actions.edit(document, entry, entry.pair.source, Segment(target)))


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        (Query("START"), [1, 2]),
        (Query("start", whole_word=True), [1]),
        (Query("Start", match_case=True), [1]),
        (Query("starten", sides=(Role.SOURCE,)), []),
        (Query("click start now"), [1]),
        (Query("delete files"), [5]),
        (Query("  "), []),
        (Query("now restart"), []),
        (Query("MAßE"), [4]),
        (Query("lstand", whole_word=True), []),
        (Query("firefox", whole_word=True), [5]),
        (Query("10 cm"), [4, 6]),
        (Query("10\u00a0cm"), [4]),
        (Query(r"^\d+ CM$", Mode.REGEX), [6]),
        (Query(r"^\d+ CM$", Mode.REGEX, match_case=True), []),
        (Query("sta.t|mass", Mode.REGEX, whole_word=True), [1]),
        (Query("."), []),
    ],
)
def test_what_a_query_finds(document, query, ids):
    assert found(document, *query) == ids


def test_a_fuzzy_search_ranks_the_whole_segment_above_a_part(document):
    ids, scores = find_here(document, Query("instal the printer", Mode.FUZZY), Filter(), unreported)
    assert list(zip(ids.tolist(), scores[ids].tolist(), strict=True)) == [(6, 85), (2, 81)]
    ids, scores = find_here(document, Query("restart the printer", Mode.FUZZY), Filter(), unreported)
    assert (ids[0], scores[ids[0]]) == (2, 100)


def test_a_paraphrase_is_found_by_its_meaning(document):
    assert found(document, "a physician looked at the kid", Mode.FUZZY) == []
    assert found(document, "a physician looked at the kid", Mode.MEANING) == [7]


def test_the_text_is_searched_as_it_stands(document):
    edit(document, 2, "Drucker hochfahren")
    for mode in (Mode.PLAIN, Mode.REGEX, Mode.FUZZY):
        assert (found(document, "hochfahren", mode), found(document, "neu starten", mode)) == ([2], [])
    edit(document, 2, "Drucker booten")
    assert (found(document, "hochfahren"), found(document, "booten")) == ([], [2])
    document.undo()
    document.undo()
    assert (found(document, "booten"), found(document, "neu starten")) == ([], [2])


def test_a_bad_or_endless_expression_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(scoring, "SECONDS_A_UNIT", 0.05)
    with opened(
        write_tmx(tmp_path / "a.tmx", unit("a", "b"), unit("a" * 60 + "!", "b")), settings=Settings()
    ) as document:
        with pytest.raises(UserError, match="not valid: missing \\)"):
            found(document, "(a", Mode.REGEX)
        with pytest.raises(UserError, match="on unit 2"):
            found(document, "(a|aa)+$", Mode.REGEX)


def test_a_search_tells_what_it_has_found_before_it_ends(document, tmp_path):
    def cancel(*_):
        raise Cancelled

    Digest.of(document).build(unreported)
    (news := tmp_path / "news").touch()
    with pytest.raises(Cancelled):
        search_work(document, Query("printer", Mode.REGEX), Filter(), news)(cancel)
    assert np.flatnonzero(np.fromfile(news, np.uint8)).tolist() == [2]


def test_the_digest_is_kept_with_the_scan_and_made_again_if_cut_short(path):
    with opened(path, settings=Settings()) as document:
        assert not Digest.of(document).is_built
        found(document, "start")
    with opened(path, settings=Settings()) as document:
        assert document.scan_work is None
        assert Digest.of(document).is_built
        (Digest.of(document).folder / "source folded").write_bytes(b"cut")
        assert found(document, "printer") == [2, 6]


def test_a_memory_without_pairs_can_be_searched(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx"), settings=Settings()) as document:
        assert found(document, "a") == []


def test_texts_are_sorted_as_they_stand_whatever_the_case_and_accents(document):
    edit(document, 7, "ärztin")
    Digest.of(document).build(unreported)
    order = sorting.text_order_work(document, Role.TARGET)(unreported)
    assert order.tolist() == [6, 7, 3, 2, 1, 4, 5]
    assert sorting.in_order(ids_of([1, 2, 7]), order).tolist() == [7, 2, 1]


@given(st.lists(st.text("ab", max_size=14), max_size=5), st.text("ab", min_size=1, max_size=7))
def test_a_needle_of_any_length_is_found_at_any_place(texts, needle):
    block = Block.of(ids_of(range(len(texts))), texts, is_folded=False)
    assert block.containing(needle, whole_word=False).tolist() == [needle in text for text in texts]


LETTERS = "abAİıΣςéЖ中ก🙂\u0301_ .\u00a0"


@given(
    st.lists(st.text(LETTERS + TAG, max_size=12), max_size=6),
    st.text(LETTERS, min_size=1, max_size=2),
    st.booleans(),
    st.booleans(),
)
def test_a_text_is_found_just_where_something_in_it_is_highlighted(texts, needle, match_case, whole_word):
    query = Query(needle, match_case=match_case, whole_word=whole_word)
    block = Block.of(ids_of(range(len(texts))), list(map(searchable, texts)), query.is_folded)
    for text, is_found in zip(texts, block.containing(query.needle, whole_word), strict=True):
        ranges = scoring.found_ranges(query, text, seconds=60)
        assert bool(ranges) == is_found
        assert {folded(searchable(text[start:end])) for start, end in ranges} <= {folded(needle)}
