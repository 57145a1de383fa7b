"""Paths of more than 259 characters, which Windows refuses unless an administrator has switched them on."""

import sys

_FLAGS_OFFSET, _IS_LONG_PATH_AWARE = 3, 0x80


def allow_long_paths() -> None:
    """For this process, and so for every library in it.

    Windows keeps that switch as a flag in each process's environment block. Microsoft does not document it, but every
    program written in Go sets it. The documented way is a prefix on each path, and where one was forgotten, a file that
    exists would seem not to.
    """
    if sys.platform == "win32":
        import ctypes

        environment_block = ctypes.WinDLL("ntdll").RtlGetCurrentPeb
        environment_block.restype = ctypes.c_void_p
        ctypes.c_ubyte.from_address(environment_block() + _FLAGS_OFFSET).value |= _IS_LONG_PATH_AWARE
