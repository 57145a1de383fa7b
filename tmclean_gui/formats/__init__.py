"""One module a format: units stream in, and changes are spliced out."""
