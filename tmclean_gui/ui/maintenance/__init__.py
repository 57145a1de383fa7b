"""The Maintain menu: one dialog, and a form in it for each operation."""
