"""Where the models, icons, samples and manual that ship with the program are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or a bundle carries them inside the package; a checkout keeps them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
MODELS = RESOURCES / "models"
MANUAL = RESOURCES.parent / "docs"
README = RESOURCES.parent / "README.md"
