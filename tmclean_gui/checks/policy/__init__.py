"""Checks that weigh what the other checks found."""
