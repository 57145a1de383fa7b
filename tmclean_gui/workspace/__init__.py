"""An open document: its store, the scan, queries, decisions, undo and saving."""
