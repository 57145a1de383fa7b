"""The checklist editor."""
