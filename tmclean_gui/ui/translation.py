"""Looks up the window's own words in a gettext catalog. Without one for her language, they stay English."""

import gettext
import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from string import Formatter

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tmclean_gui.bundled import RESOURCES
from tmclean_gui.workspace.home import data_folder


def tr(message: str) -> str:
    """Values go in afterwards, by name: `tr("Saved {name}.").format(name=name)`."""
    translated = _catalog()[1].gettext(message)
    return translated if _fits(translated, message) else message


def trn(one: str, many: str, count: int) -> str:
    """The form that suits the count: `trn("{n:,} unit", "{n:,} units", n).format(n=n)`."""
    translated = _catalog()[1].ngettext(one, many, int(count))
    return translated if _fits(translated, one + many) else one if count == 1 else many


def translate_qt(application: QCoreApplication) -> None:
    """Qt's own buttons, and with them the direction of the layout, follow the catalog."""
    if language := _catalog()[0]:
        translator, folder = QTranslator(application), QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(QLocale(language), "qtbase", "_", folder):
            application.installTranslator(translator)


@cache
def _catalog() -> tuple[str, gettext.NullTranslations]:
    """With its language. A damaged one must not keep the window from opening."""
    for language in _wanted_languages():
        for folder in (data_folder() / "locale", RESOURCES / "locale"):
            with suppress(OSError, ValueError, LookupError, struct.error):
                return language, gettext.translation("tmclean", folder, [language])
    return "", gettext.NullTranslations()


def _wanted_languages() -> Iterator[str]:
    """English needs no catalog, so those that she likes less than it do not count."""
    named = os.environ.get("TMCLEAN_LANGUAGE")
    for language in [named] if named else QLocale.system().uiLanguages():
        if (code := language.replace("-", "_")).partition("_")[0] == "en":
            return
        yield code


def _fits(translated: str, message: str) -> bool:
    """A mistyped placeholder would raise an error when the values go in."""
    try:
        return translated is message or _placeholders(translated) <= _placeholders(message)
    except ValueError:
        return False


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
