"""Checks that compare a unit with the rest of its memory."""
