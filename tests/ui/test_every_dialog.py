"""Each dialog can be used by keyboard and with a screen reader, and fits a small screen."""

import ast
from pathlib import Path

from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QTabWidget, QTextEdit, QVBoxLayout

from tests.slides import SLID, write_pairs
from tests.ui.dialogs import dialogs
from tests.ui.usability import faults_of
from tmclean_gui import ui


def faults_on_any_page(dialog, qtbot):
    with qtbot.waitActive(dialog):
        dialog.show()
        dialog.activateWindow()
    faults = set(faults_of(dialog))
    for tabs in dialog.findChildren(QTabWidget):
        for page in range(1, tabs.count()):
            tabs.setCurrentIndex(page)
            faults |= {f"{tabs.tabText(page)}: {fault}" for fault in faults_of(dialog)}
    return sorted(faults)


def dialog_classes():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in Path(ui.__file__).parent.rglob("*.py"))
    classes = (node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    return {node.name for node in classes if any(ast.unparse(base).endswith("Dialog") for base in node.bases)}


def test_controls_have_names_are_reached_by_tab_and_share_no_key(translator, tmp_path, qtbot):
    pairs = [*SLID, *[("Close the lid.", f"Schließen Sie {words}.") for words in ("den  Deckel", "die Klappe")]]
    translator.open(write_pairs(tmp_path / "a.tmx", pairs))
    faults, seen = [], set()
    for dialog in dialogs(translator.window, tmp_path):
        seen.add(type(dialog).__name__)
        faults += (f"{dialog.windowTitle()}: {fault}" for fault in faults_on_any_page(dialog, qtbot))
        dialog.close()
    assert not faults, "\n".join(faults)
    assert dialog_classes() <= seen


def test_each_kind_of_fault_is_noticed(qtbot):
    qtbot.addWidget(dialog := QDialog())
    layout = QVBoxLayout(dialog)
    for part in (QTextEdit(accessibleName="Trap"), QLineEdit(minimumHeight=800), *map(QPushButton, ["&Go", "&Get"])):
        layout.addWidget(part)
    found = "\n".join(faults_on_any_page(dialog, qtbot))
    assert all(fault in found for fault in ("no accessible name", "Tab does not reach", "used 2 times", "it needs"))
