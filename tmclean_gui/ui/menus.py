"""The menus and the toolbar."""

from __future__ import annotations

import sys
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QToolBar, QToolButton, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import command, keys_of, shown_keys
from tmclean_gui.ui.forms import caption
from tmclean_gui.ui.icons import icon_size, wear
from tmclean_gui.ui.translation import tr

if TYPE_CHECKING:
    from tmclean_gui.ui.main_window import MainWindow

_Keys = QKeySequence.StandardKey
_ROOMY_FROM = 58
"""The window's width, in heights of a line."""


def add_menus(window: MainWindow) -> None:
    for title, sections in _menus(window).items():
        menu = window.menuBar().addMenu(title)
        menu.aboutToShow.connect(window.deep.refresh)
        for section in sections:
            menu.addActions(section)
            menu.addSeparator()
    files, review = window.files, window.review
    for name, action in {
        "open": files.open,
        "save": files.save,
        "undo": review.undo,
        "redo": review.redo,
        "clean": review.clean_up,
        "settings": window.settings.edit,
        "search": window.search.find,
        "overview": window.search.overview,
        "manual": window.help.manual,
        "keyboard": window.help.shortcuts,
    }.items():
        wear(action, name)


def add_toolbars(window: MainWindow) -> None:
    files, review, settings = window.files, window.review, window.settings
    tools = QToolBar(tr("Tools"), movable=False)
    window.addToolBar(tools)
    for section in ([files.open, files.save], [review.undo, review.redo], [review.clean_up]):
        tools.addActions(section)
        tools.addSeparator()
    for action in (files.open, files.save, review.clean_up):
        action.setToolTip(plain.tooltip(f"{action.statusTip()} ({shown_keys(*keys_of(action)[:1])})"))
    for action in (review.undo, review.redo):
        # Which leaves out its text.
        action.setPriority(QAction.Priority.LowPriority)
    tools.addWidget(profile := caption(tr("&Profile:"), settings.chooser))
    profile.setContentsMargins(4, 0, 4, 0)
    tools.addWidget(settings.chooser)
    tools.addAction(settings.edit)
    tools.addWidget(window.progress)
    window.addToolBarBreak()
    window.addToolBar(settings.in_force)


def fit_toolbars(window: MainWindow) -> None:
    """Where room is short, the search field and Cancel keep theirs. What gives way is in the menus too."""
    is_roomy, styles = window.width() >= _ROOMY_FROM * window.fontMetrics().height(), Qt.ToolButtonStyle
    for bar in window.findChildren(QToolBar):
        # Its own, since with a new style sheet it would drop the window's.
        bar.setIconSize(icon_size())
    window.setToolButtonStyle(styles.ToolButtonTextBesideIcon if is_roomy else styles.ToolButtonIconOnly)
    for button in window.page.bar.findChildren(QToolButton):
        if button.defaultAction() in (window.search.saved, window.search.replace):
            button.setVisible(is_roomy)


def _menus(window: MainWindow) -> dict[str, list[list[QAction]]]:
    files, review, search, looks, helping = window.files, window.review, window.search, window.appearance, window.help
    make = partial(command, window)
    leave = make(tr("&Quit"), lambda: window.close() or None, _Keys.Quit, "Ctrl+Q")
    leave.setMenuRole(QAction.MenuRole.QuitRole)
    menus = {
        tr("&File"): [
            [files.open, files.open_folder, files.recent.menu.menuAction(), files.open_sample],
            [files.reload, files.choose_encoding],
            [files.save, files.save_as, window.exports.export, files.report, review.report_changes],
            [files.close, leave],
        ],
        tr("&Edit"): [
            [review.undo, review.redo],
            _clipboard_commands(window),
            [search.find, search.replace],
            [review.edit, review.insert_tag, review.copy_source],
            [review.segments.split, review.segments.join, review.segments.split_all],
            [window.settings.edit],
        ],
        tr("&View"): [
            [search.overview],
            [search.filter, search.saved, search.sort, search.show_all],
            [review.pane.invisibles, review.pane.turn_context],
            [looks.larger, looks.smaller, looks.usual],
            [looks.theme_menu.menuAction(), window.reset_layout],
        ],
        tr("&Review"): [
            [review.fixes[0], review.confirm, review.accept_first, review.reject, review.restore, review.add_word],
            [*review.group_actions, window.shifts.re_pair],
            [search.start_review, review.next, review.previous],
            [review.clean_up, window.accepted, window.learning.reset],
        ],
        tr("&Maintain"): window.maintenance.sections,
        tr("&Tools"): [
            [window.settings.edit_terms],
            [window.exports.terms, window.exports.audit],
            [window.deep.download, window.deep.from_folder, window.deep.remove],
        ],
    }
    if sys.platform == "darwin":
        menus[tr("&Window")] = [[make(tr("&Minimize"), window.showMinimized, "Ctrl+M")]]
    about = [[helping.manual, helping.shortcuts], [helping.error_log, helping.data_folder], [helping.about]]
    return menus | {tr("&Help"): about}


def _clipboard_commands(window: QWidget) -> list[QAction]:
    named = {_Keys.Cut: tr("&Cut"), _Keys.Copy: tr("C&opy"), _Keys.Paste: tr("P&aste")}
    actions = []
    for key, text in (named | {_Keys.SelectAll: tr("Se&lect all")}).items():
        sequence = QKeySequence(key)
        actions.append(action := command(window, text, partial(_press, sequence), sequence.toString()))
        # The menu only shows the key: whatever has the focus gets it as before.
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        # By this, macOS makes it work in the system's file dialogs too.
        action.setMenuRole(QAction.MenuRole.TextHeuristicRole)
    return actions


def _press(sequence: QKeySequence) -> None:
    if widget := QApplication.focusWidget():
        key = sequence[0]  # type: ignore[index]
        widget.event(QKeyEvent(QEvent.Type.KeyPress, key.key(), key.keyboardModifiers()))
