"""The speed benchmark. See `python -m tests.benchmarks.speed --help`."""
