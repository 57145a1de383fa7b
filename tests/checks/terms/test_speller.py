import pytest

from tmclean_gui.checks.terms.speller import Speller

AFFIXES = """SET UTF-8
ICONV 1
ICONV ﬁ fi
PFX U Y 1
PFX U 0 un .
SFX A Y 1
SFX A y iable/S y
SFX S Y 1
SFX S 0 s .
"""


@pytest.mark.parametrize(
    ("word", "is_listed"),
    [
        *[(word, True) for word in ("verify", "verifiable", "unverifiables", "Verifiables", "veriﬁable", "cats")],
        *[(word, False) for word in ("verifys", "verifyable", "uncats", "catiable", "catss")],
    ],
)
def test_a_word_may_have_a_prefix_and_two_suffixes_that_its_stem_allows(tmp_path, word, is_listed):
    (tmp_path / "en.aff").write_text(AFFIXES, encoding="utf-8")
    (tmp_path / "en.dic").write_text("2\nverify/AU\ncat/S\n", encoding="utf-8")
    speller = Speller(tmp_path / "en.dic")

    assert (speller.lists(word), speller.knows(word)) == (is_listed, is_listed)
