from babel import Locale

from tmclean_gui.formats.imports.own_names import OWN_NAMES


def test_the_names_are_those_of_cldr():
    assert {code: Locale(code).language_name for code in OWN_NAMES} == OWN_NAMES
