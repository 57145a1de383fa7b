from tests.checks.checklists.checklists import rule, settings_with, write_rules
from tests.memories import entries_of, opened, unit, write_tmx
from tmclean_gui.checks.checklists import matcher
from tmclean_gui.formats.xbckl import Mode
from tmclean_gui.maintenance.checklists import checklist_omissions


def found_in(tmp_path, checklist, *targets):
    memory = write_tmx(tmp_path / "m.tmx", *(unit("Pay the invoice.", target) for target in targets))
    with opened(memory, settings=settings_with(checklist)) as document:
        return [[f for f in entry.findings if f.check == "checklist"] for entry in entries_of(document)]


def test_a_finding_names_and_describes_its_rule(tmp_path):
    invoice = rule("invoice", "Faktura", "Rechnung", name="Invoice")._replace(description="Use\n Rechnung.")
    disabled = rule("invoice")._replace(enabled=False)
    checklist = write_rules(tmp_path / "a.xbckl", invoice, disabled)
    [[finding], clean] = found_in(tmp_path, checklist, "Zahlen Sie die Faktura.", "Zahlen Sie die Rechnung.")
    assert (finding.subject, finding.message, clean) == ("Invoice", "Rule “Invoice”: Use Rechnung.", [])
    assert [tuple(span) for span in finding.spans] == [("source", 8, 15), ("target", 15, 22)]


def test_inherited_rules_run_once_and_a_change_to_them_means_a_new_scan(tmp_path):
    base = tmp_path / "Base.xbckl"
    write_rules(base, rule("invoice", name="old"), inherits=(r"C:\lists\a.xbckl",))
    checklist = write_rules(tmp_path / "a.xbckl", rule("pay", name="own"), inherits=(r"\\server\lists\base.XBCKL",))
    assert [f.subject for f in found_in(tmp_path, checklist, "Zahlen Sie.")[0]] == ["own", "old"]
    write_rules(base, rule("invoice", name="new"))
    assert [f.subject for f in found_in(tmp_path, checklist, "Zahlen Sie.")[0]] == ["own", "new"]


def test_an_inherited_file_is_looked_for_only_beside_its_heir(tmp_path):
    elsewhere = write_rules(tmp_path / "base.xbckl", rule("invoice"))
    (tmp_path / "lists").mkdir()
    checklist = write_rules(tmp_path / "lists" / "a.xbckl", inherits=(str(elsewhere), "../base.xbckl"))
    assert found_in(tmp_path, checklist, "Zahlen Sie.") == [[]]
    [omission] = checklist_omissions(settings_with(checklist))
    assert "“base.xbckl” did not run" in omission.message


def test_what_cannot_be_reproduced_is_named_and_the_rest_runs(tmp_path):
    (checklist := tmp_path / "a.xbckl").write_text(
        """<xbench-checklist><checklist name="A"><override name="Other"/>
        <check name="Broken"><term type="source" searchmode="regexp">(a</term></check>
        <check name="Newer"><term type="source" stemming="yes">invoice</term></check>
        </checklist></xbench-checklist>"""
    )
    assert [omission.message for omission in checklist_omissions(settings_with(checklist))] == [
        "The entry “<override> Other” is not understood.",
        "Rule “Broken” did not run. In the source: at character 2 of “(a”, a ( is not closed.",
        'Rule “Newer” ran without stemming="yes", which is not understood.',
    ]
    assert [f.subject for f in found_in(tmp_path, checklist, "Zahlen Sie.")[0]] == ["Newer"]


def test_a_rule_that_runs_out_of_time_is_reported_once_and_switched_off(tmp_path, monkeypatch):
    monkeypatch.setattr(matcher, "SECONDS_A_UNIT", 0.3)
    endless = rule("", "(a|aa)+$", name="Endless", mode=Mode.REGEX)
    checklist = write_rules(tmp_path / "a.xbckl", endless, rule("pay", name="Sound"))
    slow, later = found_in(tmp_path, checklist, f"Zahlen Sie {'a' * 80}.", "Zahlen Sie da")
    assert [f.subject for f in slow] == ["Endless", "Sound"]
    assert "switched off" in slow[0].message
    assert [f.subject for f in later] == ["Sound"]
