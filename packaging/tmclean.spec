# A one-folder bundle: pyinstaller packaging/tmclean.spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

root = Path(SPECPATH).parent
resources = [folder for folder in (root / "resources").iterdir() if folder.name != "recipes"]

analysis = Analysis(
    [str(root / "tmclean_gui" / "__main__.py")],
    pathex=[str(root)],
    datas=[
        *((str(folder), f"tmclean_gui/resources/{folder.name}") for folder in resources),
        *collect_data_files("chardet"),
        *collect_data_files("unicode_rbnf"),
    ],
    # chardet is compiled, so its own imports cannot be seen.
    hiddenimports=collect_submodules("chardet"),
    # Only the recipes and the model hub's client need these.
    excludes=["huggingface_hub", "scipy", "sklearn", "tkinter"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="tmclean", upx=False)
COLLECT(program, analysis.binaries, analysis.datas, name="TMClean", upx=False)
