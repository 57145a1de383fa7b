"""Frequent terms of a memory with their translations, for a glossary."""
