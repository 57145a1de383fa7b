"""Spacing and punctuation."""
