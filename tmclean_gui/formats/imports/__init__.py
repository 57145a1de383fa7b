"""Formats that are only read: each is converted to a TMX, which is what she checks and saves."""
