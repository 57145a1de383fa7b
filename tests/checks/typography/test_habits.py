import pytest

from tests.checks.running import findings_of, make_pair


def found(check, languages, source, target, usual=None, profile="translating"):
    memory = [make_pair(languages, *usual)] * 20 if usual else []
    findings = findings_of(make_pair(languages, source, target), memory, profile=profile)
    return [finding for finding in findings if finding.check == check]


@pytest.mark.parametrize(
    ("check", "languages", "source", "target"),
    [
        ("punctuation-space", "en-fr_FR", "Is it open?", "Est-ce ouvert?"),
        ("double-space", "de-en", "Halt. Die Tür ist zu.", "Stop.  The door is closed."),
        ("end-punctuation", "en-zh", "The door is closed.", "门关上了"),
        ("end-punctuation", "en-ja", "Opens the file", "ファイルを開きます。"),
        ("end-punctuation", "en-es", "Is it open?", "Está abierto?"),
        ("capitalization", "en-fr", "Adding sugar", "addition de sucre"),
        ("invisible", "en-de", "The door is closed.", "Die Tür ist ge\xadschlossen."),
    ],
)
def test_what_the_whole_memory_does_is_no_fault(check, languages, source, target):
    assert found(check, languages, source, target)
    assert not found(check, languages, source, target, usual=(source, target))


def test_a_french_question_mark_is_spaced_unattended_only_in_a_memory_that_does_so():
    pair = ("en-fr", "Is it open?", "Est-ce ouvert?")
    [alone] = found("punctuation-space", *pair)
    [among_others] = found("punctuation-space", *pair, usual=("Is it shut?", "Est-ce fermé\u202f?"))

    assert not alone.fix.safe
    assert among_others.fix.safe
    assert among_others.fix.applied_to(make_pair(*pair)).target.text == "Est-ce ouvert\u202f?"


@pytest.mark.parametrize(
    ("check", "languages", "usual", "odd", "fixed"),
    [
        ("quote-style", "en-de", "Wählen Sie „Ja“.", 'Wählen Sie "Nein".', "Wählen Sie „Nein“."),
        ("quote-style", "en-de", "Wählen Sie »Ja«.", "Wählen Sie „Nein“.", "Wählen Sie »Nein«."),
        ("quote-style", "en-fr", "Dites «\xa0oui\xa0».", "Dites “non”.", "Dites «\xa0non\xa0»."),
        ("character-width", "en-ja", "3個を選びます。", "３個を選びます。", "3個を選びます。"),
        ("character-width", "en-ja", "ファイルを選びます。", "ﾌｧｲﾙを選びます。", "ファイルを選びます。"),
        ("character-width", "en-zh", "选择（文件）。", "选择(文件 A)。", "选择（文件 A）。"),
        ("formality", "en-de", "Wählen Sie eine Datei.", "Wähle deine Datei.", None),
        ("formality", "en-fr", "Choisis ta photo.", "Choisissez votre photo.", None),
        ("formality", "en-ru", "Выберите ваш файл.", "Выбери твой файл.", None),
        ("formality", "en-ja", "これはファイルです。", "これはファイルである。", None),
    ],
)
def test_a_target_that_departs_from_the_house_style(check, languages, usual, odd, fixed):
    source = "Choose a file."
    [finding] = found(check, languages, source, odd, usual=(source, usual), profile="qa")

    assert (finding.fix and finding.fix.applied_to(make_pair(languages, source, odd)).target.text) == fixed
    assert not found(check, languages, source, usual, usual=(source, usual), profile="qa")
    assert not found(check, languages, source, odd, profile="qa")
    assert not found(check, languages, source, odd, usual=(source, usual), profile="translating")


@pytest.mark.parametrize(
    ("check", "usual", "target"),
    [
        ("formality", "Wählen Sie eine Datei.", "Er fragte: „Kommst du mit?“"),
        ("quote-style", "Wählen Sie „Ja“.", 'Setzen Sie mode="auto".'),
    ],
)
def test_speech_and_code_keep_their_own_style(check, usual, target):
    assert not found(check, "en-de", "Choose.", target, usual=("Choose.", usual), profile="qa")
