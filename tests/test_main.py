import multiprocessing
import os

import pytest

from tmclean_gui.__main__ import main


@pytest.mark.parametrize("error", [OSError, EOFError])
def test_a_worker_whose_parent_has_gone_ends_quietly(monkeypatch, error):
    def meet_parent():
        raise error

    monkeypatch.setattr(multiprocessing, "freeze_support", meet_parent)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    with pytest.raises(SystemExit, match="1"):
        main()
