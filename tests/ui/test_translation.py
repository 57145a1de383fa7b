"""The window's words reach a translator, and her catalog reaches the window."""

import re
import shlex
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog
from babel.messages.frontend import CommandLineInterface
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtWidgets import QDialogButtonBox

from tests.ui.untranslated import messages, untranslated
from tmclean_gui import ui
from tmclean_gui.bundled import MANUAL
from tmclean_gui.ui import translation
from tmclean_gui.ui.report_export import ReportDialog
from tmclean_gui.ui.translation import tr, translate_qt, trn

UI = Path(ui.__file__).parent
SOURCES = {path: path.read_text(encoding="utf-8") for path in UI.rglob("*.py") if path.parent.name != "self_test"}
UNITS = "{n:,} unit", "{n:,} units"


@pytest.fixture
def speak(monkeypatch):
    def choose(language):
        monkeypatch.setenv("TMCLEAN_LANGUAGE", language)
        translation._catalog.cache_clear()

    yield choose
    translation._catalog.cache_clear()


def install(home, language, translations):
    catalog = Catalog(language)
    for message, translated in translations.items():
        catalog.add(message, translated)
    (folder := home / "locale" / language / "LC_MESSAGES").mkdir(parents=True)
    with (folder / "tmclean.mo").open("wb") as file:
        write_mo(file, catalog)
    return folder / "tmclean.mo"


def test_no_words_of_the_window_skip_the_catalog():
    found = [f"{path}:{line}: {problem}" for path, text in SOURCES.items() for line, problem in untranslated(text)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "code",
    [
        'QLabel("none")',
        'TITLE = "Open"',
        'show(f"{n} units left")',
        'box.addItem(f"Page {n}")',
        "tr(title)",
        'tr("Saved {}.")',
        "text = f\"{tr('Open')}:\"",
        'counted(n, "unit")',
    ],
)
def test_each_way_of_skipping_it_is_noticed(code):
    assert list(untranslated(code))


def test_the_manuals_commands_give_a_whole_template_and_a_catalog_that_loads(tmp_path, home, speak, monkeypatch, qtbot):
    page = (MANUAL / "translating.md").read_text(encoding="utf-8")
    places = {"tmclean_gui/ui": str(UI), "resources/locale": str(home / "locale")}
    extract, begin, compile_it = (
        ["pybabel", "--quiet", *(places.get(word, word) for word in shlex.split(line))]
        for line in re.findall(r"^pybabel (.+)", page, re.MULTILINE)
    )
    monkeypatch.chdir(tmp_path)
    CommandLineInterface().run(extract)
    CommandLineInterface().run(begin)
    with (path := home / "locale/de/LC_MESSAGES/tmclean.po").open("rb") as file:
        catalog = read_po(file)
    extracted = {text for one in catalog for text in (one.id if one.pluralizable else [one.id])}
    assert {message for text in SOURCES.values() for message in messages(text)} <= extracted
    catalog["Export report"].string = "Bericht exportieren"
    with path.open("wb") as file:
        write_po(file, catalog)
    assert not CommandLineInterface().run(compile_it)
    speak("de-AT")
    qtbot.addWidget(dialog := ReportDialog(None))
    assert dialog.windowTitle() == "Bericht exportieren"


def test_plurals_follow_the_language(home, speak):
    install(home, "pl", {UNITS: ("jedna", "{n:,} jednostki", "{n:,} jednostek")})
    speak("pl")
    assert [trn(*UNITS, n).format(n=n) for n in (1, 3, 5)] == ["jedna", "3 jednostki", "5 jednostek"]


@pytest.mark.parametrize("mistyped", ["{zahl} E", "{n E", "{n:s} E", "{n.real} E"])
def test_a_mistyped_placeholder_leaves_the_message_english(home, speak, mistyped):
    install(home, "de", {UNITS: (mistyped, mistyped), "Read {n:,}": mistyped})
    speak("de")
    assert (trn(*UNITS, 1), trn(*UNITS, 2), tr("Read {n:,}")) == (*UNITS, "Read {n:,}")


@pytest.mark.parametrize("length", [0, 10, 40])
def test_a_damaged_catalog_leaves_all_english(home, speak, length):
    path = install(home, "de", {"Open": "Öffnen"})
    path.write_bytes(path.read_bytes()[:length])
    speak("de")
    assert tr("Open") == "Open"


@pytest.mark.parametrize(("languages", "shown"), [(["en-GB", "de-DE"], "Open"), (["fr", "de-DE", "en"], "Öffnen")])
def test_her_first_language_that_there_is_wins(home, speak, monkeypatch, languages, shown):
    install(home, "de", {"Open": "Öffnen"})
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: languages)
    speak("")
    assert tr("Open") == shown


def test_qts_own_buttons_and_direction_follow(home, speak, qapp):
    install(home, "ar", {"Open": "افتح"})
    speak("ar")
    translate_qt(qapp)
    (installed,) = qapp.findChildren(QTranslator)
    try:
        qapp.processEvents()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        assert "Cancel" not in buttons.buttons()[0].text()
        assert qapp.layoutDirection() == Qt.LayoutDirection.RightToLeft
    finally:
        qapp.removeTranslator(installed)
        installed.setParent(None)
        qapp.processEvents()
