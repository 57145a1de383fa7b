# The one-folder bundle for every system. packaging/build.py runs this, and then makes the packages.
import os
import sys

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata

sys.path[:0] = [SPECPATH, os.path.dirname(SPECPATH)]

import contents
import for_macos
import for_windows
from product import NAME, PACKAGING, ROOT

deep_model = os.environ.get("TMCLEAN_BUNDLED_MODEL")

analysis = Analysis(
    [str(ROOT / "tmclean_gui" / "__main__.py")],
    pathex=[str(ROOT)],
    binaries=collect_dynamic_libs("ctranslate2"),
    datas=[
        *contents.own_data(),
        *([(deep_model, "tmclean_gui/resources/models/deep/labse")] if deep_model else []),
        *collect_data_files("chardet"),
        *collect_data_files("unicode_rbnf"),
        # About takes the libraries' licences from here.
        *copy_metadata("tmclean", recursive=True),
    ],
    # chardet is compiled, so its own imports cannot be seen.
    hiddenimports=[*contents.own_modules(), *collect_submodules("chardet")],
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=[str(PACKAGING / "windowed_streams.py")],
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(contents.LINUX_LIBRARIES)

executables = {"win32": for_windows.executables, "darwin": for_macos.executables}.get(sys.platform)
modules = PYZ(analysis.pure)
programs = [
    # Virus scanners distrust UPX.
    EXE(modules, analysis.scripts, exclude_binaries=True, upx=False, **options)
    for options in (executables() if executables else [{"name": "tmclean"}])
]
folder = COLLECT(*programs, contents.without_unused([*analysis.binaries, *analysis.datas]), name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, **for_macos.application())
