"""Reports, and other operations on a checked document."""
