"""Searching, filtering, sorting and replacing in the grid."""
