"""Upper and lower case of the Latin, Greek, Cyrillic and Armenian alphabets, for use inside a pattern's brackets."""

_LETTERS = [chr(code) for code in (*range(0x41, 0x588), *range(0x1E00, 0x1F00)) if chr(code).isalpha()]
LOWER = "".join(letter for letter in _LETTERS if letter.islower() and letter not in "ªºµ")
UPPER = "".join(filter(str.isupper, _LETTERS))
