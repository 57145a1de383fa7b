"""The files that one window has claimed, and the record of what she does to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from filelock import BaseFileLock

from tmclean_gui.errors import UserError
from tmclean_gui.formats.sources import Source
from tmclean_gui.workspace.atomic import Staged, is_backup_of
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.file_parts import Content
from tmclean_gui.workspace.home import try_lock
from tmclean_gui.workspace.journal import Journal
from tmclean_gui.workspace.recovery import Unfinished, unfinished_work


@dataclass
class OpenFile:
    on_disk: Content
    """The file that she sees as open, as it was when last read or written here."""
    content: Content
    """The bytes that are being checked. Saving does not change them, which is how undo survives it."""
    unfinished: Unfinished | None = None
    saved: Mapping[int, Decision] = field(default_factory=dict)
    """The decisions that `on_disk` holds."""
    is_written_here: bool = False
    rejected: Staged | None = None
    """The file of rejected units that the last save wrote."""
    lock: BaseFileLock | None = None

    @property
    def path(self) -> Path:
        return self.on_disk.source.path

    @property
    def cache_key(self) -> object:
        """With the name, from which some formats take their languages. A save's backup keeps the file's scan."""
        source = self.content.source
        name = self.path.name if is_backup_of(source.path, self.path) else source.path.name
        return self.content.fingerprint, name, source.encoding, source.columns


class Session:
    def __init__(self, sources: Sequence[Source], keeps_decisions: bool) -> None:
        """Reads every file once, so it takes a moment. The command line neither keeps nor restores decisions."""
        self.keeps_decisions = keeps_decisions
        self.files: list[OpenFile] = []
        self.journal = Journal()
        try:
            for source in sources:
                on_disk = Content.of(source)
                self.files.append(file := OpenFile(on_disk, on_disk))
                if keeps_decisions:
                    file.lock = claim(source.path)
                    self._look_for_unfinished_work(file)
        except BaseException:
            self.close()
            raise

    @property
    def unsaved_decisions(self) -> int:
        """How many an earlier window left."""
        return sum(file.unfinished.unsaved for file in self.files if file.unfinished)

    def discard_decisions(self) -> None:
        for file in self.files:
            self.journal.forget(file.path)
            file.unfinished, file.content = None, file.on_disk

    def close(self) -> None:
        self.journal.close()
        for file in self.files:
            if file.lock:
                file.lock.release()

    def _look_for_unfinished_work(self, file: OpenFile) -> None:
        self.journal.follow_rename(file.on_disk)
        if log := self.journal.log(file.path):
            file.unfinished = unfinished_work(log, file.on_disk)
            if file.unfinished:
                file.content = file.unfinished.content
            else:
                self.journal.forget(file.path)


def claim(path: Path) -> BaseFileLock:
    if (lock := try_lock(path)) is None:
        raise UserError(f"{path}: it is open in another TMClean window. Close it there first.")
    return lock
