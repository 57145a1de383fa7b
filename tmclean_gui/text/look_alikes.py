"""Letters that look the same in the Latin, Cyrillic and Greek alphabets."""

LETTERS = {"Latin": "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ", "Cyrillic": "Ѐ-ԯ", "Greek": "ΆΈ-ώ"}
"""Each alphabet's letters, for a character class."""

ALPHABET_OF_SCRIPT = {"Latn": "Latin", "Cyrl": "Cyrillic", "Grek": "Greek"}

# One column for each shape. Small Greek letters other than omicron are left out: they are symbols, as in TNFα.
_SHAPES = {
    "Latin": "ABCEHIJKMNOPSTXYZaceijopsxyëïËÏ  ",
    "Cyrillic": "АВСЕНІЈКМ ОРЅТХУ асеіјорѕхуёїЁЇГП",
    "Greek": "ΑΒ ΕΗΙ ΚΜΝΟΡ ΤΧΥΖ     ο       ΪΓΠ",
}

TWINS = {
    alphabet: {
        foreign: own
        for other, foreign_shapes in _SHAPES.items()
        if other != alphabet
        for foreign, own in zip(foreign_shapes, shapes, strict=True)
        if " " not in (foreign, own)
    }
    for alphabet, shapes in _SHAPES.items()
}
"""For each alphabet, the letters of the other two that can pass for its own."""
