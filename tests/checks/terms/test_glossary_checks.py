import pytest

from tests.checks.running import make_pair
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.profile import load_profile
from tmclean_gui.checks.references import References


@pytest.fixture
def check(tmp_path):
    def run(table, pair, profile="translating"):
        (path := tmp_path / "terms.csv").write_text(table, encoding="utf-8")
        checker = Checker.for_memory(load_profile(profile), [pair], references=References().plus([path], []))
        return [finding for finding in checker.check(pair) if finding.check in ("term", "forbidden-term")]

    return run


def table_of(languages, *rows):
    return "\n".join([languages.replace("-", ",").replace("_", "-") + ",Status", *rows])


# Languages, the glossary's row, a source, a target that has the term, and one that does not.
USES = [
    ("en-de", "invoice,Rechnung", "Pay the invoices.", "Zahlen Sie die Rechnungen.", "Zahlen Sie die Berechnung."),
    ("en-de", "invoice,Rechnung|Beleg", "Pay the invoice.", "Zahlen Sie den Beleg.", "Zahlen Sie den Betrag."),
    ("en-de", "account,Konto", "Your account number", "Ihre Kontonummer", "Ihre Kundennummer"),
    ("en-de", "book,Buch", "Read the books.", "Lesen Sie die Bücher.", "Lesen Sie die Hefte."),
    ("en-de", "download,herunterladen", "Download it.", "Laden Sie es herunter.", "Holen Sie es sich."),
    ("en-de", "download,herunterladen", "It was downloaded.", "Es wurde heruntergeladen.", "Es wurde geholt."),
    ("en-de", "file,Datei", "Open &amp;file", "Da&amp;tei öffnen", "Do&amp;kument öffnen"),
    ("de-en", "Rechnung,invoice", "Ihre Rechnungsnummer", "Your invoice number", "Your bill number"),
    ("de-en", "Kind,child", "Die Kinder spielen.", "The children play.", "The youngsters play."),
    ("en-fr", "hard disk,disque dur", "Two hard disks", "Deux disques durs", "Deux disques fixes"),
    ("en-fr", "policy,stratégie", "Edit the policies.", "Modifiez les stratégies.", "Modifiez les règles."),
    ("en-nl", "account,rekening", "Your bank account", "Uw bankrekening", "Uw banktegoed"),
    ("en-sv", "file,fil", "Open the text file.", "Öppna textfilen.", "Öppna dokumentet."),
    ("en-fi", "woman,nainen", "I met the woman.", "Tapasin naisen.", "Tapasin rouvan."),
    ("en-fi", "week,viikko", "During the work week", "Työviikon aikana", "Työjakson aikana"),
    ("en-ru", "day,день", "After two days", "Через два дня", "Через двое суток"),
    ("ru-en", "учётная запись,account", "Нет учетной записи.", "There is no account.", "There is no profile."),
    ("uk-en", "тека,folder", "Відкрийте теку.", "Open the folder.", "Open the directory."),
    ("en-tr", "book,kitap", "From my book", "Benim kitabımdan", "Benim eserimden"),
    ("en-ar", "file,ملف", "Open the file.", "افتح الملف.", "افتح المستند."),
    ("he-en", "קובץ,file", "פתח את הקובץ.", "Open the file.", "Open the document."),
    ("en-hi", "company,कंपनी", "For companies", "कंपनियों के लिए", "संगठनों के लिए"),
    ("en-ko", "file,파일", "Open the file.", "파일을 여십시오.", "문서를 여십시오."),
    ("en-ja", "save,保存する", "Save the file.", "ファイルを保存します。", "ファイルを格納します。"),
    ("zh-en", "文件,file", "请打开文件。", "Please open the file.", "Please open the document."),
    ("en-th", "file,ไฟล์", "Open the file", "เปิดไฟล์นี้", "เปิดเอกสารนี้"),
    ("en-de", "Acme Cloud,,do not translate", "Open Acme Cloud.", "Acme Cloud öffnen.", "Acme-Wolke öffnen."),
]


@pytest.mark.parametrize(("languages", "row", "source", "right", "wrong"), USES)
def test_any_form_of_the_term_will_do_and_nothing_else(check, languages, row, source, right, wrong):
    table = table_of(languages, row)
    assert check(table, make_pair(languages, source, right)) == []
    [finding] = check(table, make_pair(languages, source, wrong))
    assert (finding.check, finding.subject) == ("term", row.partition(",")[0])


