"""Segments with their tags, spans, edits, diffs and facts about languages."""
