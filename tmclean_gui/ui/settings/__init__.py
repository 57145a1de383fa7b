"""The Settings dialog, and what the window shows of the settings."""
