"""Re-pairing shifted units: the preview and its command."""
