"""The checks, one a file, with their findings and fixes."""
