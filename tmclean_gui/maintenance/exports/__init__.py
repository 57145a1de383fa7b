"""Some or all of a document's units as a new file, for a CAT tool, a spreadsheet or MT training."""
