"""One operation from its dialog to the offer to open its result."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.maintenance.operations.outcome import Outcome
from tmclean_gui.ui import plain
from tmclean_gui.ui.forms import answered
from tmclean_gui.ui.maintenance import content_forms, file_forms, language_forms
from tmclean_gui.ui.maintenance.dialog import OperationDialog
from tmclean_gui.ui.maintenance.form import Form
from tmclean_gui.ui.maintenance.outcome_view import figures_of, remarks_of
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.progress import Cancelled

_FORMS: dict[str, Callable[[], Form]] = {
    "merge": file_forms.MergeForm,
    "split": file_forms.SplitForm,
    "fill": file_forms.FillForm,
    "reverse": language_forms.ReverseForm,
    "rename_language": language_forms.RenameLanguageForm,
    "drop_languages": language_forms.DropLanguagesForm,
    "extract": language_forms.ExtractForm,
    "bridge": language_forms.BridgeForm,
    "strip_tags": content_forms.StripTagsForm,
    "fields": content_forms.FieldsForm,
    "anonymize": content_forms.AnonymizeForm,
}


def offer_operation(window: QWidget, document: Document | None, form: str) -> list[Path]:
    """The files that she wants to open afterwards. Raises Cancelled where there are none."""
    with answered(OperationDialog(window, _FORMS[form](), _open_files(document) if document else [])) as dialog:
        outcome = dialog.written
    assert outcome is not None
    if not plain.offer(window, account_of(outcome), tr("&Open the result")):
        raise Cancelled
    return [file.path for file in outcome.files]


def _open_files(document: Document) -> list[Input]:
    if document.is_read and not document.is_restoring:
        return [Input.of(document, number) for number in range(len(document.facts))]
    if document.history.decisions or document.is_restoring:
        raise UserError(tr("The open file has not been read to its end, so your decisions cannot be applied yet."))
    return [Input(file.on_disk.source) for file in document.session.files]


def account_of(outcome: Outcome) -> str:
    first, files = outcome.files[0], len(outcome.files)
    if files == 1:
        lines = [tr("Wrote {path}.").format(path=first.path)]
    else:
        wrote = trn("Wrote {n:,} file to {folder}.", "Wrote {n:,} files to {folder}.", files)
        lines = [wrote.format(n=files, folder=first.path.parent)]
    if any(file.backup for file in outcome.files):
        lines.append(tr("What was replaced is kept as a dated backup in the same folder."))
    return "\n\n".join([*lines, "\n".join(figures_of(outcome)), *remarks_of(outcome)])
