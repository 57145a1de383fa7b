import pickle

import pytest
from lxml import etree

from tests.memories import entries_of, opened, save, unit, write_tmx
from tests.workspace.comparisons import (
    COVER,
    FLAP,
    LID,
    SOURCE,
    checks_of,
    dated,
    prop,
    rejected,
    segment,
    write_xliff,
)
from tmclean_gui.errors import UserError
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.cleanup import cleanup_step, cleanup_work
from tmclean_gui.workspace.group_review import candidates, group_of, reviewable_checks
from tmclean_gui.workspace.keeping import keep_work
from tmclean_gui.workspace.keeping_rule import Left, Prefer, Rule, rule_work
from tmclean_gui.workspace.progress import unreported

CHECK = "inconsistent-target"
NEWEST = Rule(Prefer.NEWEST)
WRONG = "Schließen Sie 27 Deckel."


def done(document, work):
    ruling = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))(unreported)))
    document.do(ruling.step)
    return ruling


def keep(document, pair_id, check=CHECK, merges=False):
    return done(document, keep_work(document, group_of(document, pair_id, check), pair_id, merges))


def multilingual(german_year, french_year, french_properties=""):
    return (
        f'<tu><tuv xml:lang="en"><seg>{SOURCE}</seg></tuv>'
        f'<tuv xml:lang="de" changedate="{german_year}0101T000000Z"><seg>{LID}</seg></tuv>'
        f'<tuv xml:lang="fr" changedate="{french_year}0101T000000Z">{french_properties}'
        "<seg>Fermez le couvercle.</seg></tuv></tu>"
    )


def test_a_group_is_listed_in_pages_with_what_tells_its_units_apart(tmp_path):
    units = dated(LID, 2020), unit("Fill the tank.", "Füllen Sie den Tank."), dated(COVER, 2010)
    with opened(write_tmx(tmp_path / "a.tmx", *units, dated(FLAP, 2021, 'changeid="ab" usagecount="7"'))) as document:
        assert reviewable_checks(document.entry(3)) == [CHECK]
        group = group_of(document, 3, CHECK)
        assert group.ids.tolist() == [3, 1, 4]
        (last,) = candidates(document, group, start=2, count=5)
        assert (last.entry.id, last.file_name, last.date.year, last.author, last.usage) == (4, "a.tmx", 2021, "ab", 7)


def test_keeping_one_rejects_only_its_own_context_in_one_step(tmp_path):
    others = [dated(COVER, 2010, "", prop(*field)) for field in [("x-Context", "1, 2"), ("x-Client", "Bolt")]]
    units = dated(LID, 2010), dated(FLAP, 2020), dated(FLAP, 2021), *others, dated(COVER, 2010, 'tuid="lid.close"')
    with opened(write_tmx(tmp_path / "a.tmx", *units)) as document:
        assert keep(document, 1).left == {"in another context": 3}
        assert rejected(document) == [2, 3]
        assert "Unit 1 is kept" in document.entry(2).rejection
        document.undo()
        assert rejected(document) == []


