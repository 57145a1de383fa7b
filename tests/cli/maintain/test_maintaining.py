import pytest

from tests.maintenance.operations.running import multilingual, prop
from tests.memories import unit, write_tmx
from tmclean_gui.cli.app import run_command

COMMANDS = {
    "merge a.tmx b.tmx --drop-duplicates": "Exact duplicates left out: 0",
    "split a.tmx --count 1": "a-2.tmx (1 unit)",
    "split a.tmx --size 1MB": "a-1.tmx (2 units)",
    "split a.tmx --field client": "a-no client.tmx",
    "split b.tmx --language": "b-en-it.tmx",
    "reverse a.tmx": "Units changed: 2",
    "languages b.tmx --rename en=en-US --rename fr=fr-CA": "Units changed: 1",
    "languages b.tmx --drop it": "Units changed: 1",
    "languages b.tmx --source it --target fr": "Units written: 1",
    "languages a.tmx b.tmx --source de --target fr --via en": "Without an exact match: 1",
    "strip-tags a.tmx": "Tags removed: 1",
    "fields a.tmx --replace client=A=B=C --remove changeid --set job=7": "Units changed: 2",
    "anonymize a.tmx --keep-phones": "user names replaced: 1",
    "fill job.tmx a.tmx": "Filled: 1",
}


@pytest.fixture
def tmclean(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    write_tmx(tmp_path / "a.tmx", unit("One", "Eins", 'changeid="jdoe"', prop("client", "A")), unit("Two<ph/>", "Zwei"))
    write_tmx(tmp_path / "b.tmx", multilingual(en="One", fr="Un", it="Uno"))
    write_tmx(tmp_path / "job.tmx", unit("One", ""))

    def run(line, status=0):
        assert run_command(line.split()) == status
        return capfd.readouterr()[status == 2]

    return run


@pytest.mark.parametrize("line", COMMANDS)
def test_each_command_previews_writes_and_does_not_overwrite(tmclean, tmp_path, line):
    assert COMMANDS[line] in tmclean(f"{line} --dry-run") and len(list(tmp_path.iterdir())) == 3
    assert COMMANDS[line] in tmclean(f"{line} -o out.tmx") and (tmp_path / "out.tmx").exists()
    assert "pass --overwrite" in tmclean(f"{line} -o out.tmx", status=2)
    assert "is kept as" in tmclean(f"{line} -o out.tmx --overwrite")


def test_a_dry_run_shows_units_before_and_after(tmclean):
    assert "Unit 1\n  - client: A | en: One\n  + client: B | en: One\n" in tmclean(
        "fields a.tmx --replace client=A=B --dry-run"
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("merge a.tmx b.tmx", "Say where to write"),
        ("merge a.tmx b.tmx -o b.tmx --overwrite", "is an input"),
        ("merge a.tmx gone.tmx -o out.tmx", "gone.tmx"),
        ("merge a.tmx -o gone/out.tmx", "folder does not exist"),
        ("split a.tmx -o parts", "Choose one way"),
        ("split a.tmx -o parts --count 0", "at least one unit"),
        ("split a.tmx -o parts --size big", "--size takes"),
        ("split a.tmx -o b.tmx --language", "this is a file"),
        ("languages a.tmx -o out.tmx --rename en", "--rename takes OLD=NEW"),
        ("languages a.tmx -o out.tmx --source de", "two different languages"),
        ("languages a.tmx -o out.tmx --drop de --source de", "Choose one of"),
        ("fields a.tmx -o out.tmx", "at least one of"),
        ("anonymize a.tmx -o out.tmx --keep-users --keep-emails --keep-phones", "Choose something"),
        ("fill job.tmx a.tmx -o out.xlf", "must end in .tmx"),
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(tmclean, tmp_path, line, message):
    said = tmclean(line, status=2)
    assert message in said and said.count("\n") == 1 and len(list(tmp_path.iterdir())) == 3
