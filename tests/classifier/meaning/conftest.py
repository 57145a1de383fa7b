import pytest

from tmclean_gui.classifier.meaning import survey

# English, German, French, Russian and Japanese.
SENTENCES = [
    (
        "Close the lid before you start the machine.",
        "Schließen Sie den Deckel, bevor Sie die Maschine starten.",
        "Fermez le couvercle avant de démarrer la machine.",
        "Закройте крышку перед запуском машины.",
        "機械を起動する前にふたを閉めてください。",
    ),
    (
        "The warranty expires after two years.",
        "Die Garantie erlischt nach zwei Jahren.",
        "La garantie expire au bout de deux ans.",
        "Гарантия истекает через два года.",
        "保証は2年後に終了します。",
    ),
    (
        "Keep the device away from water and children.",
        "Halten Sie das Gerät von Wasser und Kindern fern.",
        "Tenez l'appareil à l'écart de l'eau et des enfants.",
        "Держите устройство вдали от воды и детей.",
        "装置を水や子供から遠ざけてください。",
    ),
    ("Safety instructions", "Sicherheitshinweise", "Consignes de sécurité", "Правила безопасности", "安全上の注意"),
    (
        "Clean the filter once a month with a soft brush.",
        "Reinigen Sie den Filter einmal im Monat mit einer weichen Bürste.",
        "Nettoyez le filtre une fois par mois avec une brosse douce.",
        "Раз в месяц очищайте фильтр мягкой щёткой.",
        "月に一度、柔らかいブラシでフィルターを掃除してください。",
    ),
    ("Cancel", "Abbrechen", "Annuler", "Отмена", "キャンセル"),
    (
        "The red light shows that the battery is empty.",
        "Das rote Licht zeigt an, dass der Akku leer ist.",
        "Le voyant rouge indique que la batterie est vide.",
        "Красный индикатор показывает, что батарея разряжена.",
        "赤いランプはバッテリーが空であることを示します。",
    ),
    (
        "Our customer service answers your questions from Monday to Friday.",
        "Unser Kundendienst beantwortet Ihre Fragen von Montag bis Freitag.",
        "Notre service client répond à vos questions du lundi au vendredi.",
        "Наша служба поддержки отвечает на ваши вопросы с понедельника по пятницу.",
        "カスタマーサービスは月曜日から金曜日までご質問にお答えします。",
    ),
    (
        "The file %s could not be opened.",
        "Die Datei %s konnte nicht geöffnet werden.",
        "Impossible d'ouvrir le fichier %s.",
        "Не удалось открыть файл %s.",
        "ファイル %s を開けませんでした。",
    ),
    (
        "Press the \ufffcgreen\ufffc button to save the settings.",
        "Drücken Sie die \ufffcgrüne\ufffc Taste, um die Einstellungen zu speichern.",
        "Appuyez sur le bouton \ufffcvert\ufffc pour enregistrer les réglages.",
        "Нажмите \ufffcзелёную\ufffc кнопку, чтобы сохранить настройки.",
        "\ufffc緑\ufffcのボタンを押して設定を保存します。",
    ),
]


@pytest.fixture(scope="session")
def texts():
    return dict(zip(["en", "de", "fr", "ru", "ja"], zip(*SENTENCES, strict=True), strict=True))


@pytest.fixture(scope="session")
def german_pairs(texts):
    return list(zip(texts["en"], texts["de"], strict=True))


@pytest.fixture(scope="session")
def german_survey(german_pairs):
    return survey(german_pairs)
