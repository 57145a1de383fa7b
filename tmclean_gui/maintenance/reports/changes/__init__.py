"""The before-and-after report: of her decisions on a document, or between two files."""
