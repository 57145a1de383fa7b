"""tmclean models"""

from pathlib import Path
from typing import Annotated

import typer

from tmclean_gui.cli.console import one_line, progress, tell
from tmclean_gui.workspace import deep_install, deep_model
from tmclean_gui.workspace.deep_download import download_size

models = typer.Typer(help="Install, list or remove the deep model.", rich_markup_mode=None)


@models.command()
def install(
    folder: Annotated[
        Path | None, typer.Argument(help="Holds LaBSE's own files, or a copy of an installed model.")
    ] = None,
) -> None:
    """Install the deep model, from the Hugging Face hub or from a folder."""
    if folder is None:
        tell(f"Downloading {deep_install.gigabytes(download_size())} from huggingface.co.")
    with progress() as report:
        place = deep_install.install(folder, report)
    print(one_line(f"Installed the deep model in {place}"))


@models.command("list")
def list_models() -> None:
    """Print which models there are, and where."""
    print("fast: built in")
    if folder := deep_model.installed():
        size = deep_install.gigabytes(sum(file.size for file in deep_model.converted_files(folder).values()))
        print(one_line(f"deep: {'built in' if folder == deep_model.BUNDLED else 'installed'}, {size}, in {folder}"))
    else:
        print("deep: not installed")


@models.command()
def remove() -> None:
    """Delete the deep model. The fast one then works alone."""
    if deep_install.remove():
        print("Removed the deep model.")
    elif deep_model.installed():
        print("The deep model is part of this edition, and stays. `--meaning fast` does without it.")
    else:
        print("The deep model is not installed.")
