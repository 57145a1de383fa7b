"""Fetches LaBSE from the Hugging Face hub. It is the only code in TMClean that makes a connection."""

import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Self

from tmclean_gui.classifier.deep import layout
from tmclean_gui.errors import UserError

_WITHOUT_A_CONNECTION = "or install the model from a folder."


def download_size() -> int:
    return sum(file.size for file in layout.PUBLISHED.values())


def download(folder: Path, progress: Callable[[float], None]) -> None:
    # The client reads these as it is imported. Its Xet transfer would keep logs and a cache outside the folder.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_XET="1")
    import httpx2
    import huggingface_hub
    from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    done = 0

    class Bar:
        """Takes the place of the client's own progress bar."""

        def __init__(self, **_: object) -> None:
            self._received = done

        def __enter__(self) -> Self:
            return self

        def __exit__(self, *_: object) -> None:
            return

        def update(self, size: int) -> None:
            self._received += size
            progress(self._received / download_size())

    for name, file in layout.PUBLISHED.items():
        progress(done / download_size())
        try:
            huggingface_hub.hf_hub_download(
                layout.REPOSITORY, name, revision=layout.REVISION, local_dir=folder, token=False, tqdm_class=Bar
            )
        except (LocalEntryNotFoundError, httpx2.HTTPError) as error:
            refusal = error if isinstance(error, HfHubHTTPError) else error.__cause__
            if isinstance(refusal, HfHubHTTPError):
                raise UserError(
                    f"huggingface.co refused the download (error {refusal.response.status_code}). "
                    f"Try again later, {_WITHOUT_A_CONNECTION}"
                ) from None
            raise UserError(
                f"huggingface.co cannot be reached. Check the internet connection, {_WITHOUT_A_CONNECTION}"
            ) from None
        done += file.size
