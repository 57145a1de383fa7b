"""The self-test's steps that need no window."""

import dis
import io
import os
import pkgutil
import shutil
import ssl
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import tmclean_gui
from tmclean_gui.classifier.deep.labse import Labse
from tmclean_gui.classifier.language_model import identify
from tmclean_gui.ui.self_test.failure import expect
from tmclean_gui.workspace import crash_log, deep_model
from tmclean_gui.workspace.workers import Workers

_ENGLISH, _GERMAN = "Never immerse the machine in water.", "Tauchen Sie das Gerät niemals in Wasser."
_UNRELATED = "Die Garantie gilt zwei Jahre ab dem Kaufdatum."
_RUSSIAN = "Никогда не погружайте прибор в воду и не оставляйте его без присмотра."
# One more than Windows takes by itself. Wine cannot resolve a path that is much longer.
_LONG_PATH = 260


def import_everything() -> str:
    names = (found.name for found in pkgutil.walk_packages(tmclean_gui.__path__, "tmclean_gui."))
    modules = [import_module(name) for name in names if not name.endswith("__main__")]
    late = sorted({name for module in modules for name in late_imports(module)})
    for name in late:
        import_module(name)
    return f"{len(modules)} of TMClean's, and {len(late)} that they import only when needed"


def late_imports(module: ModuleType) -> Iterator[str]:
    """What its functions import. Taken from the compiled code, so that no list of them can go out of date."""
    loader: Any = module.__loader__
    for code in _within(loader.get_code(module.__name__)):
        if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
            names = (step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME")
            # Some of Python's own exist on one system only.
            yield from (name for name in names if name.partition(".")[0] not in sys.stdlib_module_names)


def use_libraries() -> str:
    """Those that load data files or further modules only once they are called."""
    import chardet
    import ctranslate2
    import ftfy
    import httpx2
    import huggingface_hub
    import openpyxl
    import Stemmer
    from babel.numbers import format_decimal
    from sentencex import segment  # type: ignore[import-untyped]
    from translate.storage import pypo
    from unicode_rbnf import RbnfEngine

    workbook = io.BytesIO()
    openpyxl.Workbook().save(workbook)
    legacy = _RUSSIAN.encode("cp1251")
    # Making a client connects to nothing.
    with httpx2.Client() as client:
        works = {
            "Babel": format_decimal(1.5, locale="de") == "1,5",
            "chardet": legacy.decode(chardet.detect(legacy)["encoding"] or "ascii", "replace") == _RUSSIAN,
            "CTranslate2": "int8" in ctranslate2.get_supported_compute_types("cpu"),
            "ftfy": ftfy.fix_encoding("GerÃ¤t") == "Gerät",
            "the hub's client": callable(huggingface_hub.hf_hub_download) and not client.is_closed,
            "OpenSSL": ssl.create_default_context().check_hostname,
            "openpyxl": len(openpyxl.load_workbook(workbook).sheetnames) == 1,
            "PyStemmer": Stemmer.Stemmer("english").stemWord("machines") == "machin",
            "sentencex": len(list(segment("en", f"{_ENGLISH} {_ENGLISH}"))) == 2,
            "Translate Toolkit": pypo.pofile(b'msgid "a"\nmsgstr "b"\n').units[-1].target == "b",
            "unicode-rbnf": RbnfEngine.for_language("de").format_number(3).text.startswith("drei"),
        }
    expect(all(works.values()), f"Wrong answers from {[name for name, is_right in works.items() if not is_right]}.")
    return f"{len(works)} answer rightly"


def identify_a_language() -> str:
    found = next(iter(identify(_GERMAN)), "")
    expect(found == "de", f"It took German for {found!r}.")
    return "knows German"


def ask_the_deep_model() -> str:
    if (folder := deep_model.installed()) is None:
        expect(not deep_model.BUNDLED.exists(), f"{deep_model.BUNDLED} is incomplete.")
        return "not in this edition"
    deep_model.converted_files(folder)
    right, wrong = Labse(folder, threads=1).compare([(_ENGLISH, _GERMAN), (_ENGLISH, _UNRELATED)], lambda: None)
    seen = f"a translation scores {right.cosine:.2f}, and an unrelated sentence {wrong.cosine:.2f}"
    expect(right.cosine > wrong.cosine + 0.3, seen)
    return seen


def start_workers() -> str:
    with Workers(parallel=True) as workers:
        (worker,) = workers.map(os.getpid, [()])
    expect(worker != os.getpid(), "The work was done in the window's own process.")
    return "run in processes of their own"


def use_the_command_line(memory: Path) -> str:
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "tmclean_gui"]
    memory = _copy_at_a_long_path(memory)
    for arguments, status, said in ((["info", str(memory)], 0, memory.name), (["info", "--nonsense"], 2, "--nonsense")):
        ran = subprocess.run([*program, *arguments], stdin=subprocess.DEVNULL, capture_output=True)
        output = (ran.stdout + ran.stderr).decode(errors="replace")
        expect(ran.returncode == status and said in output, f"{arguments} ended with {ran.returncode}: {output}")
    return "reads the saved file at a long path, and refuses a wrong option"


def expect_no_logged_error() -> str:
    expect(not crash_log.logged(), f"An error was logged:\n{crash_log.logged()}")
    return "empty"


def _copy_at_a_long_path(file: Path) -> Path:
    folder = file.with_name("x" * max(1, _LONG_PATH - len(str(file)) - 1))
    folder.mkdir()
    return Path(shutil.copy(file, folder))


def _within(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _within(constant)
