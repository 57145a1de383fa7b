"""Every dialog, made for the open document."""

from tmclean_gui.formats.imports.table import preview_table
from tmclean_gui.formats.sources import Source
from tmclean_gui.maintenance.audit.sample import draw
from tmclean_gui.maintenance.audit.storage import Stored
from tmclean_gui.maintenance.exports.units import Units
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.text.cuts import Cut
from tmclean_gui.ui.about import AboutDialog
from tmclean_gui.ui.accepted import AcceptedDialog
from tmclean_gui.ui.audit.dialog import AuditDialog
from tmclean_gui.ui.audit.start import StartDialog
from tmclean_gui.ui.checklists.editor import ChecklistEditor
from tmclean_gui.ui.cleanup_dialog import CleanupDialog
from tmclean_gui.ui.deep_model import InstallProgress
from tmclean_gui.ui.error_dialog import LogDialog
from tmclean_gui.ui.exports.dialog import ExportDialog
from tmclean_gui.ui.groups.group_dialog import GroupDialog
from tmclean_gui.ui.groups.rule_dialog import RuleDialog, checks_with_groups
from tmclean_gui.ui.maintenance import offering
from tmclean_gui.ui.maintenance.dialog import OperationDialog
from tmclean_gui.ui.manual import ManualWindow
from tmclean_gui.ui.report_export import ReportDialog
from tmclean_gui.ui.review.alike_dialog import AlikeDialog
from tmclean_gui.ui.review.changes_report import ChangesReportDialog
from tmclean_gui.ui.review.preview import PreviewDialog
from tmclean_gui.ui.review.save_summary import SaveSummary
from tmclean_gui.ui.review.split_dialog import SplitDialog
from tmclean_gui.ui.search.filter_dialog import FilterDialog
from tmclean_gui.ui.search.replace_dialog import ReplaceDialog
from tmclean_gui.ui.settings.dialog import SettingsDialog
from tmclean_gui.ui.shifts.pairing_dialog import PairingDialog
from tmclean_gui.ui.shortcut_sheet import ShortcutSheet
from tmclean_gui.ui.table_columns import ColumnsDialog
from tmclean_gui.ui.terms.dialog import TermsDialog
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.cleanup import cleanup_step, cleanup_work, what_is_safe
from tmclean_gui.workspace.group_review import reviewable_checks
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.pending import pending_work
from tmclean_gui.workspace.preferences import Choices, Preferences
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.re_pairing import pairing_work
from tmclean_gui.workspace.search.filters import Filter
from tmclean_gui.workspace.search.query import Query


def dialogs(window, folder):
    """The document needs a safe fix and a group. With a shifted run, the dialog for that comes too."""
    desk, document = window.desk, window.desk.document
    ids = document.index.ids(ALL)
    entries = list(document.entries(ids))
    flagged = [entry for entry in entries if entry.findings]
    grouped = next(entry for entry in entries if reviewable_checks(entry))
    proposals = cleanup_work(document)(unreported)
    yield AboutDialog(window)
    yield ManualWindow(window)
    yield ShortcutSheet(window)
    yield LogDialog(window, "Error log")
    yield InstallProgress(window)
    yield ReportDialog(window)
    yield ChangesReportDialog(window)
    yield AcceptedDialog(window, desk, [Acceptance.of(entry.pair, entry.findings[0]) for entry in flagged])
    yield SettingsDialog(window, desk, Preferences(clients={"North": Choices()}))
    yield ChecklistEditor(window, desk, None)
    yield CleanupDialog(window, document, what_is_safe(document), proposals)
    yield PreviewDialog(window, document, cleanup_step(proposals), "Apply fixes", "These units change.")
    yield AlikeDialog(window, document, flagged[0])
    yield SplitDialog(window, document, flagged[0], Cut(3, 3))
    yield FilterDialog(window, document, Filter(), ["ab"])
    yield ReplaceDialog(window, document, Query("e"), lambda: ids)
    yield GroupDialog(window, document, grouped.id, reviewable_checks(grouped))
    yield RuleDialog(window, document, checks_with_groups(document))
    if len((pairing := pairing_work(document)(unreported)).ids):
        yield PairingDialog(window, document, pairing, int(pairing.ids[0]))
    yield ExportDialog(window, document, ids, ids[:1])
    yield TermsDialog(window, document)
    yield StartDialog(window, document, 1)
    sample = draw(Units.of(document, ids), 20, 1, unreported)
    yield AuditDialog(window, document, Stored.begin(sample, document.session.files[0].path))
    for form in offering._FORMS.values():
        yield OperationDialog(window, form(), [Input.of(document, 0)])
    rows = ["\t".join(sample.languages), *(f"{unit.source}\t{unit.target}" for unit in sample.units)]
    (table := folder / "table.tsv").write_text("\n".join(rows), encoding="utf-8")
    yield ColumnsDialog(window, table.name, preview_table(Source(table)))
    document.do(cleanup_step(proposals))
    yield SaveSummary(window, document, [0], [], pending_work(document, [0])(unreported))
