"""Word lists and the corpus that a project uploads, and the features that come of them."""
