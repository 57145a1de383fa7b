"""Tiny Hunspell dictionaries."""

AFFIXES = "SET UTF-8\nSFX N Y 1\nSFX N 0 en .\nSFX S Y 1\nSFX S 0 s .\n"
WORDS = {
    "de": "zahlen Sie die Rechnung/N Nummer bitte öffnen jetzt von",
    "en": "pay the invoice/S please open now from",
}


def write_dictionary(folder, name="de_DE"):
    words = WORDS[name[:2]].split()
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.aff").write_text(AFFIXES, encoding="utf-8")
    (path := folder / f"{name}.dic").write_text("\n".join([str(len(words)), *words]), encoding="utf-8")
    return path
