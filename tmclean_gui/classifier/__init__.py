"""Models that judge language and meaning."""
