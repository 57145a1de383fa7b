"""The files that she opened last. Those opened together are one entry."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt, command
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.home import home
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.window_state import Opened, load_state, remember

MOST_RECENT = 9
_MOST_NAMED, _WIDEST_IN_MENU = 5, 36


class RecentFiles(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, open_paths: Callable[[Sequence[Path]], None]) -> None:
        super().__init__(window)
        self._window, self._open_paths = window, open_paths
        self.entries: Sequence[Opened] = []
        self.missing: set[Path] = set()
        self.clear = command(window, tr("&Clear the list"), partial(self._store, []))
        self.menu = QMenu(tr("Open rece&nt"), window)
        self.menu.aboutToShow.connect(self._fill_menu)
        # In the background, since a network drive that is gone takes long to say so.
        self._looking = LiveJob(self, self._take_missing)
        self._show(load_state().recent[:MOST_RECENT])

    def add(self, paths: Sequence[Path]) -> None:
        opened = tuple(dict.fromkeys(path.absolute() for path in paths))
        if opened[0].parent != home("samples"):
            self._store([opened, *_without(opened)][:MOST_RECENT])

    def remove(self, opened: Opened) -> None:
        self._store(_without(opened))

    def look_again(self) -> None:
        paths = [path for opened in self.entries for path in opened]
        if paths:
            self._looking.request(lambda: lambda _: _missing(paths), 0)

    def open(self, opened: Opened) -> None:
        """An entry whose files are gone stays until she removes it: its drive may only be unplugged."""
        missing = result_of(Job.in_thread(lambda _: _missing(opened)), self._window, tr("Looking for files"))
        self._take_missing((self.missing - set(opened)) | missing)
        found = [path for path in opened if path not in missing]
        if missing:
            text = trn(
                "This file has been moved or deleted, or its drive is not connected:\n\n{paths}",
                "These files have been moved or deleted, or their drive is not connected:\n\n{paths}",
                len(missing),
            ).format(paths="\n".join(map(str, sorted(missing)[:_MOST_NAMED])))
            others, forget = tr("Open the others"), tr("Remove from the list")
            choice = plain.ask(self._window, text, [others, forget] if found else [forget])
            if choice == forget:
                self.remove(opened)
            if choice != others:
                return
        self._open_paths(found)

    def _store(self, entries: Sequence[Opened]) -> None:
        remember(recent=entries)
        self._show(entries)

    def _show(self, entries: Sequence[Opened]) -> None:
        self.entries = entries
        for action in (self.clear, self.menu.menuAction()):
            action.setEnabled(bool(entries))
        self.changed.emit()
        self.look_again()

    def _take_missing(self, missing: set[Path]) -> None:
        if missing != self.missing:
            self.missing = missing
            self.changed.emit()

    def _fill_menu(self) -> None:
        self.menu.clear()
        metrics = self.menu.fontMetrics()
        for number, opened in enumerate(self.entries, start=1):
            text = f"{name_of(opened)} – {opened[0].parent.name or opened[0].parent}"
            text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, _WIDEST_IN_MENU * metrics.height())
            action = self.menu.addAction(f"&{number}  {plain.menu_text(text)}")
            action.setStatusTip(folder_of(opened))
            action.triggered.connect(partial(self._choose, opened))
        self.menu.addSeparator()
        self.menu.addAction(self.clear)

    def _choose(self, opened: Opened, _is_checked: bool = False) -> None:
        attempt(self._window, partial(self.open, opened))


def name_of(opened: Opened) -> str:
    name, more = opened[0].name or str(opened[0]), len(opened) - 1
    return trn("{name} and {n:,} more", "{name} and {n:,} more", more).format(name=name, n=more) if more else name


def folder_of(opened: Opened) -> str:
    try:
        return os.path.commonpath([path.parent for path in opened])
    except ValueError:  # They are on several drives.
        return str(opened[0].parent)


def _without(opened: Opened) -> list[Opened]:
    """From the disk, where another window may have added some."""
    return [other for other in load_state().recent if set(other) != set(opened)]


def _missing(paths: Sequence[Path]) -> set[Path]:
    # Path.exists raises where she may not look.
    return {path for path in paths if not os.path.exists(path)}  # noqa: PTH110
