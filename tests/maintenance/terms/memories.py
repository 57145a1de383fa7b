"""Memories in which three terms recur among words that do not."""

from itertools import product

from tests.memories import unit, write_tmx

TERMS = {
    "de": {"fuel pump": "Kraftstoffpumpe", "filter cartridge": "Filterpatrone", "battery": "Batterie"},
    "zh": {"fuel pump": "燃油泵", "filter cartridge": "滤芯", "battery": "电池"},
    "ja": {"fuel pump": "燃料ポンプ", "filter cartridge": "フィルターカートリッジ", "battery": "電池"},
}
_SOURCES = ["Check the {}.", "Replace the {}.", "Clean the {}.", "Where is the {}?"]
_TARGETS = {
    "de": ["Prüfen Sie die {}.", "Ersetzen Sie die {}.", "Reinigen Sie die {}.", "Wo ist die {}?"],
    "zh": ["检查{}。", "更换{}。", "清洁{}。", "{}在哪里？"],
    "ja": ["{}を点検します。", "{}を交換します。", "{}を清掃します。", "{}はどこですか？"],
}


def with_terms(path, language="de", *others):
    frames = zip(_SOURCES, _TARGETS[language], strict=True)
    units = (
        unit(source.format(term), target.format(translation), languages=("en", language))
        for (term, translation), (source, target) in product(TERMS[language].items(), frames)
    )
    return write_tmx(path, *units, *others)
