"""Writing a checklist in its editor."""

from tests.memories import unit, write_tmx
from tmclean_gui.formats.xbckl import Mode, Term, read_checklist
from tmclean_gui.ui.checklists.editor import DISCARD, SAVE, edit_checklist

CLIENTS = (
    '<xbench-checklist version="1.0"><checklist name="Client"><!-- agreed in May -->'
    '<check name="a" owner="x"><term type="source" searchmode="fuzzy">one&#160;\ntwo</term></check>'
    '<check name="b"><term type="target">Deckel</term></check></checklist></xbench-checklist>'
)


def edit(translator, path, *answers):
    translator.answers = list(answers)
    return edit_checklist(translator.window, translator.window.desk, path)


def test_a_new_rule_shows_its_fault_and_then_its_matches(translator, tmp_path, home):
    units = unit("Up 5%.", "Plus 5%."), unit("Close the lid.", "Schließen Sie den Deckel."), unit("7% off", "7% Rabatt")
    translator.open(write_tmx(tmp_path / "a.tmx", *units))

    def write(editor):
        form, type_in = editor.form, translator.qtbot.keyClicks
        editor.name.setText("A/B: client")
        translator.qtbot.keySequence(form.target.mode, "Down")
        type_in(form.target.text, "([0-9]")
        assert form.target.problem.text().startswith("In the target:")
        assert not form.source.problem.isVisible()
        type_in(form.target.text, r")=1\%")
        assert not form.target.problem.isVisible()
        form.replaces.click()
        type_in(form.replacement, "@2")
        assert "recalls @2" in form.problem.text()
        form.replacement.clear()
        type_in(form.replacement, "@1 Prozent")
        translator.qtbot.keySequence(form.replacement, "Return")
        assert editor.isVisible()
        translator.wait(lambda: editor.matches.total.text() == "The rule flags 2 units.")
        assert [run.segment.text for run in editor.matches.rows.cell(1, "Target") if run.tone] == ["7%"]
        assert editor.matches.rows.text(1, "With the replacement") == "7 Prozent Rabatt"
        editor.rules.buttons["Add"].click()
        editor.save.click()

    path = edit(translator, None, write)
    assert path == home.resolve() / "checklists" / "A B client.xbckl"
    (rule,) = read_checklist(path).rules
    assert (rule.target, rule.replacement) == (Term(r"([0-9])=1\%", Mode.REGEX), "@1 Prozent")


def test_arranging_rules_keeps_what_the_editor_does_not_understand(translator, tmp_path):
    (path := tmp_path / "client.xbckl").write_text(CLIENTS, encoding="utf-8")
    first = read_checklist(path).rules[0]

    def arrange(editor):
        rules = editor.rules
        translator.qtbot.keyClicks(editor.form.description, "Old")
        translator.qtbot.keySequence(rules.view, "Space")
        rules.buttons["Move down"].click()
        rules.go_to(0)
        rules.buttons["Duplicate"].click()
        rules.go_to(0)
        rules.buttons["Delete"].click()
        editor.close()

    assert edit(translator, path, arrange, SAVE) == path
    copy, moved = read_checklist(path).rules
    assert (copy.name, copy.target.text) == ("b (copy)", "Deckel")
    assert (moved.source, moved.enabled, moved.description) == (first.source, False, "Old")
    assert 'owner="x"' in moved.written
    assert b"agreed in May" in path.read_bytes()


def test_closing_asks_only_after_a_change_and_an_export_is_a_copy(translator, tmp_path, monkeypatch):
    (path := tmp_path / "client.xbckl").write_text(CLIENTS, encoding="utf-8")
    monkeypatch.setattr("tmclean_gui.ui.checklists.editor.file_to_write", lambda *_: tmp_path / "copy.xbckl")

    def look(editor):
        editor.rules.go_to(1)
        editor.rules.go_to(0)
        editor.close()

    def export(editor):
        editor.rules.buttons["Delete"].click()
        editor.export.click()
        editor.close()
        assert editor.isVisible(), "she cancelled"
        editor.close()

    assert edit(translator, path, look) is None
    assert edit(translator, path, export, "Cancel", DISCARD) is None
    assert path.read_text(encoding="utf-8") == CLIENTS
    assert [rule.name for rule in read_checklist(tmp_path / "copy.xbckl").rules] == ["b"]


def test_a_rule_that_cannot_run_is_saved_only_if_she_insists(translator):
    def write(editor):
        translator.qtbot.keyClicks(editor.form.name, "Later")
        editor.save.click()
        assert editor.isVisible()
        editor.save.click()

    path = edit(translator, None, write, "Cancel", "Save anyway")
    assert "Rule “Later” cannot run" in translator.told[0]
    assert [rule.name for rule in read_checklist(path).rules] == ["Later"]
