"""Comparing the units of a group, and keeping one."""