def test_keeping_the_older_duplicate_survives_a_cleanup(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", dated(LID, 2010), dated(LID, 2020), dated(LID, 2015))) as document:
        keep(document, 1, "duplicate")
        document.do(cleanup_step(cleanup_work(document)(unreported)))
        assert rejected(document) == [2, 3]


def test_a_merge_puts_properties_where_the_tool_keeps_them_and_is_journalled(tmp_path):
    def in_context(on_unit, on_source, attributes=""):
        return unit(SOURCE, LID, attributes, on_unit).replace("<seg>", f"{on_source}<seg>", 1)

    context = prop("x-context-pre", "&lt;seg&gt;A &amp; B&lt;/seg&gt;")
    memory = write_tmx(
        tmp_path / "a.tmx",
        in_context(prop("project", "one"), ""),
        in_context(prop("project", "one") + prop("x-LastUsedBy", "ab") + "<note>Checked</note>", context),
        in_context(prop("project", "two"), context),
        in_context(prop("project", "three"), "", 'tuid="lid.close"'),
    )
    with opened(memory) as document:
        assert keep(document, 1, "duplicate").kept == {}
        keep(document, 2, "duplicate", merges=True)
        keep(document, 1, "duplicate", merges=True)
    with opened(memory) as document:
        assert rejected(document) == [2, 3]
        kept, keyed = etree.parse(save(document).path).iter("tu")
    assert [(one.tag, one.text) for one in kept] == [
        ("prop", "one"),
        ("note", "Checked"),
        ("prop", "two"),
        ("tuv", None),
        ("tuv", None),
    ]
    assert [one.text for one in kept[3]] == ["<seg>A & B</seg>", SOURCE]
    assert keyed.get("tuid") == "lid.close"


def test_in_a_working_file_the_others_take_the_target(tmp_path):
    with opened(write_xliff(tmp_path / "a.xlf", segment(LID), segment(FLAP), segment(""), segment(LID))) as document:
        keep(document, 1)
        assert [entry.pair.target.text for entry in entries_of(document)] == [LID] * 4
        assert checks_of(document) == [[]] * 4
        document.undo()
        assert checks_of(document) == [[CHECK], [CHECK], ["empty"], [CHECK]]
        with pytest.raises(UserError, match="no translation"):
            keep(document, 3)


def test_a_locked_segment_keeps_its_target(tmp_path):
    with opened(write_xliff(tmp_path / "a.txlf", segment(LID), segment(FLAP, locked=True))) as document:
        assert keep(document, 1).left == {"locked": 1}
        assert (document.entry(2).pair.target.text, checks_of(document)[0]) == (FLAP, [CHECK])


@pytest.mark.parametrize(
    ("rule", "units", "losers", "left"),
    [
        (NEWEST, [dated(LID, 2010), dated(FLAP, 2020), dated(FLAP, 2020)], [1, 3], None),
        (NEWEST, [dated(LID, 2010), dated(WRONG, 2020)], [2], None),
        (NEWEST, [dated(LID, 2020), dated(FLAP, 2020)], [], Left.TIE),
        (NEWEST, [dated(LID, 2020), unit(SOURCE, FLAP)], [], Left.UNDATED),
        (NEWEST, [dated(WRONG, 2010), dated(WRONG.replace("27", "38"), 2020)], [], Left.FLAGGED),
        (NEWEST, [dated("Offen", 2010, source="Open"), dated("Öffnen", 2020, source="Open")], [], None),
        (NEWEST, [dated(LID, 2010, "", prop("client", "A")), dated(FLAP, 2020, "", prop("client", "B"))], [], None),
        (Rule(Prefer.AUTHOR, "AB"), [dated(LID, 2010, 'changeid="ab"'), dated(FLAP, 2020)], [2], None),
        (Rule(Prefer.AUTHOR, "cd"), [dated(LID, 2010, 'changeid="ab"'), dated(FLAP, 2020)], [], Left.NO_WINNER),
        (Rule(Prefer.MOST_USED), [dated(LID, 2010, 'usagecount="10"'), dated(FLAP, 2020, 'usagecount="9"')], [2], None),
        (Rule(Prefer.MOST_USED), [dated(LID, 2010), dated(FLAP, 2020)], [], Left.NO_WINNER),
        (Rule(Prefer.FEWEST_PROBLEMS), [dated(LID, 2010), dated(FLAP[:-1], 2020)], [2], None),
        (Rule(Prefer.FEWEST_PROBLEMS), [dated(LID, 2010), dated(FLAP, 2020)], [], Left.TIE),
    ],
)
def test_a_rule_takes_out_units_only_for_a_clear_and_sound_winner(tmp_path, rule, units, losers, left):
    with opened(write_tmx(tmp_path / "a.tmx", *units)) as document:
        ruling = done(document, rule_work(document, CHECK, rule))
        assert (rejected(document), list(ruling.left)) == (losers, [left] if left else [])


def test_a_rule_respects_what_she_decided(tmp_path):
    units = (
        dated(LID, 2010, 'usagecount="1"'),
        dated(FLAP, 2020, 'usagecount="2"'),
        dated(COVER, 2021, 'usagecount="3"'),
    )
    with opened(write_tmx(tmp_path / "a.tmx", *units)) as document:
        first, most_used = document.entry(1), Rule(Prefer.MOST_USED)
        document.do(actions.reject([document.entry(3)]))
        assert rule_work(document, CHECK, most_used)(unreported).kept == {2: [1]}
        document.do(actions.accept([first]))
        assert rule_work(document, CHECK, most_used)(unreported).left == {Left.DECIDED: 1}
        document.undo()
        document.do(actions.edit(document, first, first.pair.source, Segment("Machen Sie den Deckel zu.")))
        assert rule_work(document, CHECK, most_used)(unreported).left == {Left.DECIDED: 1}
        assert rule_work(document, CHECK, NEWEST)(unreported).kept == {1: [2]}


def test_a_rule_keeps_each_file_whole(tmp_path):
    files = write_tmx(tmp_path / "a.tmx", dated(LID, 2010)), write_tmx(tmp_path / "b.tmx", dated(LID, 2020))
    with opened(*files) as document:
        assert "unit 1 of a.tmx" in document.entry(2).findings[0].message
        assert rule_work(document, "duplicate", Rule(Prefer.NEWEST, merges=True))(unreported).kept == {}


def test_the_same_multilingual_unit_is_kept_in_every_language(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", multilingual(2020, 2010), multilingual(2015, 2021))) as document:
        assert checks_of(document) == [["duplicate"], ["duplicate"], [], []]
        assert rule_work(document, "duplicate", NEWEST)(unreported).kept == {3: [1], 4: [2]}


def test_multilingual_units_that_differ_in_one_language_are_duplicates_in_none(tmp_path):
    units = multilingual(2020, 2020), multilingual(2015, 2015, prop("project", "one"))
    with opened(write_tmx(tmp_path / "a.tmx", *units)) as document:
        assert not document.index.verdicts.any()
