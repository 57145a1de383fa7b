import pytest

from tests.memories import unit, write_tmx

THINGS = {"lid": "Deckel", "tank": "Tank", "filter": "Filter", "hose": "Schlauch", "switch": "Schalter", "rod": "Stab"}


@pytest.fixture
def memory(tmp_path):
    """Units 1 to 12 are good, 13 to 18 an import with wrong numbers, and 19 has a double space."""

    def batch(source, target, year, author, project):
        attributes, field = (
            f'changedate="{year}0601T000000Z" changeid="{author}"',
            f'<prop type="project">{project}</prop>',
        )
        return [unit(source.format(en), target.format(de), attributes, field) for en, de in THINGS.items()]

    return write_tmx(
        tmp_path / "memory.tmx",
        *batch("Clean the {}.", "Reinigen Sie den {}.", 2018, "ana", "Pump"),
        *batch("Never use a broken {}.", "Verwenden Sie nie einen kaputten {}.", 2020, "ben", "Pump"),
        *batch("Check the {} after 36 hours.", "Prüfen Sie den {} nach 48 Stunden.", 2019, "import", "Oven"),
        unit("Open the valve.", "Öffnen Sie das  Ventil."),
    )


@pytest.fixture
def shown(translator):
    """The ids in the grid, once any search or sort has ended."""

    def ids():
        translator.wait(lambda: not (translator.page.finder.is_running or translator.page.sorter.is_running))
        return translator.page.view_ids.tolist()

    return ids