@pytest.mark.parametrize(
    ("languages", "row", "source", "target"),
    [
        ("en-de", "invoice,Rechnung", "See https://example.com/invoice now.", "Siehe https://example.com/invoice."),
        ("en-de", "invoice,Rechnung", "Pay {invoice} now.", "Zahlen Sie jetzt {invoice}."),
        ("en-de", "invoice,Rechnung", "Pay <ph>&lt;invoice/></ph> now.", "Zahlen Sie <ph>&lt;invoice/></ph>."),
        ("en-de", "invoice,Rechnung", "Open invoice.pdf now.", "Öffnen Sie jetzt invoice.pdf."),
        ("en-de", "player,Spieler", "Start the Media Player.", "Starten Sie den Media Player."),
        ("en-de", "IT,EDV", "Open it now.", "Öffnen Sie es jetzt."),
        ("en-de", "Word,Word", "Type a word.", "Tippen Sie einen Begriff."),
        ("en-de", "organ,Organ", "Our organization grows.", "Unser Verband wächst."),
        ("en-de", "settings,Einstellungen", "Set the clock.", "Stellen Sie die Uhr."),
        ("en-de", "user account,Benutzerkonto", "Ask the user. Accounts vary.", "Fragen Sie ihn. Konten variieren."),
        ("de-en", "Rechnung,invoice", "Die Berechnung läuft.", "The calculation is running."),
        ("ja-en", "ファイル,file", "プロファイルを開きます。", "Opens the settings."),
    ],
)
def test_what_only_looks_like_the_term_is_left_alone(check, languages, row, source, target):
    assert check(table_of(languages, row), make_pair(languages, source, target)) == []


def test_the_longest_term_wins(check):
    table = table_of("en-de", "disk,Datenträger", "hard disk,Festplatte")
    assert check(table, make_pair("en-de", "Wipe the hard disk.", "Löschen Sie die Festplatte.")) == []
    [finding] = check(table, make_pair("en-de", "Wipe the hard disk.", "Löschen Sie den Datenträger."))
    assert finding.subject == "hard disk"
    assert [tuple(span) for span in finding.spans] == [("source", 9, 18)]


def test_a_term_with_two_senses_takes_either_translation(check):
    table = table_of("en-de", "key,Taste", "key,Schlüssel")
    assert check(table, make_pair("en-de", "Turn the key.", "Drehen Sie den Schlüssel.")) == []


@pytest.mark.parametrize(("variety", "is_reported"), [("en_GB", False), ("en_US", True), ("en_AU", False)])
def test_a_variety_with_terms_of_its_own_takes_only_those(check, variety, is_reported):
    pair = make_pair(f"de-{variety}", "Nehmen Sie den Aufzug.", "Take the lift.")
    assert bool(check("de,en-US,en-GB\nAufzug,elevator,lift", pair)) == is_reported


def test_terms_of_another_region_apply_but_not_those_of_another_script(check):
    assert check("de-DE,en-US\nAufzug,elevator", make_pair("de_AT-en_GB", "Nehmen Sie den Aufzug.", "Take the lift."))
    assert not check("en,zh-CN\nfile,文件", make_pair("en-zh_TW", "Open the file.", "請開啟檔案。"))


@pytest.mark.parametrize("written", ["Invoice", "Rehcnung"])
def test_the_term_is_suggested_where_its_place_shows(check, written):
    pair = make_pair("en-de", "Pay the invoice.", f"Zahlen Sie die {written}.")
    [finding] = check(table_of("en-de", "invoice,Rechnung"), pair)
    assert finding.fix.applied_to(pair).target.text == "Zahlen Sie die Rechnung."
    assert not finding.fix.safe


BANNING = table_of("en-de", "invoice,Rechnung", "invoice,Faktura,forbidden", "pro forma,Faktura pro forma")


@pytest.mark.parametrize("written", ["Faktura", "Fakturen"])
def test_a_forbidden_term_is_one_finding_with_a_fix_that_clears_it(check, written):
    pair = make_pair("en-de", "Pay the invoice.", f"Zahlen Sie die {written}.")
    [finding] = check(BANNING, pair)
    assert (finding.check, finding.subject) == ("forbidden-term", "Faktura")
    assert finding.fix.applied_to(pair).target.text == "Zahlen Sie die Rechnung."


def test_a_forbidden_term_in_a_compound_has_no_fix(check):
    [finding] = check(BANNING, make_pair("en-de", "Your invoice number", "Ihre Fakturanummer"))
    assert (finding.check, finding.fix) == ("forbidden-term", None)


def test_a_forbidden_word_may_be_part_of_an_accepted_term(check):
    assert check(BANNING, make_pair("en-de", "Send a pro forma.", "Senden Sie eine Faktura pro forma.")) == []


def test_a_word_forbidden_for_one_thing_may_be_the_term_for_another(check):
    table = table_of("en-de", "folder,Ordner", "folder,Verzeichnis,forbidden", "directory,Verzeichnis")
    assert check(table, make_pair("en-de", "Open the directory.", "Öffnen Sie das Verzeichnis.")) == []
    assert check(table, make_pair("en-de", "Open the folder.", "Öffnen Sie das Verzeichnis."))


def test_a_profile_can_tie_a_ban_to_its_source_term(check, tmp_path):
    (profile := tmp_path / "tied.toml").write_text("[checks.forbidden-term]\nneeds_source_term = true\n")
    pair = make_pair("en-de", "Pay the bill.", "Zahlen Sie die Faktura.")
    assert check(BANNING, pair)
    assert not check(BANNING, pair, str(profile))
