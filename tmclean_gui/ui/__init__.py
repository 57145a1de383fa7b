"""The window. Widgets never change data: they ask the workspace for a step, and the document does it."""
