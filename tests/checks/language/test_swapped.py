from tests.checks.running import findings_of, make_pair

ENGLISH = 'Please close <ph x="1">&lt;br/&gt;</ph>all the windows before you leave the office.'
GERMAN = 'Bitte schließen Sie alle Fenster, <ph x="1">&lt;br /&gt;</ph>bevor Sie das Büro verlassen.'


def checks_of(pair):
    return [finding.check for finding in findings_of(pair)]


def test_the_fix_exchanges_the_sides_with_their_tags():
    pair = make_pair("en-de", GERMAN, ENGLISH)

    (finding,) = findings_of(pair)

    assert (finding.check, finding.message) == ("swapped", "The source reads as German and the target as English.")
    assert not finding.fix.safe
    assert finding.fix.applied_to(pair) == make_pair("en-de", ENGLISH, GERMAN)
    assert not findings_of(finding.fix.applied_to(pair))


def test_sides_in_different_scripts_are_found():
    pair = make_pair("ja-en", "Close all the windows before you leave.", "帰る前にすべての窓を閉めてください。")

    assert checks_of(pair) == ["swapped"]


def test_a_third_language_is_not_a_swap():
    assert set(checks_of(make_pair("en-fr", GERMAN, ENGLISH))) == {"wrong-language"}


def test_two_short_sides_are_not_enough():
    assert "swapped" not in checks_of(make_pair("en-de", "Die Hand", "The hand"))


def test_a_working_file_gets_no_fix_since_its_source_must_stay():
    (finding,) = findings_of(make_pair("en-de", GERMAN, ENGLISH), working_file=True)

    assert (finding.check, finding.fix) == ("swapped", None)
