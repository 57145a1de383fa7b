"""The parts of the pane, and the commands that speed up a review."""
