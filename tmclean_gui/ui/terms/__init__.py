"""Extracting terms, and approving them into a glossary."""
