import os
import sys

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["TMCLEAN_LANGUAGE"] = "en"
if sys.platform == "win32":
    # There the offscreen platform does not ask the system for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real data folder, or sees another test's."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TMCLEAN_HOME", str(folder))
    monkeypatch.delenv("TMCLEAN_MODELS", raising=False)
    monkeypatch.setenv("DICPATH", str(folder / "no system dictionaries"))
    return folder
