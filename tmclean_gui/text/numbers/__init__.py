"""Reading and writing numbers in any language."""
