"""Looks up the window's own words in a gettext catalog. Without one for her language, they stay English."""

import gettext

from PySide6.QtCore import QLocale

from tmclean_gui.bundled import RESOURCES

_languages = [language.replace("-", "_") for language in QLocale.system().uiLanguages()]
_catalog = gettext.translation("tmclean", RESOURCES / "locale", _languages, fallback=True)


def tr(message: str) -> str:
    """Values go in afterwards, by name: `tr("Saved {name}.").format(name=name)`."""
    return _catalog.gettext(message)


def trn(one: str, many: str, count: int) -> str:
    """The form that suits the count: `trn("{n:,} unit", "{n:,} units", n).format(n=n)`."""
    return _catalog.ngettext(one, many, count)
