"""Terminology and spelling."""
