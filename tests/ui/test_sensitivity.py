from tests.memories import partly_translated
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.workspace.index import Category

REVIEW = Category(Verdict.REVIEW)


def test_the_slider_changes_the_grid_and_the_counts_without_a_new_scan(translator, tmp_path):
    translator.open(partly_translated(tmp_path))
    document, page, sensitivity = translator.document, translator.page, translator.window.sensitivity
    page.categories.current = REVIEW
    usual = set(translator.grid.rows.ids)
    sensitivity.slider.setFocus()
    translator.press("End")
    assert set(translator.grid.rows.ids) >= set(document.index.ids(REVIEW)) - usual != set()
    assert page.categories.count_shown(REVIEW) == str(len(document.index.ids(REVIEW)))
    assert sensitivity.count.text().startswith("Higher")
    translator.press("Home")
    assert translator.grid.rows.rowCount() < len(usual) and translator.document is document
