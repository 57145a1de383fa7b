"""Saving: all the slow and fallible work first, beside the file, and then a rename."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.sources import Source
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.atomic import Staged, back_up, stage, staging_path, unused_name
from tmclean_gui.workspace.decision import frame_id
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.file_parts import Content
from tmclean_gui.workspace.fingerprint import fingerprint
from tmclean_gui.workspace.home import try_lock
from tmclean_gui.workspace.output import Output
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.session import OpenFile, claim


class ChangedOnDiskError(UserError):
    """Another program has written the file since it was opened here."""


class Prepared(NamedTuple):
    file: Staged
    rejected: Staged | None
    backup: Staged | None
    left_out: int
    seen: tuple[int, int] | None
    """The destination's size and time when it was last looked at."""


class Saved(NamedTuple):
    path: Path
    rejected_path: Path | None
    backup_path: Path | None
    left_out: int
    repaired_unseen: int
    """How many damaged units were written as their repair although she had not decided on them."""
    is_export: bool
    was_memory: bool
    still_damaged: int = 0

    @property
    def is_memory(self) -> bool:
        return self.was_memory and not self.is_export

    def describe(self, advises: bool = True) -> list[str]:
        """What she needs to know now, a sentence or two each."""
        lines = [f"Saved {self.path}."]
        if self.rejected_path:
            lines.append(f"The rejected units, each with its reason, are in {self.rejected_path.name} beside it.")
        if self.backup_path:
            lines.append(f"The file as it was before is kept as {self.backup_path.name}.")
        if self.left_out:
            lines.append(f"Left out: {counted(self.left_out, 'segment')} with no translation or a rejected one.")
        if self.repaired_unseen:
            units = counted(self.repaired_unseen, "damaged unit")
            lines.append(f"Written as repaired, without a review: {units}. Check the original to see them.")
        if self.still_damaged:
            units = counted(self.still_damaged, "unit")
            lines.append(f"Still damaged: {units}. Other tools may refuse the file until you fix or reject them.")
        if self.is_export and self.was_memory:
            lines.append("XLIFF has no place for the units' dates, authors and contexts, so they are not in this file.")
        if advises and self.is_memory:
            lines.append(
                "Import this file into a new, empty memory. An import deletes nothing, so your old memory"
                " would keep the units that were taken out or changed."
            )
        return lines


