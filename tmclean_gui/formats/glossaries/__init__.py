"""Glossaries, which are only read."""
