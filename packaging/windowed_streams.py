"""Runs first in the bundle. A windowed Windows program has no standard streams, and libraries write to them."""

import os
import sys

for _stream in ("stdout", "stderr"):
    if getattr(sys, _stream) is None:
        setattr(sys, _stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
