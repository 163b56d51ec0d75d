"""The word lists and the corpus that a project uploads."""
