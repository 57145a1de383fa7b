from tests.memories import opened, unit, write_tmx
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.search.similar import similar
from tmclean_gui.workspace.settings import Rules, Settings


def found(document, pair_id, most=5):
    return similar(document, document.entry(pair_id), most)(unreported)


def test_the_closest_good_units_of_the_same_client_come_first(tmp_path):
    def of(client, source, target):
        return unit(source, target, properties=f'<prop type="client">{client}</prop>')

    path = write_tmx(
        tmp_path / "a.tmx",
        of("a", "Close the upper lid firmly.", "Schließen Sie den oberen Deckel fest."),
        of("a", "Close the upper lid.", "Schließen Sie den oberen Deckel."),
        of("a", "Close the upper lids firmly.", "Schließen Sie die oberen Deckel fest."),
        of("b", "Close the upper lid firmly!", "Den oberen Deckel fest schließen!"),
        of("a", "Close the 2 upper lids firmly.", "Schließen Sie die 7 oberen Deckel fest."),
        of("a", "The warranty ends after a year.", "Die Garantie endet nach einem Jahr."),
    )
    with opened(path, settings=Settings(rules=Rules.named(), meaning=False, client_field="client")) as document:
        assert [(one.id, one.percent) for one in found(document, 1)] == [(3, 98), (2, 85)]
        assert [one.id for one in found(document, 1, most=1)] == [3]

        document.do(actions.reject([document.entry(3)]))
        second = document.entry(2)
        document.do(actions.edit(document, second, second.pair.source, Segment("Machen Sie den oberen Deckel zu.")))
        assert [one.pair.target.text for one in found(document, 1)] == ["Machen Sie den oberen Deckel zu."]


def test_a_match_is_found_among_many_more_units_than_are_compared(tmp_path):
    others = [unit(f"Part {n * 7919} goes into box {n}", f"Teil {n}") for n in range(1000)]
    sources = [
        "Wipe the glass with a soft cloth",
        "電源ボタンを押してください",
        "Wipe the screen with a soft cloth",
        "電源ボタンを長く押してください",
    ]
    units = [unit(source, f"Ziel {n}") for n, source in enumerate(sources)]
    with opened(write_tmx(tmp_path / "a.tmx", *units[:2], *others, *units[2:]), settings=Settings()) as document:
        assert [[one.id for one in found(document, pair_id)] for pair_id in (1, 2)] == [[1003], [1004]]
