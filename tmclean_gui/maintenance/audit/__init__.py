"""A random sample that she labels, and what it says about the whole memory."""
