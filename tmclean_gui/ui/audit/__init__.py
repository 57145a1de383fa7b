"""Labelling a random sample."""
