import importlib
import pkgutil
import re

import pytest

from tmclean_gui import checks, text
from tmclean_gui.text.patterns import _Deferred, lazy_pattern


def test_a_pattern_is_compiled_only_when_it_is_used():
    faulty = lazy_pattern("(")

    assert faulty.pattern == "("
    with pytest.raises(re.error):
        faulty.search("")


def test_every_pattern_of_the_checks_compiles():
    names = [each.name for top in (checks, text) for each in pkgutil.walk_packages(top.__path__, f"{top.__name__}.")]
    values = [value for name in names for value in vars(importlib.import_module(name)).values()]
    patterns = [value for value in values if isinstance(value, _Deferred)]

    assert patterns
    assert all(pattern.groups >= 0 for pattern in patterns)
