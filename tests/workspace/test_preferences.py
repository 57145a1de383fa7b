"""Storing her settings and profiles, and preparing them for a scan."""

import shutil
from pathlib import Path

import pytest

from tests.memories import unit, write_tmx
from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.doubt import MOST
from tmclean_gui.checks.finding import Severity
from tmclean_gui.checks.profile import load_profile
from tmclean_gui.errors import UserError
from tmclean_gui.workspace.preferences import Choices, Preferences, load_preferences, prepare, save_preferences
from tmclean_gui.workspace.profiles import Recipe, profile_path, read_recipe, stored_recipes, write_recipe
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.settings import LeftOut, Rules, Settings

FIXTURE = Path(__file__).with_name("preferences-format-1.json")
STORED = Preferences(
    Choices("qa", (Path("terms.tbx"),)),
    {"Nörth": Choices("profile-0a1b2c3d", (), (Path("north.xbckl"),))},
    "client",
    "Nörth",
    (Path("main.tmx"),),
    skip_locked=False,
    skip_exact_matches=True,
    meaning=False,
)


def glossary(path):
    path.write_text("en,de\ninvoice,Rechnung\n")
    return path


def test_format_1_is_read(home):
    shutil.copyfile(FIXTURE, home / "preferences.json")
    assert load_preferences() == (STORED, None)


def test_what_is_saved_comes_back():
    save_preferences(STORED)
    assert load_preferences() == (STORED, None)


def test_a_newer_file_is_refused_and_kept(home):
    (path := home / "preferences.json").write_text('{"format": 2}')
    for use in (load_preferences, lambda: save_preferences(STORED)):
        with pytest.raises(UserError, match="newer TMClean"):
            use()
    assert path.read_text() == '{"format": 2}'


@pytest.mark.parametrize("damaged", [b"", b"\xff{", b"[]", FIXTURE.read_bytes().replace(b'["main.tmx"]', b"3")])
def test_a_damaged_file_is_set_aside(home, damaged):
    (home / "preferences.json").write_bytes(damaged)
    preferences, aside = load_preferences()
    assert (preferences, aside.read_bytes()) == (Preferences(), damaged)


def test_the_defaults_are_those_of_a_plain_check():
    expected = Settings(rules=Rules.named(), most_sensitive=MOST)
    assert prepare(Preferences(), unreported) == (expected, Preferences(), [])


def test_missing_files_are_named_and_the_rest_applies(tmp_path):
    terms, memory = glossary(tmp_path / "terms.csv"), write_tmx(tmp_path / "main.tmx", unit("a", "b"))
    general = Choices("profile-gone", (tmp_path / "gone.csv", terms), (tmp_path / "gone.xbckl",))
    chosen = Preferences(general, references=(tmp_path / "gone.tmx", memory), skip_exact_matches=True)
    settings, in_force, problems = prepare(chosen, unreported)
    assert len(problems) == 4
    assert all("gone" in problem for problem in problems)
    assert (in_force.general, in_force.references) == (Choices("", (terms,)), (memory,))
    assert [one.path for one in settings.rules.references.glossaries] == [terms]
    assert (settings.rules.for_working_files.name, settings.left_out) == ("QA", LeftOut(True, True))


def test_a_client_adds_to_the_general_rules_and_only_for_itself(tmp_path):
    general, own = glossary(tmp_path / "general.csv"), glossary(tmp_path / "north.csv")
    clients = {"North": Choices("qa", (own,)), "South": Choices("", (tmp_path / "gone.csv",))}
    settings, _, problems = prepare(Preferences(Choices("", (general,)), clients, client="NORTH"), unreported)
    assert not problems
    for client, profile, paths in (("north", "QA", [general, own]), ("west", "Translating", [general])):
        rules = settings.rules_for(client)
        assert (rules.for_memories.name, [one.path for one in rules.references.glossaries]) == (profile, paths)


def test_a_written_profile_loads_and_keeps_the_thresholds_of_checks_that_are_off(tmp_path):
    recipe = Recipe('A "b"', {}).with_value(CHECKS["number"], "severity", "critical")
    recipe = recipe.with_value(CHECKS["too-long"], "most_characters", 9).with_value(
        CHECKS["too-long"], "enabled", False
    )
    write_recipe(recipe, path := tmp_path / "own.toml")
    profile = load_profile(str(path))
    assert (profile.name, profile.severities) == ('A "b"', {"number": Severity.CRITICAL})
    assert "too-long" not in profile.checks
    assert read_recipe(path).value(CHECKS["too-long"], "most_characters") == 9


def test_an_unreadable_profile_hides_no_other():
    profile_path("bad").write_text("checks = 3")
    write_recipe(Recipe("Mine", {}), profile_path("good"))
    recipes, (problem,) = stored_recipes()
    assert [recipe.name for recipe in recipes.values()] == ["Translating", "QA", "MT training", "Mine"]
    assert "bad.toml" in problem
