"""Installing and removing the deep model. She can go on working while it is installed."""

from functools import partial
from pathlib import Path
from time import sleep

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QProgressBar, QVBoxLayout, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt, command
from tmclean_gui.ui.forms import folder_for
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace import deep_install, deep_model
from tmclean_gui.workspace.deep_download import download_size
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Report

_POLL_MILLISECONDS = 100


class InstallProgress(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Installing the deep model"))
        self.setMinimumWidth(440)
        self.activity, self.bar = plain.label(), QProgressBar()
        self.bar.setAccessibleName(tr("Progress"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        # An Enter meant for the window behind must not throw a long download away.
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for part in (self.activity, self.bar, plain.label(tr("You can go on working meanwhile.")), buttons):
            layout.addWidget(part)

    def show_progress(self, activity: str, share: float) -> None:
        size = deep_install.gigabytes(download_size())
        sentences = {
            "downloading": tr("Downloading {size} from huggingface.co…").format(size=size),
            "copying": tr("Copying the model…"),
            "verifying": tr("Verifying the files…"),
            "converting": tr("Converting the model…"),
        }
        self.activity.setText(sentences.get(activity.lower(), tr("Starting…")))
        self.bar.setValue(round(100 * share))


class DeepModelCommands(QObject):
    installed = Signal()
    removed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._job: Job[Path] | None = None
        self.progress = InstallProgress(window)
        self.progress.rejected.connect(self._cancel)
        self._watch = QTimer(self, interval=_POLL_MILLISECONDS)
        self._watch.timeout.connect(self._poll)
        make = partial(command, window)
        self.download = make(
            tr("&Download the deep model ({size})").format(size=deep_install.gigabytes(download_size())),
            partial(self._start, None),
            tip=tr("Finds more wrong translations. It comes from huggingface.co, and none of your text is sent"),
        )
        self.from_folder = make(
            tr("Install the deep model from a &folder…"),
            self._choose_folder,
            tip=tr("For a computer that is not connected to the internet"),
        )
        self.remove = make(tr("&Remove the deep model…"), self._remove)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)
        attempt(window, self.refresh)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def refresh(self) -> None:
        """The command line may have installed or removed it."""
        for action in (self.download, self.from_folder):
            action.setEnabled(not self.is_busy and deep_model.installed() is None)
        self.remove.setEnabled(not self.is_busy and deep_model.own_folder().exists())

    def stop(self) -> None:
        """Ends an installation that is under way, and waits until nothing is left of it."""
        if job := self._job:
            job.cancel()
            job.wait()
            self._watch.stop()
            self._job = None

    def _choose_folder(self) -> None:
        title = tr("Choose the folder that holds the deep model")
        if name := QFileDialog.getExistingDirectory(self._window, title, str(folder_for(None))):
            self._start(Path(name))

    def _start(self, source: Path | None) -> None:
        self._job = Job.in_thread(partial(_install_and_clear_up, source))
        self.refresh()
        self.progress.show_progress("", 0)
        self.progress.show()
        self._watch.start()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _poll(self) -> None:
        job = self._job
        assert job is not None
        if not job.is_done:
            self.progress.show_progress(job.activity, job.share)
            return
        self._watch.stop()
        self._job = None
        self.progress.hide()
        self.refresh()
        if attempt(self._window, job.result):
            self.installed.emit()

    def _remove(self) -> None:
        question = tr("Remove the deep model? This frees {size}, and the fast model then works alone.")
        size = deep_install.gigabytes(deep_install.installed_size())
        if plain.ask(self._window, question.format(size=size), [tr("Remove")]):
            result_of(Job.in_thread(lambda _: deep_install.remove()), self._window, tr("Removing the deep model"))
            self.refresh()
            self.removed.emit()


def _install_and_clear_up(source: Path | None, report: Report) -> Path:
    """A process that waits for the network is killed on Cancel, and cannot clear up after itself."""
    job = Job.in_process(partial(deep_install.install, source))
    try:
        while not job.is_done:
            report(job.activity, job.share)
            sleep(_POLL_MILLISECONDS / 2000)
    finally:
        job.cancel()
        job.wait()
        deep_install.clear_leftovers()
    return job.result()
