from itertools import product

import pytest

from tests.checks.running import findings_of, make_pair
from tmclean_gui.checks.analysis import Analysis, sides_of
from tmclean_gui.checks.conventions import survey
from tmclean_gui.checks.language.wrong_language import WrongLanguage

ENGLISH = "Please close all the windows before you leave the office tonight."
FRENCH = "Veuillez fermer toutes les fenêtres avant de quitter le bureau ce soir."


def messages(pairs):
    conventions = survey([sides_of(pair) for pair in pairs])
    return [[f.message for f in WrongLanguage().run(Analysis(pair, conventions, False))] for pair in pairs]


@pytest.mark.parametrize(
    ("declared", "target", "languages"),
    [
        ("de", FRENCH, "French, not German"),
        ("es", "Por favor, feche todas as janelas antes de sair do escritório esta noite.", "Portuguese, not Spanish"),
        ("ru", "Будь ласка, зачиніть усі вікна, перш ніж піти з офісу ввечері.", "Ukrainian, not Russian"),
        ("ja", "今晚离开办公室之前，请关闭所有窗户。", "Chinese, not Japanese"),
        ("zh_CN", "今夜オフィスを出る前に、すべての窓を閉めてください。", "Japanese, not Chinese"),
        ("fr", "กรุณาปิดหน้าต่างทุกบานก่อนออกจากสำนักงานคืนนี้", "Thai, not French"),
        ("ko", "Our parcel was delivered to a neighbour yesterday morning.", "English, not Korean"),
        ("it", "Tolong tutup semua jendela sebelum meninggalkan kantor.", "Malay or Indonesian, not Italian"),
    ],
)
def test_a_sentence_in_another_language_is_found(declared, target, languages):
    assert messages([make_pair(f"en-{declared}", ENGLISH, target)]) == [[f"The target reads as {languages}."]]


def test_a_wrong_source_is_found_and_marked():
    (finding,) = findings_of(make_pair("it-en", FRENCH, ENGLISH))

    assert finding.message == "The source reads as French, not Italian."
    assert finding.spans == (("source", 0, len(FRENCH)),)


@pytest.mark.parametrize(
    ("languages", "source", "target"),
    [
        pytest.param("en-de", "Thank you", "Merci beaucoup", id="too short"),
        pytest.param("en-de", ENGLISH, ENGLISH, id="a copy"),
        pytest.param("en-de", ENGLISH, "", id="empty"),
        pytest.param("ru-en", "Министерство образования", "Ministerio de Educación y Ciencia de la Nación", id="name"),
        pytest.param("ja-de", "製品名", "Adobe Creative Cloud for Teams and Small Business", id="product"),
        pytest.param("ru-en", "Улица Мира, 12, Париж", "12 rue de la Paix, 75002 Paris, France", id="address"),
        pytest.param("en-de", "Example", "window.open(file_name) --with-default-settings /usr/share/help", id="code"),
        pytest.param("ja-en", "パスタの種類", "spaghetti, tagliatelle, pappardelle, penne rigate, gnocchi", id="list"),
        pytest.param("ja-de", "を参照", "Siehe „How to win friends and influence other people“.", id="title"),
        pytest.param("ja-zh", "実行する", "运行 select all rows from the table where the name is empty", id="terms"),
        pytest.param("en-ja", "The ministry's office", "厚生労働省医薬食品局安全対策課医療機器審査管理室", id="kanji"),
        pytest.param("en-bs", ENGLISH, "Molimo vas da zatvorite sve prozore pre nego što odete.", id="variety"),
        pytest.param("en-nn", ENGLISH, "Vennligst lukk alle vinduene før du forlater kontoret.", id="Norwegian"),
        pytest.param("en-uz", ENGLISH, "Илтимос, кетишдан олдин барча деразаларни ёпиб қўйинг.", id="other script"),
        pytest.param("en-la", ENGLISH, "Quaeso omnes fenestras claude antequam hodie discedas.", id="unknown"),
    ],
)
def test_good_or_doubtful_text_is_left_alone(languages, source, target):
    assert messages([make_pair(languages, source, target)]) == [[]]


def memory(declared, *parts):
    return [make_pair(f"en-{declared}", f"Unit {n}", " ".join(words)) for n, words in enumerate(product(*parts))]


PORTUGUESE = (
    ("O meu irmão não quer", "A nossa vizinha não pode"),
    ("fechar as janelas", "limpar o chão", "trazer os livros"),
    ("depois do almoço.", "amanhã de manhã."),
)
SPANISH = (
    ("Mi hermano no quiere", "Nuestra vecina no puede", "El niño no sabe"),
    ("cerrar las ventanas", "limpiar el suelo", "traer los libros"),
    ("después del almuerzo.", "mañana por la mañana.", "antes de la cena."),
)


def test_a_memory_that_is_mislabelled_cannot_vouch_for_itself():
    assert all(messages(memory("es", *PORTUGUESE)))


def test_a_large_foreign_share_is_found_and_the_rest_is_not_flagged():
    wrong, right = memory("es", *PORTUGUESE), memory("es", *SPANISH)

    assert list(map(bool, messages(wrong + right))) == [True] * len(wrong) + [False] * len(right)


def test_words_that_the_memory_often_uses_speak_for_the_declared_language():
    jargon = make_pair("ja-de", "用語", "customer journey mapping workshop with stakeholder feedback")
    usual = memory(
        "de",
        (
            "Wir müssen uns heute noch einmal ausführlich über",
            "Sie können sich jederzeit bei unseren Mitarbeitern über",
        ),
        ("customer journey", "mapping workshop", "stakeholder feedback"),
        ("informieren.", "unterhalten."),
    )

    assert messages([jargon])[0]
    assert not messages([*usual, jargon])[-1]
