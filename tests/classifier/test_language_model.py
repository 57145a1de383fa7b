import shutil
from pathlib import Path

import pytest

from tmclean_gui.classifier.language_model import MODEL_FILE, identify, load_model, model_input


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("en", "Remove the cover before you clean the filter."),
        ("de", "Nehmen Sie die Abdeckung ab, bevor Sie den Filter reinigen."),
        ("uk", "Зніміть кришку, перш ніж чистити фільтр."),
        ("sh", "Skinite poklopac prije nego što očistite filtar."),
        ("ja", "フィルターを掃除する前にカバーを外してください。"),
        ("zh", "清洁过滤器之前请先取下盖子。"),
        ("ko", "필터를 청소하기 전에 덮개를 제거하십시오."),
        ("ar", "أزل الغطاء قبل تنظيف المرشح."),
        ("ro", "Uşile şi ferestrele trebuie să fie închise."),
        ("ro", "Ușile și ferestrele trebuie să fie închise."),
    ],
)
def test_the_likeliest_language_comes_first(label, text):
    assert next(iter(identify(text))) == label


def test_text_without_letters_has_no_language():
    assert identify("12:30 → 14:00\n\ufffc\ud800") == {}


def test_the_model_sees_only_folded_letters():
    assert model_input("L’Ｅ\u0301TÉ 2024,\n東京です!") == "l été 東 京 です"


def test_the_model_loads_from_a_folder_with_any_letters(tmp_path):
    folder = tmp_path / "Zoë 翻訳"
    folder.mkdir()

    model = load_model(Path(shutil.copy(MODEL_FILE, folder)))

    assert model.predict("das ist ein deutscher satz")[0] == ("__label__de",)
