"""Damage to characters and to the file."""
