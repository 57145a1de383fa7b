from dataclasses import fields

from tests.memories import opened, unit, write_tmx
from tests.workspace.comparisons import FLAP, LID, SOURCE, checking, checks_of, dated, prop, suggestion
from tmclean_gui.checks.conventions import Conventions
from tmclean_gui.workspace import actions
from tmclean_gui.workspace import checking as scanning
from tmclean_gui.workspace.fields import MOST_FIELDS, MOST_VALUES
from tmclean_gui.workspace.settings import Rules

BY_CLIENT = checking(client_field="Client")
ACME, BOLT = (prop("x-Client:SinglePicklist", name) for name in ("Acme", "Bolt"))


def test_one_clients_wording_is_not_suggested_for_another_or_held_against_it(tmp_path):
    units = dated(LID, 2020, "", ACME), dated(FLAP, 2021, "", BOLT), unit(SOURCE, "", "", ACME)
    memory = write_tmx(tmp_path / "a.tmx", *units, unit(SOURCE, "", "", prop("client", "Cole")))
    with opened(memory, settings=BY_CLIENT) as document:
        assert checks_of(document) == [[], [], ["empty"], ["empty"]]
        assert suggestion(document.entry(3)) == LID
        assert document.entry(4).findings[0].fix is None
    with opened(memory) as document:
        assert checks_of(document)[0] == ["inconsistent-target"]


def test_a_house_style_is_the_clients_own(tmp_path):
    formal = [unit(f"Close your lid {n}.", f"Schließen Sie Ihren Deckel {n}.", "", ACME) for n in range(30)]
    memory = write_tmx(tmp_path / "a.tmx", unit("Close your door.", "Schließe deine Tür.", "", BOLT), *formal)
    with opened(memory, settings=checking("qa")) as document:
        assert checks_of(document)[0] == ["formality"]
    with opened(memory, settings=checking("qa", client_field="client")) as document:
        assert checks_of(document)[0] == []


def test_a_small_client_is_excused_by_the_memorys_habits(tmp_path):
    def french(n, client):
        return unit(f"Is lid {n} closed?", f"Le couvercle {n} est-il fermé?", "", client, ("en", "fr-FR"))

    with opened(write_tmx(tmp_path / "a.tmx", french(0, BOLT)), settings=BY_CLIENT) as document:
        assert checks_of(document) == [["punctuation-space"]]
    memory = write_tmx(tmp_path / "b.tmx", french(0, BOLT), *(french(n, ACME) for n in range(1, 30)))
    with opened(memory, settings=BY_CLIENT) as document:
        assert checks_of(document)[0] == []


def test_every_convention_is_either_shared_or_surveyed_for_each_client():
    """A new one must be added to `survey_client` or to `with_language_evidence`, or clients go without it."""
    shared, own = {"lengths", "spelling", "vouching_words", "acronyms"}, {"vocabulary", "typography", "style", "terms"}
    assert {field.name for field in fields(Conventions)} == shared | own | {"decimal_marks"}


def test_a_client_has_its_own_rules_and_acceptances(tmp_path):
    (profile := tmp_path / "lax.toml").write_text("[checks.double-space]\nenabled = false\n")
    units = [unit(SOURCE, LID.replace(" ", "  ", 1), "", client) for client in (ACME, BOLT, prop("client", "Cole"))]
    settings = checking(client_field="client", client_rules={"cole": Rules.named(str(profile))})
    with opened(write_tmx(tmp_path / "a.tmx", *units), settings=settings) as document:
        assert checks_of(document) == [["double-space"], ["double-space"], []]
        document.do(actions.accept([document.entry(1)]))
        assert checks_of(document) == [[], ["double-space"], []]


def test_many_clients_share_one_survey_and_get_the_same_risks(tmp_path, monkeypatch):
    surveys, survey = [], scanning.survey
    monkeypatch.setattr(scanning, "survey", lambda sample, checks: surveys.append(1) or survey(sample, checks))
    units = [unit(f"Close lid {n} now.", f"Deckel {n} jetzt schließen.", "", prop("client", n % 40)) for n in range(80)]
    memory, seen = write_tmx(tmp_path / "a.tmx", *units), []
    for client_field in ("", "client"):
        with opened(memory, settings=checking(meaning=True, client_field=client_field)) as document:
            seen.append((document.index.risks[1:81].tolist(), document.checker(0).conventions.lengths))
    assert seen[0] == seen[1]
    assert len(surveys) == 2


def test_fields_are_listed_with_their_commonest_values_within_bounds(tmp_path):
    units = [unit("a", "b", "", (ACME if n % 3 else BOLT) + prop("job", n) + prop(f"f{n}", 1)) for n in range(900)]
    with opened(write_tmx(tmp_path / "a.tmx", *units), settings=checking()) as document:
        listed = document.facts[0].fields
    assert listed["client"].most_common() == [("Acme", 600), ("Bolt", 300)]
    assert (len(listed), len(listed["job"])) == (MOST_FIELDS, MOST_VALUES)
