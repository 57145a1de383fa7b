"""The Settings dialog."""

from enum import IntEnum

from PySide6.QtWidgets import QDialog, QTabWidget, QVBoxLayout, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import fit, ok_and_cancel
from tmclean_gui.ui.settings.checks_page import ChecksPage
from tmclean_gui.ui.settings.clients_page import ClientsPage
from tmclean_gui.ui.settings.draft import Draft
from tmclean_gui.ui.settings.file_lists import TermFiles
from tmclean_gui.ui.settings.qa_page import QaPage
from tmclean_gui.ui.settings.spelling_page import SpellingPage
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.preferences import Preferences

_GENERAL = tr("These apply to every file that you open, until you remove them. Put one client’s own under Clients.")


class Page(IntEnum):
    CHECKS = 0
    TERMS = 1
    QA = 2
    CLIENTS = 3
    SPELLING = 4


class SettingsDialog(QDialog):
    """Accepting it stores the settings."""

    def __init__(self, parent: QWidget | None, desk: Desk, preferences: Preferences, page: Page = Page.CHECKS) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Settings"))
        fit(self, 980, 620)
        draft = self.draft = Draft(preferences, self)
        is_working_file = bool(desk.document and any(facts.working_file for facts in desk.document.facts))
        self.checks, self.terms = ChecksPage(draft, is_working_file), TermFiles(draft, desk)
        self.qa, self.clients, self.spelling = QaPage(draft, desk), ClientsPage(draft, desk), SpellingPage(draft)
        self.terms.show_client("")
        terms_page = QWidget()
        terms_layout = QVBoxLayout(terms_page)
        terms_layout.addWidget(plain.label(_GENERAL, wrap=True))
        terms_layout.addWidget(self.terms, 1)
        self.pages = QTabWidget()
        self.pages.addTab(self.checks, tr("C&hecks"))
        self.pages.addTab(terms_page, tr("&Glossaries and checklists"))
        self.pages.addTab(self.qa, tr("&QA"))
        self.pages.addTab(self.clients, tr("Clie&nts"))
        self.pages.addTab(self.spelling, tr("Sp&elling"))
        self.pages.currentChanged.connect(self.qa.offer_clients)
        self.pages.setCurrentIndex(page)
        layout = QVBoxLayout(self)
        layout.addWidget(self.pages)
        layout.addWidget(ok_and_cancel(self))

    def accept(self) -> None:
        if attempt(self, self.draft.store):
            super().accept()