class Saving:
    """One save. Run `work` anywhere, pass its result to `finish`, and in any case `close`."""

    def __init__(
        self,
        document: Document,
        number: int,
        destination: Path,
        *,
        well_formed: bool = False,
        despite_changes: bool = False,
        rejected_path: Path | None = None,
    ) -> None:
        """`well_formed` repairs all damage. `despite_changes` overwrites a file that was changed elsewhere."""
        self._document, self._file = document, document.session.files[number]
        self._destination = destination = destination.resolve()
        self._is_in_place = destination == self._file.path.resolve()
        self._decisions = document.decisions_on(number)
        facts = document.facts[number]
        self._output = Output(
            document.cache.path,
            facts,
            self._file.content,
            {pair_id: decision for pair_id, decision in self._decisions.items() if pair_id > 0},
            repairs_frame=bool(facts.outer_damage) and (well_formed or frame_id(number) in self._decisions),
            repairs_units=bool(facts.damaged) and well_formed,
            destination=destination,
        )
        if (self._output.is_export or well_formed) and not facts.is_read:
            raise UserError(f"{self._file.path}: it has not been read to its end yet.")
        self._own_rejected = _own_rejected(self._file) if self._is_in_place else None
        self._rejected_path = rejected_path or self._own_rejected or _new_rejected(destination)
        expected = self._file.on_disk.fingerprint if self._is_in_place and not despite_changes else ""
        is_ours = bool(expected) and self._file.is_written_here
        self.work: Work[Prepared] = partial(
            _prepare, self._output, self._rejected_path, expected, not is_ours, bool(rejected_path)
        )
        self._lock = None if self._is_in_place and self._file.lock else claim(destination)

    def finish(self, prepared: Prepared) -> Saved:
        if _look_at(self._destination) != prepared.seen:
            raise _changed(self._destination)
        is_journalled = self._document.session.keeps_decisions and not self._output.is_export
        if is_journalled:
            self._note_save(prepared, confirmed=False)
        # The rejected units must be safe before the file that loses them is.
        if prepared.rejected:
            prepared.rejected.commit()
        prepared.file.commit()
        if self._own_rejected and not prepared.rejected:
            with naming(self._own_rejected):
                self._own_rejected.unlink(missing_ok=True)
        if is_journalled:
            self._become_destination(prepared)
        rejected, backup = (staged and staged.destination for staged in (prepared.rejected, prepared.backup))
        output = self._output
        undecided = output.undecided_damage
        unseen = undecided if output.is_export or output.repairs_units else 0
        damaged = max(0, undecided - unseen - (len(output.facts.unpaired_damage) if output.repairs_frame else 0))
        was_memory = not output.facts.working_file
        return Saved(
            self._destination, rejected, backup, prepared.left_out, unseen, output.is_export, was_memory, damaged
        )

    def close(self) -> None:
        for path in (self._destination, self._rejected_path):
            with suppress(OSError):
                staging_path(path).unlink()
        if self._lock:
            self._lock.release()

    def _note_save(self, prepared: Prepared, confirmed: bool) -> None:
        file, journal = self._file, self._document.session.journal
        original, backup = file.content, prepared.backup
        if (
            backup
            and original.source.path.resolve() == self._destination
            and backup.fingerprint == original.fingerprint
        ):
            file.content = original._replace(source=original.source._replace(path=backup.destination))
            journal.relocate(file.path, file.path, file.content)
        body = {"fingerprint": prepared.file.fingerprint, "confirmed": confirmed}
        journal.write("saved", 0, {file.path: (file.content, body)}, {})

    def _become_destination(self, prepared: Prepared) -> None:
        file, journal = self._file, self._document.session.journal
        earlier_path = file.path
        file.on_disk = Content(Source(self._destination), prepared.file.fingerprint)
        file.saved, file.is_written_here = self._decisions, True
        file.rejected = prepared.rejected
        if self._lock:
            file.lock, self._lock = self._lock, file.lock
            journal.relocate(earlier_path, self._destination, file.content)
        self._note_save(prepared, confirmed=True)


def save_here(saving: Saving, report: Report) -> Saved:
    try:
        return saving.finish(saving.work(report))
    finally:
        saving.close()


def rejected_path_of(file: OpenFile) -> Path:
    """Where saving the file in place would put its rejected units."""
    return _own_rejected(file) or _new_rejected(file.path.resolve())


def _own_rejected(file: OpenFile) -> Path | None:
    """Units that an earlier window rejected are in no other file, so only this one's own list is written over."""
    return file.rejected.destination if file.rejected and _is_untouched(file.rejected) else None


def _new_rejected(destination: Path) -> Path:
    return unused_name(destination, "rejected", ".tmx")


def _prepare(
    output: Output, rejected_path: Path, expected: str, backs_up: bool, backs_up_rejected: bool, report: Report
) -> Prepared:
    destination, like = output.destination, output.content.source.path
    report("Saving", 0)
    with naming(destination):
        seen = _look_at(destination)
        if expected and seen and fingerprint(destination) != expected:
            raise _changed(destination)
        copy = output.facts.snapshot.xml.path
        if not copy.exists() or fingerprint(copy) != output.facts.fingerprint:
            raise UserError("the working copy in the cache is damaged. Reload the file; your decisions are kept.")
    file = stage(destination, lambda write: output.write(write, report), like)
    rejected = stage(rejected_path, output.write_rejected, like) if output.rejects_to_a_file else None
    if rejected and backs_up_rejected and rejected_path.exists():
        back_up(rejected_path)
    return Prepared(file, rejected, back_up(destination) if seen and backs_up else None, output.left_out, seen)


def _is_untouched(written: Staged) -> bool:
    """False once she has opened the file in another window, or changed it."""
    if (lock := try_lock(written.destination)) is None:
        return False
    lock.release()
    with naming(written.destination):
        return not written.destination.exists() or fingerprint(written.destination) == written.fingerprint


def _look_at(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_size, path.stat().st_mtime_ns) if path.exists() else None


def _changed(path: Path) -> ChangedOnDiskError:
    return ChangedOnDiskError(f"{path}: another program has changed it since it was opened here.")
