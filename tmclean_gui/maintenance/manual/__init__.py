"""Makes docs/checks.md from the checks themselves: `python -m tmclean_gui.maintenance.manual docs/checks.md`."""
