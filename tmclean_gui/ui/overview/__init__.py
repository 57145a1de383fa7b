"""The overview of a checked document."""
