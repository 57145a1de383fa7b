import pytest

from tests.checks.memory.groups import judged, unit
from tmclean_gui.formats.inline import write_segment

LID = "Schließen Sie den Deckel."


def suggested(borrower, *lenders, check="empty"):
    finding = judged(check, borrower, *lenders)[0]
    assert finding.related == ()
    return finding.fix and write_segment(finding.fix.applied_to(borrower).target)


@pytest.mark.parametrize(("check", "target"), [("empty", ""), ("untranslated", "Close the lid.")])
def test_the_best_translation_is_suggested(check, target):
    machine = unit("Schließen Sie die Klappe.", origin="machine")
    assert suggested(unit(target), unit(target), machine, unit(LID), check=check) == LID


def test_a_doubtful_translation_is_not_suggested():
    assert suggested(unit(""), unit("Schließen Sie den Deckel nicht.")) is None


def test_tags_are_those_of_the_borrowers_source_in_the_lenders_order():
    lender = unit('<ph x="2"/> erhält <ph x="1"/>', 'Give <ph x="1"/> to <ph x="2"/>')
    assert suggested(unit("", 'Give <ph x="8"/> to <ph x="9"/>'), lender) == '<ph x="9"/> erhält <ph x="8"/>'


def test_formatting_that_the_source_lacks_is_dropped():
    lender = unit('Schließen Sie den <g id="1">Deckel</g>.', 'Close the <g id="1">lid</g>.')
    assert suggested(unit(""), lender) == LID


def test_outer_tags_and_spaces_follow_the_source():
    assert suggested(unit("", '<g id="4">Close the lid.</g> '), unit(LID)) == f'<g id="4">{LID}</g> '


def test_the_lenders_comments_stay_behind():
    assert suggested(unit(""), unit(f'<mrk mtype="x-sdl-comment">{LID}</mrk>')) == LID


@pytest.mark.parametrize("source", ['Close the <g id="1">lid</g>.', 'Close the <x id="1"/> lid.'])
def test_nothing_is_suggested_where_the_tags_have_no_known_place(source):
    assert suggested(unit("", source), unit(LID)) is None


def test_empty_sources_lend_nothing():
    assert suggested(unit("", ""), unit(LID, "")) is None
