"""TMClean: clean translation memories and run translation QA, offline."""

__version__ = "0.2.0"
