"""A short manual in English and German, and ways to put its targets out of order."""

from tests.memories import unit, write_tmx
from tmclean_gui.workspace.settings import Rules, Settings

MANUAL = [
    (
        "Read this manual before you use the coffee machine.",
        "Lesen Sie diese Anleitung, bevor Sie die Kaffeemaschine benutzen.",
    ),
    ("Keep the packaging away from small children.", "Halten Sie die Verpackung von kleinen Kindern fern."),
    ("The warranty expires after two years.", "Die Garantie erlischt nach zwei Jahren."),
    ("Fill the tank with fresh, cold water.", "Füllen Sie den Tank mit frischem, kaltem Wasser."),
    ("The red light shows that the battery is empty.", "Das rote Licht zeigt an, dass die Batterie leer ist."),
    (
        "Clean the filter once a month with a soft brush.",
        "Reinigen Sie den Filter einmal im Monat mit einer weichen Bürste.",
    ),
    (
        "Our customer service answers questions from Monday to Friday.",
        "Unser Kundendienst beantwortet Fragen von Montag bis Freitag.",
    ),
    ("Press the green button to save the settings.", "Drücken Sie die grüne Taste, um die Einstellungen zu speichern."),
    ("Hot steam can burn your hands and face.", "Heißer Dampf kann Hände und Gesicht verbrennen."),
    (
        "A damaged cable must be replaced by an electrician.",
        "Ein beschädigtes Kabel muss von einem Elektriker ersetzt werden.",
    ),
    ("Store the beans in a dark and dry place.", "Lagern Sie die Bohnen an einem dunklen und trockenen Ort."),
    ("The display shows the time and the temperature.", "Die Anzeige zeigt die Uhrzeit und die Temperatur."),
    ("Milk and sugar belong in the cup.", "Milch und Zucker gehören in die Tasse."),
    ("You can order spare parts on our website.", "Ersatzteile können Sie auf unserer Webseite bestellen."),
    ("The motor stops automatically after ten minutes.", "Der Motor stoppt automatisch nach zehn Minuten."),
    ("Thank you for choosing our product.", "Vielen Dank, dass Sie unser Produkt gewählt haben."),
]
SOURCES, TARGETS = map(list, zip(*MANUAL, strict=True))
STRAY = "Im Winter fahren die Züge nach Hamburg seltener."
WITH_MEANING = Settings(rules=Rules.named())


def in_order(*order):
    """The manual with these targets from its fourth unit on. Each is a place in the manual, or a text."""
    middle = [TARGETS[target] if isinstance(target, int) else target for target in order]
    return list(zip(SOURCES, [*TARGETS[:3], *middle, *TARGETS[3 + len(middle) :]], strict=True))


ROTATED = in_order(4, 5, 6, 7, 8, 3)
SLID = in_order(STRAY, 3, 4, 5, 6, 7)
TWO_RUNS = in_order(5, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14, 11)


def write_pairs(path, pairs):
    return write_tmx(path, *(unit(*pair) for pair in pairs))
