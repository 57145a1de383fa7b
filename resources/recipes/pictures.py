"""Takes the pictures of the README and the guides in the real window, on the sample and a few made-up files.

python resources/recipes/pictures.py
"""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise, product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QImage, qRgb
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.ui.main_window import MainWindow
from tmclean_gui.workspace.index import Category

DOCS = Path(__file__).parents[2] / "docs"
PATIENCE_SECONDS = 120
GLOSSARY = "en,de\ndrip tray,Abtropfschale\nwater tank,Wassertank\nsteam wand,Dampfdüse\n"
JOB = {
    "Manual.xlf": [
        ("Fill the water tank with fresh, cold water.", "Füllen Sie den Wassertank mit frischem, kaltem Wasser."),
        ("Empty the drip tray every day.", "Leeren Sie die Auffangschale jeden Tag."),
        ("The water tank holds 1.5 litres.", "Der Wassertank fasst 2,5 Liter."),
        ("Wipe the steam wand with a damp cloth.", "Wischen Sie das Dampfrohr mit einem feuchten Tuch ab."),
    ],
    "Quick start.xlf": [
        ("Place a cup under the spout.", "Stellen Sie eine Tasse  unter den Auslauf."),
        ("Rinse the water tank before you use it.", "Spülen Sie den Wasserbehälter vor dem Gebrauch aus."),
        ("Enjoy your coffee!", "Genießen Sie Ihren Kaffee!"),
    ],
}
FRENCH = [
    ("Never immerse the machine in water.", "Ne plongez jamais la machine dans l’eau."),
    ("Empty the drip tray every day.", "Videz le bac d’égouttage tous les jours."),
    ("Enjoy your coffee!", "Savourez votre café\u00a0!"),
]


def write_xliff(path: Path, pairs: Iterable[tuple[str, str]]) -> Path:
    unit = '<trans-unit id="{}"><source>{}</source><target state="translated">{}</target></trans-unit>'
    body = "".join(unit.format(number, *pair) for number, pair in enumerate(pairs, start=1))
    file = f'<file original="a" source-language="en-US" target-language="de-DE" datatype="x"><body>{body}</body></file>'
    path.write_text(f'<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">{file}</xliff>', "utf-8")
    return path


def write_tmx(path: Path, pairs: Iterable[tuple[str, str]], language: str) -> Path:
    unit = '<tu><tuv xml:lang="en-US"><seg>{1}</seg></tuv><tuv xml:lang="{0}"><seg>{2}</seg></tuv></tu>'
    body = "".join(unit.format(language, *pair) for pair in pairs)
    path.write_text(f'<tmx version="1.4"><header srclang="en-US"/><body>{body}</body></tmx>', "utf-8")
    return path


def wait(until: Callable[[], object] = lambda: True) -> None:
    """And a moment more, for what follows from it."""
    deadline, calm = time.monotonic() + PATIENCE_SECONDS, 0
    while calm < 60:
        if time.monotonic() > deadline:
            raise TimeoutError("The window did not get there.")
        QApplication.processEvents()
        time.sleep(0.02)
        calm = calm + 1 if until() else 0


def with_few_colours(picture: QImage) -> QImage:
    """For a smaller file: the colours of flat areas exactly, and a coarse cube of others for the edges of letters."""
    picture = picture.convertToFormat(QImage.Format.Format_RGB32)
    pixels = memoryview(picture.constBits()).cast("I")
    flat = Counter(one for one, after in pairwise(pixels) if one == after)
    commonest = [colour for colour, _ in flat.most_common(131)]
    cube = [qRgb(*colour) for colour in product((30, 85, 140, 195, 250), repeat=3)]
    return picture.convertToFormat(QImage.Format.Format_Indexed8, commonest + cube)


def take(widget: QWidget, name: str, width: int = 1180, height: int = 660) -> None:
    widget.resize(width, height)
    wait()
    with_few_colours(widget.grab().toImage()).save(str(DOCS / f"{name}.png"), quality=0)
    print(name)


def answer(action: QAction, work: Callable[[Any], object]) -> None:
    """Triggers the action, and gives its dialog to `work`, which must close it."""

    def look() -> None:
        if (dialog := QApplication.activeModalWidget()) and not isinstance(dialog, QProgressDialog):
            timer.stop()
            work(dialog)

    timer = QTimer(interval=50)
    timer.timeout.connect(look)
    timer.start()
    action.trigger()


def after_the_check(window: MainWindow, start: Callable[[], object]) -> None:
    desk, earlier = window.desk, window.desk.document
    start()
    wait(lambda: desk.document not in (None, earlier) and desk.open_document.is_complete and not desk.scan)
    for notice in reversed(window.page.notices.shown):
        if notice.remedy:
            notice.remedy.trigger()


def cleaning(window: MainWindow) -> None:
    def clean_up(dialog: Any) -> None:
        take(dialog, "pictures/cleaning-preview", 900, 400)
        dialog.accept()

    def save(dialog: Any) -> None:
        take(dialog, "pictures/cleaning-save", 900, 460)
        dialog.reject()

    after_the_check(window, window.files.open_sample.trigger)
    take(window, "pictures/cleaning-overview")
    answer(window.review.clean_up, clean_up)
    window.statusBar().clearMessage()
    window.page.go_to_pair(14)
    take(window, "window")
    window.review.fixes[0].trigger()
    answer(window.files.save, save)
    window.desk.put(None)


def merging(window: MainWindow, folder: Path) -> None:
    def merge(dialog: Any) -> None:
        dialog.lists[0].take(memories)
        dialog.form.drops_duplicates.setChecked(True)
        wait(lambda: dialog.expected)
        take(dialog, "pictures/merging-merge", 1000, 400)
        dialog.reject()

    def export(dialog: Any) -> None:
        dialog.form.languages.setCurrentIndex(2)
        wait(lambda: dialog.expected)
        take(dialog, "pictures/merging-export", 1000, 340)
        dialog.reject()

    older, newer = JOB.values()
    memories = [
        write_tmx(folder / "German 2024.tmx", older, "de-DE"),
        write_tmx(folder / "German 2025.tmx", older[:2] + newer, "de-DE"),
        write_tmx(folder / "French.tmx", FRENCH, "fr-FR"),
    ]
    answer(window.maintenance.merge, merge)
    after_the_check(window, lambda: window.open_soon(memories))
    answer(window.exports.export, export)


def qa(window: MainWindow, folder: Path) -> None:
    def add_glossary(dialog: Any) -> None:
        dialog.terms.glossaries.add_path(glossary)
        take(dialog, "pictures/qa-glossary", 760, 380)
        dialog.accept()

    (glossary := folder / "Coffee terms.csv").write_text(GLOSSARY, "utf-8")
    after_the_check(window, lambda: window.open_soon([write_xliff(folder / name, JOB[name]) for name in JOB]))
    after_the_check(window, lambda: answer(window.settings.edit_terms, add_glossary))
    window.page.start_review()
    window.page.categories.current = Category(Verdict.REVIEW, "term")
    take(window, "pictures/qa-review")


def main() -> None:
    (DOCS / "pictures").mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        os.environ.update(TMCLEAN_HOME=str(Path(folder, "home")), DICPATH=folder, QT_QPA_PLATFORM="offscreen")
        application = QApplication([])
        window = MainWindow()
        window.appearance.themes["light"].trigger()
        window.show()
        cleaning(window)
        merging(window, Path(folder))
        qa(window, Path(folder))
        window.desk.put(None)
        application.quit()


if __name__ == "__main__":
    main()
