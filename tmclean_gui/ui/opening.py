"""Opening files. Whatever goes wrong, the document that was open stays as it is."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tmclean_gui.errors import naming
from tmclean_gui.formats.sources import Source
from tmclean_gui.ui import plain
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of, wait_until
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Cancelled
from tmclean_gui.workspace.session import Session
from tmclean_gui.workspace.settings import Settings

RESTORE, DISCARD = tr("Restore them"), tr("Discard them")


def open_sources(window: QWidget, desk: Desk, sources: Sequence[Source], settings: Settings, asks: bool = True) -> None:
    """Without `asks`, earlier decisions are restored unasked, as after a reload."""
    for source in sources:
        with naming(source.path):
            source.path.stat()
    held = {file.path.resolve() for file in desk.document.session.files} if desk.document else set()
    if any(source.path.resolve() in held for source in sources):
        # This window's own claim would stand in the way.
        desk.put(None)
    opening = tr("Opening")
    with ExitStack() as on_failure:
        session = result_of(Job.in_thread(lambda _: Session(sources, keeps_decisions=True)), window, opening)
        on_failure.callback(session.close)
        mention_set_aside(window, session.journal.set_aside)
        if asks and session.unsaved_decisions:
            _offer_decisions_back(window, session)
        document = result_of(Job.in_thread(lambda _: Document(session, settings)), window, opening)
        on_failure.callback(document.close)
        scan = Job.in_process(document.scan_work) if document.scan_work else None
        if scan:
            wait_until(lambda: scan.is_done or bool(document.store.bulletins(0, 1)), scan, window, opening)
            if scan.is_done:
                scan.result()
        else:
            result_of(Job.in_thread(lambda _: document.load()), window, opening)
        on_failure.pop_all()
    desk.put(document, scan)


def mention_set_aside(window: QWidget, aside: Path | None) -> None:
    if aside:
        text = tr("Your stored decisions could not be read, and have been set aside as {path}.")
        plain.warn(window, text.format(path=aside))


def _offer_decisions_back(window: QWidget, session: Session) -> None:
    names = ", ".join(file.path.name for file in session.files if file.unfinished and file.unfinished.unsaved)
    text = trn(
        "You have unsaved decisions on {n:,} unit of {files}.",
        "You have unsaved decisions on {n:,} units of {files}.",
        session.unsaved_decisions,
    ).format(n=session.unsaved_decisions, files=names)
    if any(file.unfinished and file.unfinished.carried is not None for file in session.files):
        text += "\n\n" + tr("The file has changed since. They can be carried over to the units that still match.")
    choice = plain.ask(window, text, [RESTORE, DISCARD])
    if choice is None:
        raise Cancelled
    if choice == DISCARD:
        result_of(Job.in_thread(lambda _: session.discard_decisions()), window, tr("Opening"))
